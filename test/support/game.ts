import type { Ruleset } from "../../src/campaign/contract/ruleset.ts";
import { exampleCampaign } from "../../src/campaign/example.ts";
import { Game as BareGame } from "../../src/laws/game.ts";
import { EXAMPLES } from "./rulesets.ts";

export { plain } from "../../src/laws/game.ts";

/** The laws' game, with the examples to hand. */
export class Game extends BareGame {
  static example(ruleset: Ruleset) {
    return new Game(exampleCampaign(ruleset, EXAMPLES[ruleset.id]!, "test"));
  }

  override reopened() {
    return new Game(super.reopened().campaign);
  }

  /** What each waiting decision asks. */
  questions(as?: string) {
    return this.query("overview", {}, as).decisions.map(({ question }) => question);
  }

  override record(name: string): any {
    return super.record(name);
  }
}
