import { Campaign } from "../../src/campaign/campaign.ts";
import type { Command, Submission } from "../../src/campaign/contract/commands.ts";
import { type MergeOptions, prepareMerge } from "../../src/campaign/merge/merge.ts";
import { prepare } from "../../src/campaign/submit.ts";
import type { Game as BareGame } from "../../src/laws/game.ts";
import { Game } from "../support/game.ts";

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
