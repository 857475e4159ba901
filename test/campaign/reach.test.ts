import { expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { WorldView } from "../../src/campaign/play/world-view.ts";
import { Draft } from "../../src/campaign/state/draft.ts";
import { changesBetween } from "../../src/campaign/views/changes.ts";
import { reachOf } from "../../src/campaign/views/reach.ts";
import { playAtRandom } from "../../src/laws/random-play.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { stable } from "../osr/support.ts";
import { Game } from "../support/game.ts";
import { loadRuleset, pigeonsWith } from "../support/rulesets.ts";

/** Whose sheets are drawn for a preview of harm to one of four pigeons. */
async function drawnUnder(rules: object) {
  const drawn = new Set<string>();
  const sheet = ({ name }: { name: string }) => {
    drawn.add(name);
    return [];
  };
  const game = new Game(await pigeonsWith(({ animal }) => ({ ...rules, animal: { ...animal, sheet } })));
  game.do("add-animal", { name: "Bird", count: 4 });
  game.submit(doing("hurt", { animal: "Bird 2", points: 1 }), { preview: true });
  return [...drawn];
}

test("a preview draws no sheet that the change cannot reach", async () => {
  expect(await drawnUnder({ standsApart: () => true })).toEqual(["Bird 2"]);
});

test("it draws them all where a module does not say how far a change reaches", async () => {
  expect(await drawnUnder({ standsApart: undefined })).toHaveLength(4);
});

test("a load on one animal changes the shares of the others on the road, and the preview says so", () => {
  const game = stable({ Mule: { breed: "mule", count: 2 } });
  game.do("plan-journey", { days: 3, cargo: 8 });
  game.do("set-out");
  const { changes = [] } = game.submit(doing("add-item", { animal: "Mule 2", item: "Anvil", weight: 5 }), {
    preview: true,
  });
  expect(new Set(changes.map(({ about }) => about).filter((name) => name.startsWith("Mule"))).size).toBe(2);
});

test.each(RULESET_IDS)("under %s, the sheets that a preview passes over have not changed", async (id) => {
  const ruleset = await loadRuleset(id);
  let narrowed = 0;
  for (const seed of [1, 2]) {
    const game = Game.example(ruleset);
    const from = game.campaign.steps.length;
    const { campaign } = playAtRandom(game, seed, 15);
    const worldAfter = (steps: number) => new WorldView(ruleset, new Draft(campaign.stateAfter(steps)));
    for (let steps = Math.max(0, from - 15); steps < campaign.steps.length; steps++) {
      const [was, now] = [worldAfter(steps), worldAfter(steps + 1)];
      if (!reachOf(was, now)) continue;
      narrowed++;
      const everyone = new Set([...was.everyone(), ...now.everyone()].map((one) => one.id));
      expect(changesBetween(was, now)).toEqual(changesBetween(was, now, everyone));
    }
  }
  expect(narrowed).toBeGreaterThan(0);
});
