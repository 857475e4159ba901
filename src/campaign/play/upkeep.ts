import { alike } from "../../basics/alike.ts";
import { type Exact, exact, type Fraction, stored } from "../../basics/exact.ts";
import type { Supply } from "../contract/figures.ts";
import { SHARED } from "../contract/shared-actions.ts";
import { choice } from "../contract/sheet.ts";
import { grouped } from "../journal/steps.ts";
import { chargeDays, setUpkeep } from "../state/books.ts";
import { say } from "../state/phrase.ts";
import type { Animal, Charge, Choice, Handler, Id, Store } from "../state/records.ts";
import { DAY } from "../state/time.ts";
import { addDraw, type DailyNeed, dailyNeeds, daysCovered, suppliesLacking, suppliesOf } from "./needs.ts";
import type { Passing } from "./passing.ts";

type Source = Charge["via"];

const negated = (amount: Exact): Exact => (amount === "0" ? amount : `-${amount}`);

function chargeFor({ what, supply, quantity, cost, payer }: DailyNeed, via: Source): Charge {
  const coins = via ? "0" : negated(cost);
  return {
    what,
    coins,
    payer: coins === "0" ? undefined : payer,
    supply,
    quantity: quantity && negated(quantity),
    via,
  };
}

/** Undefined when it is bought day by day. */
const whenEmpty = (store: Store): Source => (store.whenEmpty === "hunger" ? "hunger" : undefined);

/**
 * Charges upkeep while the clock runs. The journal is told only when an animal's daily charges change, so the work and
 * the file follow the changes and not the days: only the day on which a store runs short is taken singly.
 */
export class Upkeep {
  private readonly needs = new Map<Id, DailyNeed[]>();
  /** Those whose charges may no longer be what the books hold. */
  private readonly doubtful = new Set<Id>();
  private readonly draw = new Map<string, Fraction>();
  private readonly supplies: Supply[];
  /** How each stocked supply is come by. */
  private sources: Record<string, Source> = {};
  private day: number;
  private lacking: string;

  constructor(private readonly play: Passing) {
    this.day = play.today;
    this.supplies = suppliesOf(play.view);
    this.lacking = suppliesLacking(play.view).join();
    for (const who of play.view.everyone()) this.review(who);
  }

  /** To be called whenever anyone's needs may have changed. */
  review(who: Animal | Handler): void {
    const needs = dailyNeeds(who, this.play.view, this.supplies);
    const former = this.needs.get(who.id);
    if (alike(former, needs)) return;
    addDraw(this.draw, former ?? [], -1);
    addDraw(this.draw, needs);
    this.needs.set(who.id, needs);
    this.doubtful.add(who.id);
  }

  /** The next midnight after which a store will not cover the day, where the GM has yet to hear of it or hunger will follow. */
  nextShortage(): number {
    const days = this.stores().map(([supply, store]) =>
      store.warned && !(whenEmpty(store) && this.stock(supply).gt(0))
        ? Number.POSITIVE_INFINITY
        : Math.max(1, this.daysCovered(supply)),
    );
    return (this.day + Math.min(...days)) * DAY;
  }

  chargeUntil(day: number): void {
    while (this.day < day) {
      this.reviewSources();
      const inUse = Object.keys(this.sources).filter((supply) => this.sources[supply] === "stores");
      const covered = Math.min(day - this.day, ...inUse.map((supply) => this.daysCovered(supply)));
      this.record(covered === 0 ? this.shortDay() : this.ordinaryDay());
      chargeDays(this.play.draft, covered || 1);
      this.day += covered || 1;
    }
  }

  /** Whether animals have begun or ceased to go without something, since this was last asked. */
  hungerHasChanged(): boolean {
    const before = this.lacking;
    this.lacking = suppliesLacking(this.play.view).join();
    return before !== this.lacking;
  }

  warnOfShortages(): void {
    for (const [supply, store] of this.stores()) {
      if (store.warned || this.daysCovered(supply) > 0) continue;
      this.play.draft.put("stores", supply, { ...store, warned: true });
      const { view } = this.play;
      if (store.whenEmpty === "buy" && view.ruleset.modules.some((module) => module.provisionedUntilNow?.(view)))
        continue;
      const question = say`The ${supply} in the stores will not last another day.`;
      const going = (label: string, how: Store["whenEmpty"]): Choice =>
        choice(label, SHARED.whenEmpty, { supply, whenEmpty: how });
      const choices = [going("Buy it day by day", "buy"), going("Go without", "hunger")];
      this.play.tell("stores-low", question, { public: true, tone: "warn" });
      this.play.ask({
        topic: `stores-${supply}`,
        question,
        choices: [
          ...(store.whenEmpty === "buy" ? choices : choices.toReversed()),
          choice("Stock up", SHARED.buySupplies, { supply }, { form: true }),
        ],
        halts: true,
        public: true,
      });
    }
  }

  private stores(): [string, Store][] {
    return this.play.draft.all("stores");
  }

  private stock(supply: string): Fraction {
    return this.play.stock(supply) as Fraction;
  }

  private daysCovered(supply: string): number {
    return daysCovered(this.stock(supply), this.draw.get(supply));
  }

  private reviewSources(): void {
    const sources = Object.fromEntries(
      this.stores().map(([supply, store]) => [supply, this.stock(supply).gt(0) ? "stores" : whenEmpty(store)] as const),
    );
    if (!alike(sources, this.sources)) this.doubtAll();
    this.sources = sources;
  }

  private doubtAll(): void {
    for (const id of this.needs.keys()) this.doubtful.add(id);
  }

  private ordinaryDay(): [Id, Charge[]][] {
    const charge = (need: DailyNeed): Charge =>
      chargeFor(need, need.fromStores ? this.sources[need.supply ?? ""] : undefined);
    const charges = [...this.doubtful].map((id): [Id, Charge[]] => [id, (this.needs.get(id) ?? []).map(charge)]);
    this.doubtful.clear();
    return charges;
  }

  /** Animals eat in the roster's order, and those who find the store empty have the rest bought or go without. */
  private shortDay(): [Id, Charge[]][] {
    const stores = new Map(this.stores().map(([supply, store]) => [supply, { store, left: this.stock(supply) }]));
    const charges = (need: DailyNeed): Charge[] => {
      const source = need.fromStores ? stores.get(need.supply ?? "") : undefined;
      if (!source || !need.quantity) return [chargeFor(need, undefined)];
      const wanted = exact(need.quantity);
      const taken = wanted.lte(source.left) ? wanted : source.left;
      source.left = source.left.sub(taken);
      const part = (quantity: Fraction, via: Source): Charge[] =>
        quantity.gt(0)
          ? [chargeFor({ ...need, quantity: stored(quantity), cost: stored(quantity.div(wanted).mul(need.cost)) }, via)]
          : [];
      return [...part(taken, "stores"), ...part(wanted.sub(taken), whenEmpty(source.store))];
    };
    this.doubtAll();
    return [...this.needs].map(([id, needs]) => [id, needs.flatMap(charges)]);
  }

  private record(daily: [Id, Charge[]][]): void {
    const { draft, upkeep } = this.play;
    const changed = daily.filter(([id, charges]) => !alike(draft.peek("upkeep", id) ?? [], charges));
    for (const change of grouped(changed.map(([id, charges]) => [this.day, [id], charges]))) {
      setUpkeep(draft, change[1], change[2]);
      upkeep.push(change);
    }
  }
}
