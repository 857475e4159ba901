import { doing } from "../../src/campaign/contract/commands.ts";
import type { Ruleset } from "../../src/campaign/contract/ruleset.ts";
import { Game } from "../support/game.ts";
import { pigeons } from "../support/rulesets.ts";

/** One day's flight: 2d6 against 9. */
export const HOME = "6,6";
export const LOST = "1,1";

export const flights = (...days: string[]) => ({ dice: days.join(",") });

/** Wren, with no skill, and her pigeon Slate, with no instinct: entries 1 and 2. Three good flights train it. */
export class Loft extends Game {
  constructor(ruleset: Ruleset = pigeons) {
    super(ruleset);
    this.do("add-handler", { name: "Wren" });
    this.addPigeon("Slate");
  }

  addPigeon(name: string, more: Record<string, unknown> = {}) {
    this.do("add-animal", { name, owner: "Wren", instinct: 0, ...more });
    return this;
  }

  /** Slate's training is entry 3. */
  training(animal = "Slate") {
    this.do("train", { animal });
    return this;
  }

  try(action: string, input: Record<string, unknown> = {}, options?: Parameters<Game["attempt"]>[1]) {
    return this.attempt(doing(action, input), options);
  }

  get last() {
    return this.campaign.entries.length;
  }

  get day() {
    return this.query("overview").day;
  }

  get purse() {
    return this.world().purse.toFraction();
  }

  goodFlights(name = "Slate") {
    return this.record(name).projects[0]?.data.flights;
  }

  status(name = "Slate") {
    return this.sheet(name).status;
  }

  /** The faces of the story as it stands. */
  faces(name?: string) {
    const id = name && this.record(name).id;
    return this.campaign.steps
      .filter(({ struck, lapsed }) => !struck && !lapsed)
      .flatMap(({ dice }) => dice.flatMap((die) => (!id || die[1] === id ? die[5] : [])));
  }

  entry(n: number) {
    return this.query("journal").entries[n - 1]!;
  }

  /** "Day 0 to Day 4 Slate Seed -1.25". */
  ledger(filter = {}, as?: string) {
    return this.query("ledger", filter, as).lines.map(({ when, animal, what, amount }) =>
      [when, animal, what, amount].filter((part) => part !== undefined).join(" "),
    );
  }
}
