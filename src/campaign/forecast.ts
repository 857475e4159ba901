import { approximately } from "../basics/exact.ts";
import { count } from "../basics/words.ts";
import { seededRandom } from "../dice/random.ts";
import type { Spread } from "../odds/process.ts";
import { Sample, wilson } from "../odds/sample.ts";
import { quantile } from "../odds/spread.ts";
import { parseSpan } from "./calendar/parsing.ts";
import { readFields } from "./contract/field.ts";
import type { Ruleset } from "./contract/ruleset.ts";
import type { Tone } from "./contract/sheet.ts";
import { FORECAST_FIELDS } from "./forecast-fields.ts";
import { throwawayDice } from "./play/dice-supply.ts";
import { suppliesOf } from "./play/needs.ts";
import { NO_NAMES } from "./play/rule-book.ts";
import { Session } from "./play/session.ts";
import { WorldView } from "./play/world-view.ts";
import { Draft } from "./state/draft.ts";
import type { Id } from "./state/records.ts";
import type { State } from "./state/state.ts";
import { DAY, spanText } from "./state/time.ts";
import { animalRow } from "./views/overview.ts";

/** How many times each trial stops to count the purse and the stores. */
const MOST_STOPS = 12;

export interface ForecastOptions {
  /** Such as "90d". */
  span: string;
  trials?: number | string;
  seed?: number | string;
}

/** A chance seen in the trials, with its 95% interval. */
export interface Estimate {
  chance: number;
  interval: [number, number];
}

/** Nine trials in ten lie from `low` to `high`. */
export interface Band {
  low: number;
  median: number;
  high: number;
}

export interface AmountForecast extends Spread, Band {
  /** From now to the end of the span. */
  path: (Band & { day: number; date: string })[];
}

export interface AnimalForecast {
  name: string;
  kind: string;
  /** Its status now. */
  from: string;
  /** Likeliest first. */
  statuses: (Estimate & { status: string; tone: Tone })[];
  /** The finer standings that lists show, such as "4 of 6 tricks". Likeliest first. */
  badges: (Estimate & { badge: string })[];
}

export interface Forecast {
  method: "simulated";
  summary: string;
  trials: number;
  seed: string;
  /** The date at the end of the span. */
  date: string;
  purse: AmountForecast & { coin: string; debt: Estimate };
  stores: (AmountForecast & { supply: string; unit: string; empty: Estimate })[];
  animals: AnimalForecast[];
}

/** How often an animal ended with each status and each badge. */
interface Tally {
  statuses: Map<string, { tone: Tone; times: number }>;
  badges: Map<string, number>;
}

const likeliestFirst = (a: Estimate, b: Estimate): number => b.chance - a.chance;

function bandOf(sample: Sample): Band {
  const distribution = sample.distribution(sample.size);
  const at = (share: number): number => quantile(distribution, share) ?? 0;
  return { low: at(0.05), median: at(0.5), high: at(0.95) };
}

/** One amount, counted at every stop of every trial. */
class Gauge {
  readonly samples: Sample[];
  /** Trials that ended on the wrong side of zero. */
  short = 0;

  constructor(
    stops: number,
    readonly read: (world: WorldView) => number,
    readonly isShort: (amount: number) => boolean,
  ) {
    this.samples = Array.from({ length: stops }, () => new Sample());
  }
}

/**
 * Plays a campaign forward many times, taking each decision's default and starting nothing new. The state is not
 * changed. Trials are seeded one by one, so the result is the same however the work is sliced.
 */
export class Forecaster {
  readonly trials: number;
  played = 0;
  private readonly seed: string;
  private readonly start: WorldView;
  /** Seconds from now, the first being 0. */
  private readonly stops: number[];
  private readonly purse: Gauge;
  private readonly stores = new Map<string, Gauge>();
  private readonly animals = new Map<Id, Tally>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly state: State,
    options: ForecastOptions,
  ) {
    const { span, trials, seed } = readFields(FORECAST_FIELDS, { ...options }, NO_NAMES);
    [this.trials, this.seed] = [trials, seed];
    this.start = new WorldView(ruleset, new Draft(state));
    const seconds = parseSpan(span, this.start);
    const stride = Math.ceil(seconds / DAY / MOST_STOPS) * DAY;
    this.stops = Array.from({ length: Math.ceil(seconds / stride) + 1 }, (_, stop) => Math.min(seconds, stop * stride));
    const stops = this.stops.length;
    this.purse = new Gauge(
      stops,
      (world) => approximately(world.purse),
      (coins) => coins < 0,
    );
    for (const supply of state.stores.keys()) {
      const stock = (world: WorldView): number => approximately(world.stock(supply) ?? 0);
      this.stores.set(supply, new Gauge(stops, stock, (left) => left === 0));
    }
    for (const { id } of this.start.animals()) this.animals.set(id, { statuses: new Map(), badges: new Map() });
  }

  get finished(): boolean {
    return this.played >= this.trials;
  }

  /** Plays at least one more trial, and goes on until all are played or `milliseconds` have passed. */
  playFor(milliseconds: number): void {
    const deadline = Date.now() + milliseconds;
    while (!this.finished) {
      this.playTrial();
      if (Date.now() >= deadline) return;
    }
  }

  /** What the trials so far have shown. At least one must have been played. */
  result(): Forecast {
    const { start, played } = this;
    const span = this.stops.at(-1) as number;
    const supplies = suppliesOf(start);
    const purse = { ...this.amount(this.purse), coin: this.ruleset.coin, debt: this.estimate(this.purse.short) };
    const holding =
      purse.low === purse.high
        ? start.money(purse.median)
        : `about ${start.money(purse.median)} (${start.money(purse.low)} to ${start.money(purse.high)} nine times in ten)`;
    return {
      method: "simulated",
      summary: `After ${spanText(span, start)} the purse stands at ${holding}, over ${count(played, "simulated trial")}.`,
      trials: played,
      seed: this.seed,
      date: start.date(start.now + span),
      purse,
      stores: [...this.stores].map(([supply, gauge]) => ({
        supply,
        unit: supplies.find(({ name }) => name === supply)?.unit ?? "unit",
        ...this.amount(gauge),
        empty: this.estimate(gauge.short),
      })),
      animals: [...this.animals].map(([id, tally]) => {
        const { name, kind, status: from } = animalRow(start.animal(id), start);
        const statuses = [...tally.statuses].map(([status, { tone, times }]) => ({
          status,
          tone,
          ...this.estimate(times),
        }));
        const badges = [...tally.badges].map(([badge, times]) => ({ badge, ...this.estimate(times) }));
        return {
          name,
          kind,
          from,
          statuses: statuses.toSorted(likeliestFirst),
          badges: badges.toSorted(likeliestFirst),
        };
      }),
    };
  }

  private playTrial(): void {
    const dice = throwawayDice(seededRandom(`${this.seed}|${this.played}`));
    // No entry is numbered 0, so any id made in a trial is new.
    const play = new Session(this.ruleset, this.state, { dice, id: "0", origin: 0 });
    const { view } = play;
    const gauges = [this.purse, ...this.stores.values()];
    this.stops.forEach((offset, stop) => {
      const ahead = this.start.now + offset - play.now;
      if (ahead > 0) play.advance(ahead, "default");
      for (const gauge of gauges) gauge.samples[stop]?.add(gauge.read(view));
    });
    for (const gauge of gauges) gauge.short += Number(gauge.isShort(gauge.read(view)));
    for (const [id, { statuses, badges }] of this.animals) {
      const { status, tone, badge } = animalRow(view.animal(id), view);
      const seen = statuses.get(status) ?? { tone, times: 0 };
      statuses.set(status, { tone: seen.tone, times: seen.times + 1 });
      badges.set(badge, (badges.get(badge) ?? 0) + 1);
    }
    this.played++;
  }

  private estimate(times: number): Estimate {
    return { chance: times / this.played, interval: wilson(times, this.played) };
  }

  private amount({ samples }: Gauge): AmountForecast {
    const path = samples.map((sample, stop) => {
      const at = this.start.now + (this.stops[stop] as number);
      return { day: at / DAY, date: this.start.date(at), ...bandOf(sample) };
    });
    const last = samples.at(-1) as Sample;
    return { ...last.spread(), ...bandOf(last), path };
  }
}

/** Every trial at once. */
export function forecast(ruleset: Ruleset, state: State, options: ForecastOptions): Forecast {
  const forecaster = new Forecaster(ruleset, state, options);
  forecaster.playFor(Number.POSITIVE_INFINITY);
  return forecaster.result();
}
