import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { Die, Step } from "../../src/campaign/journal/entries.ts";
import { playAtRandom } from "../../src/laws/random-play.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game, plain } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";
import { Device, parted } from "./copies.ts";

const SEEDS = Array.from({ length: Number(process.env.MERGE_SEEDS ?? 3) }, (_, index) => index + 1);
const EXTRA = [doing("income", { amount: 3 }), doing("start-scene"), { type: "undo" as const }];

const isAction = ({ command }: Step) => command.type !== "advance";
const idsOf = (game: Game) => new Set(game.campaign.steps.filter(isAction).map(({ id }) => id));
/** Every record, in its order; far quicker to compare than every screen. */
const recordsOf = (game: Pick<Game, "query">) => {
  const { animals, handlers, ...others } = plain(game.query("snapshot").state);
  return [animals, handlers, Object.values(others).map(Object.fromEntries)];
};
const rollOf = (die: Die) => die.slice(0, 3).join();

/** What a side has done since `shared` is all in the merged story, and each of its dice is used, spare, or beaten by one for the same roll. */
function expectNothingLost(merged: Game, side: Game, opposite: Game, shared: Set<string>) {
  const { steps, spareDice } = merged.campaign;
  const rivals = new Set(opposite.campaign.steps.flatMap(({ dice }) => dice.map(rollOf)));
  const kept = [...steps.flatMap(({ dice }) => dice), ...spareDice.values()];
  const faces = new Set(kept.map((die) => [die[0], die[1], die[5]].join()));
  for (const step of side.campaign.steps.filter(({ id }) => !shared.has(id))) {
    if (isAction(step)) expect(idsOf(merged), JSON.stringify(step.command)).toContain(step.id);
    for (const die of step.dice.filter((one) => isAction(step) || !rivals.has(rollOf(one))))
      expect(faces, JSON.stringify([step.command, die])).toContain([die[0], die[1], die[5]].join());
  }
}

describe.each(RULESET_IDS)("random play in %s, parted and merged", (id) => {
  test.each(SEEDS)("loses no entry or die, and ends alike on both devices (seed %i)", async (seed) => {
    const [laptop, phone] = parted(playAtRandom(Game.example(await loadRuleset(id)), seed, 4));
    // What was there before a round may rightly be gone after it, if either side undid it.
    const shared = new Set<string>();
    for (const round of [1, 2, 3]) {
      for (const { campaign } of [laptop, phone]) for (const step of campaign.steps) shared.add(step.id);
      playAtRandom(laptop, seed * 100 + round, 8, EXTRA.slice(0, round === 2 ? 2 : 3));
      playAtRandom(phone, seed * 100 + round + 50, 8, EXTRA.slice(0, round === 2 ? 2 : 3));
      const before = new Device(laptop, "before");
      const prefer = (seed + round) % 2 ? "here" : "other";
      const { status } = laptop.merge(phone, { prefer });
      expectNothingLost(laptop, before, phone, shared);
      expectNothingLost(laptop, phone, before, shared);

      const merged = recordsOf(laptop);
      expect(recordsOf(laptop.reopened())).toEqual(merged);
      expect(laptop.merge(phone).status).toBe("same");
      if (status === "done") {
        laptop.undo();
        expect(recordsOf(laptop)).toEqual(recordsOf(before));
        laptop.redo();
      }
      // In the first round it is not carried back, so the phone goes on from its own story.
      if (round === 1) continue;
      expect(phone.merge(laptop).conflicts).toEqual([]);
      expect(recordsOf(phone)).toEqual(merged);
      expect(laptop.merge(phone).status).toBe("same");
    }
    expect(phone.standing()).toEqual(laptop.standing());
  });

  test.each(SEEDS)(
    "passed round three devices, ends alike on all, and nothing is asked twice (seed %i)",
    async (seed) => {
      const game = playAtRandom(Game.example(await loadRuleset(id)), seed, 4);
      const devices = [...parted(game), new Device(game, "tablet")];
      for (const round of [1, 2]) {
        for (const [index, device] of devices.entries())
          playAtRandom(device, seed * 100 + round * 10 + index, 5, EXTRA.slice(0, round === 1 ? 3 : 2));
        const [first, second, third] = (round === 1 ? devices : devices.toReversed()) as [Device, Device, Device];
        second.merge(first, { prefer: "other" });
        third.merge(second, { prefer: "here" });
        expect([first.merge(third).conflicts, second.merge(first).conflicts]).toEqual([[], []]);
        expect([first, second].map(recordsOf)).toEqual([recordsOf(third), recordsOf(third)]);
        expect(third.merge(second).status).toBe("same");
      }
    },
  );
});
