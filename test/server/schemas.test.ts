import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { basisOf } from "../../src/campaign/plan-basis.ts";
import { FILE, skirmish, tableFor } from "./serving.ts";

describe("what is sent to the server", () => {
  test("a plan is refused if its animal has changed since it was worked out", async () => {
    const game = skirmish();
    const adopt = [doing("set-note", { animal: "Rook", text: "Trained" })];
    const answer = { summary: "", working: [], adopt, basis: basisOf(adopt, game.world()) };
    const { gm } = await tableFor(game);
    await gm.do("hurt", { animal: "Rook", points: 1 });
    expect(await gm.submit(adoption(answer))).toMatchObject({ message: expect.stringContaining("Ask for it again") });
  });

  test("a search of the Table that is not text is bad input", async () => {
    const { gm } = await tableFor();
    expect((await gm.fetch(`campaigns/${FILE}/query/scene`, { args: { find: 5 } })).status).toBe(400);
  });
});
