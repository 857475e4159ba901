import { Campaign } from "../../src/campaign/campaign.ts";
import type { Command, Submission } from "../../src/campaign/contract/commands.ts";
import { type MergeOptions, prepareMerge } from "../../src/campaign/merge/merge.ts";
import { DAY } from "../../src/campaign/state/time.ts";
import { prepare } from "../../src/campaign/submit.ts";
import type { Game as BareGame } from "../../src/laws/game.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";

/** A copy of a game on a device of its own, whose ids and dice are its own. */
export class Device extends Game {
  constructor(
    { campaign }: BareGame,
    private readonly device: string,
  ) {
    super(new Campaign(campaign.header, campaign.ruleset, campaign.entries));
  }

  override attempt(command: Command, { as, ...options }: Omit<Submission, "command"> & { as?: string } = {}) {
    const id = `${this.device} ${this.campaign.entries.length}`;
    const { outcome, entry } = prepare(this.campaign, { command, id, ...options }, { as, privateSeed: id });
    if (entry) this.campaign.append(entry);
    return outcome;
  }

  merge(other: Game, options: MergeOptions = {}) {
    const id = `${this.device} ${this.campaign.entries.length}`;
    const { outcome, entry } = prepareMerge(this.campaign, other.reopened().campaign, { id, ...options });
    if (entry) this.campaign.append({ ...entry, time: "" });
    return outcome;
  }

  names() {
    return this.query("roster").animals.map(({ name }) => name);
  }
}

export const parted = (game: BareGame) => [new Device(game, "laptop"), new Device(game, "phone")] as const;

/** Tobin owns a mule, and has begun to tame Ash. */
export function camp() {
  const game = new Game(valenor);
  game.do("add-handler", { name: "Tobin" });
  game.do("add-animal", { name: "Mule", creature: "mule", owner: "Tobin" });
  game.do("add-animal", { name: "Ash", creature: "dire wolf" });
  game.do("tame", { animal: "Ash", handler: "Tobin" }, { overrule: "" });
  return game;
}

export const purse = (game: Game) => game.world().purse.valueOf();
export const today = (game: Game) => game.world().now / DAY;
export const faces = (game: Game) => game.campaign.steps.flatMap(({ dice }) => dice.map((die) => die[5]));
export const last = (game: Game) => game.campaign.entries.length;
