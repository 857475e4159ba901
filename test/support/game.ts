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

  override record(name: string): any {
    return super.record(name);
  }
}
