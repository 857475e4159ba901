import { expect, test } from "vitest";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

test.each(RULESET_IDS)("each paragraph of %s's rules that speaks of a ruling names one that it has", async (id) => {
  const { reference, rulings } = new Game(await loadRuleset(id)).query("rules");
  const named = reference.flatMap(({ blocks }) => blocks.flatMap((one) => (one.type === "text" && one.ruling) || []));
  expect(rulings.map(({ key }) => key)).toEqual(expect.arrayContaining(named));
});
