import { expect, test } from "vitest";
import { spanOf } from "../../src/campaign/merge/digests.ts";
import { DAY } from "../../src/campaign/state/time.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";
import { Device, today } from "./copies.ts";

const STORIES = Number(process.env.MERGE_STORIES ?? 40);

/** Somebody left an income paid or not, knowing of the acts `after`. The answer to a conflict may be either. */
interface Act {
  paid?: boolean;
  after: Act[];
}

/** What a device has heard: the acts on each income, by its amount, and the latest day. */
interface Heard {
  acts: Map<number, Act[]>;
  day: number;
}

/** An entry that can be undone or redone. For a merge, that brings back what was `heard` of the incomes that it `told` of. */
interface Move {
  advance?: boolean;
  merge?: { heard: Heard; told: number[] };
}

const incomesIn = ({ campaign }: Game) =>
  campaign.steps.flatMap(({ command, struck, origin }) =>
    command.type === "do" ? { entry: origin, amount: Number(command.input.amount), struck } : [],
  );
const paidIn = (game: Game) => incomesIn(game).flatMap(({ amount, struck }) => (struck ? [] : amount));

/** Undefined where people who had not heard of each other left it differently. */
function lastWord(acts: Act[]): boolean | undefined {
  const latest = acts.filter((act) => !acts.some(({ after }) => after.includes(act)));
  return latest.every(({ paid }) => paid === latest[0]?.paid) ? latest[0]?.paid : undefined;
}

/** A device, beside what it ought to hold. */
class Keeper {
  private readonly done: Move[] = [];
  private undone: Move[] = [];

  constructor(
    readonly device: Device,
    private heard: Heard = { acts: new Map(), day: 0 },
  ) {}

  sent() {
    return new Keeper(new Device(this.device, "sent"), this.heard);
  }

  play(action: (device: Device) => unknown) {
    this.noting(() => action(this.device));
    this.push({});
  }

  advance() {
    this.device.advance("1d");
    this.heard = { ...this.heard, day: this.heard.day + 1 };
    this.push({ advance: true });
  }

  turn(way: "undo" | "redo") {
    const [from, to] = way === "undo" ? [this.done, this.undone] : [this.undone, this.done];
    if (from.length === 0 || from.at(-1)?.advance) return;
    const { merge } = from.pop() as Move;
    to.push({ merge: merge && { ...merge, heard: this.heard } });
    if (!merge) return this.noting(() => this.device[way]());
    this.device[way]();
    const back = merge.told.map((amount) => [amount, merge.heard.acts.get(amount) ?? []] as const);
    this.heard = { acts: new Map([...this.heard.acts, ...back]), day: merge.heard.day };
  }

  merge(other: Keeper) {
    const { device, heard } = this;
    const acts = new Map(heard.acts);
    for (const [amount, theirs] of other.heard.acts)
      acts.set(amount, [...new Set([...(acts.get(amount) ?? []), ...theirs])]);
    const contested = [...acts].filter(([, some]) => some.length > 0 && lastWord(some) === undefined);
    let { status, conflicts } = device.merge(other.device);
    if (contested.length === 0) expect(conflicts).toEqual([]);
    if (status === "conflict") {
      ({ status } = device.merge(other.device, { prefer: "here" }));
      for (const [amount, after] of contested) acts.set(amount, [...after, { after }]);
    }
    this.heard = { acts, day: Math.max(heard.day, other.heard.day) };
    const told = [...acts.keys()].filter(
      (amount) => acts.get(amount)?.length !== (heard.acts.get(amount)?.length ?? 0),
    );
    if (status === "done") this.push({ merge: { heard, told } });

    const settled = paidIn(device).filter((amount) => !contested.some(([one]) => one === amount));
    expect(settled.sort()).toEqual([...acts].flatMap(([amount, some]) => (lastWord(some) ? amount : [])).sort());
    expect(today(device)).toBe(this.heard.day);
    expect(device.merge(other.device).status).toBe("same");
  }

  private push(move: Move) {
    this.done.push(move);
    this.undone = [];
  }

  private noting(change: () => unknown) {
    const before = paidIn(this.device);
    change();
    const [now, acts] = [paidIn(this.device), new Map(this.heard.acts)];
    for (const amount of [...before, ...now].filter((one) => before.includes(one) !== now.includes(one))) {
      const after = acts.get(amount) ?? [];
      acts.set(amount, [...after, { paid: now.includes(amount), after }]);
    }
    this.heard = { ...this.heard, acts };
  }
}

function chooser(seed: number) {
  const random = seededRandom(seed);
  return (limit: number) => random.face(limit) - 1;
}

test.each([2, 3, 4])(
  "however %i devices pass files, even at the same moment, the last word on each entry stands and no day is lost or doubled",
  (devices) => {
    const below = chooser(devices);
    for (let story = 0; story < STORIES; story++) {
      const game = new Game(valenor);
      const keepers = Array.from({ length: devices }, (_, index) => new Keeper(new Device(game, `device ${index}`)));
      for (let turn = 1; turn <= 14 * devices; turn++) {
        const place = below(devices);
        const [one, other] = [keepers[place], keepers[(place + 1 + below(devices - 1)) % devices]] as [Keeper, Keeper];
        const incomes = incomesIn(one.device);
        const income = incomes[below(incomes.length || 1)];
        const choice = below(20);
        if (choice < 3) one.play((device) => device.do("income", { amount: turn }));
        else if (choice < 4) one.advance();
        else if (choice < 8) one.turn("undo");
        else if (choice < 10) one.turn("redo");
        else if (choice < 13 && income)
          one.play((device) => device.submit({ type: "fix", entry: income.entry, strike: !income.struck }));
        else {
          const sent = one.sent();
          one.merge(other);
          if (below(3) === 0) other.merge(sent);
        }
      }
    }
  },
  120_000,
);

test("while advances are only made longer, no merge turns either copy's clock back", () => {
  const below = chooser(1);
  for (let story = 0; story < STORIES; story++) {
    const game = new Game(valenor);
    const devices = ["laptop", "phone", "tablet"].map((name) => new Device(game, name));
    const merge = (device: Device, other: Device) => {
      const days = [device, other].map(today);
      const { conflicts } = device.merge(other, { prefer: below(2) ? "here" : "other" });
      if (conflicts.length === 0) expect(today(device)).toBeGreaterThanOrEqual(Math.max(...days));
    };
    for (let turn = 1; turn <= 24; turn++) {
      const place = below(3);
      const [one, other] = [devices[place], devices[(place + 1 + below(2)) % 3]] as [Device, Device];
      const advances = one.campaign.steps.filter(({ until }) => until !== undefined);
      const entry = advances[below(advances.length || 1)]?.origin;
      const span = spanOf(advances.filter(({ origin }) => origin === entry)) / DAY;
      const choice = below(10);
      if (choice < 2) one.do("income", { amount: turn });
      else if (choice < 4) one.advance(`${1 + below(4)}d`);
      else if (choice < 5 && entry) one.submit({ type: "fix", entry, input: { span: `${span + 1 + below(3)}d` } });
      else {
        const sent = new Device(one, "sent");
        merge(one, other);
        if (below(3) === 0) merge(other, sent);
      }
    }
  }
}, 120_000);
