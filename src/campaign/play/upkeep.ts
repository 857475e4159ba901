import { exact, type Fraction, stored } from "../../basics/exact.ts";
import type { Supply } from "../contract/ruleset.ts";
import { say } from "../state/phrase.ts";
import type { Animal, Id, Posting, Store } from "../state/records.ts";
import { DAY } from "../state/time.ts";
import { addDraw, type DailyNeed, dailyNeeds, daysCovered, suppliesOf } from "./needs.ts";
import type { Session } from "./session.ts";

interface Account {
  animal: Id;
  needs: DailyNeed[];
  /** The first day not yet posted. */
  since: number;
}

const sameNeeds = (a: DailyNeed[], b: DailyNeed[]): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Charges upkeep while the clock runs. An animal is posted once for each run of equal days, so the work
 * follows the changes and not the days: only the day on which a store runs short is taken singly.
 */
export class Upkeep {
  private readonly accounts = new Map<Id, Account>();
  private readonly draw = new Map<string, Fraction>();
  private readonly supplies: Supply[];
  /** How each stocked supply is come by, over the days not yet posted. */
  private sources = new Map<string, Posting["via"]>();
  private day: number;

  constructor(private readonly play: Session) {
    this.day = play.today;
    this.supplies = suppliesOf(play.reading);
    for (const animal of play.roster()) this.review(animal);
  }

  /** To be called whenever an animal's needs may have changed. */
  review(animal: Animal): void {
    const needs = dailyNeeds(animal, this.play.reading, this.supplies);
    const account = this.accounts.get(animal.id);
    if (account) {
      if (sameNeeds(account.needs, needs)) return;
      this.post(account);
      addDraw(this.draw, account.needs, -1);
    }
    addDraw(this.draw, needs);
    this.accounts.set(animal.id, { animal: animal.id, needs, since: this.day });
  }

  /** The next midnight after which a store will not cover the day, and the GM has yet to hear of it. */
  nextShortage(): number {
    const days = this.stores().map(([supply, store]) =>
      store.warned ? Number.POSITIVE_INFINITY : Math.max(1, daysCovered(store.amount, this.draw.get(supply))),
    );
    return (this.day + Math.min(...days)) * DAY;
  }

  chargeUntil(day: number): void {
    while (this.day < day) {
      this.reviewSources();
      const inUse = this.stores().filter(([, store]) => store.amount !== "0");
      const days = Math.min(
        day - this.day,
        ...inUse.map(([supply, { amount }]) => daysCovered(amount, this.draw.get(supply))),
      );
      if (days === 0) this.chargeShortDay();
      else {
        for (const [supply] of inUse) this.takeFromStores(supply, exact(this.draw.get(supply) ?? 0).mul(days));
        this.day += days;
      }
    }
  }

  warnOfShortages(): void {
    for (const [supply, store] of this.stores()) {
      if (store.warned || daysCovered(store.amount, this.draw.get(supply)) > 0) continue;
      this.play.draft.put("stores", supply, { ...store, warned: true });
      const question = say`The ${supply} in the stores will not last another day.`;
      const choice = (
        label: string,
        whenEmpty: Store["whenEmpty"],
      ): { label: string; action: string; input: Record<string, string> } => ({
        label,
        action: "when-empty",
        input: { supply, whenEmpty },
      });
      const choices = [choice("Buy it day by day", "buy"), choice("Go without", "hunger")];
      this.play.tell("stores-low", question, { public: true, tone: "warn" });
      this.play.ask({
        topic: `stores-${supply}`,
        question,
        choices: [
          ...(store.whenEmpty === "buy" ? choices : choices.toReversed()),
          { label: "Stock up", action: "buy-supplies", input: { supply }, form: true },
        ],
        halts: true,
        public: true,
      });
    }
  }

  postAll(): void {
    for (const account of this.accounts.values()) this.post(account);
  }

  private stores(): [string, Store][] {
    return this.play.draft.all("stores");
  }

  private reviewSources(): void {
    const sources = new Map(this.stores().map(([supply, store]) => [supply, sourceOf(store)]));
    if ([...sources].every(([supply, via]) => this.sources.get(supply) === via)) return;
    this.postAll();
    this.sources = sources;
  }

  private takeFromStores(supply: string, quantity: Fraction): void {
    const store = this.play.draft.edit("stores", supply) as Store;
    store.amount = stored(exact(store.amount).sub(quantity));
  }

  /** Animals eat in the roster's order, and those who find the store empty have the rest bought or go without. */
  private chargeShortDay(): void {
    this.postAll();
    for (const account of this.accounts.values()) {
      for (const need of account.needs) {
        const store = need.fromStores && need.supply ? this.play.draft.peek("stores", need.supply) : undefined;
        if (!store || !need.supply || !need.quantity) {
          this.postNeed(account, need, 1, undefined);
          continue;
        }
        const wanted = exact(need.quantity);
        const taken = wanted.lte(store.amount) ? wanted : exact(store.amount);
        const part = (quantity: Fraction): DailyNeed => ({
          ...need,
          quantity: stored(quantity),
          cost: stored(quantity.div(wanted).mul(need.cost)),
        });
        if (taken.gt(0)) this.postNeed(account, part(taken), 1, "stores");
        if (taken.lt(wanted)) this.postNeed(account, part(wanted.sub(taken)), 1, sourceOf({ ...store, amount: "0" }));
        this.takeFromStores(need.supply, taken);
      }
      account.since++;
    }
    this.day++;
  }

  private post(account: Account): void {
    const days = this.day - account.since;
    if (days === 0) return;
    for (const need of account.needs)
      this.postNeed(account, need, days, need.fromStores ? this.sources.get(need.supply ?? "") : undefined);
    account.since = this.day;
  }

  private postNeed({ animal, since }: Account, need: DailyNeed, days: number, via: Posting["via"]): void {
    const { what, supply, quantity, cost } = need;
    const negated = (amount: string): string => (amount === "0" ? amount : `-${amount}`);
    const coins = via ? "0" : negated(cost);
    this.play.enter({ day: since, days, what, animal, coins, supply, quantity: quantity && negated(quantity), via });
  }
}

/** Undefined when it is bought day by day. */
function sourceOf({ amount, whenEmpty }: Store): Posting["via"] {
  if (amount !== "0") return "stores";
  return whenEmpty === "hunger" ? "hunger" : undefined;
}
