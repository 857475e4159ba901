import { describe, expect, test } from "vitest";
import { type Client, tableFor } from "./serving.ts";

const requestsOf = async (client: Client) => (await client.json("table")).requests;

/** Bran has asked for something that is the GM's to do. */
async function asked(action = "sell", input: Record<string, unknown> = { animal: "Rook", price: 5 }) {
  const table = await tableFor();
  expect(await table.bran.do(action, input, { id: "mine" })).toEqual({ status: "needs-gm" });
  const [request] = await requestsOf(table.gm);
  return { ...table, request, accept: () => table.gm.submit(request.command, { id: request.id }) };
}

describe("a request", () => {
  test("shows the GM its price, and the debt that it would run up, and shows the player neither", async () => {
    const { request, bran } = await asked("spend", { amount: 1800 });
    expect(request.prospect).toEqual({
      price: expect.stringMatching(/^Costs 1,800/),
      warning: expect.stringMatching(/debt/),
    });
    expect((await requestsOf(bran))[0].prospect).toBeUndefined();
  });

  test("that is taken back is not carried out, and the GM who was accepting it is told", async () => {
    const { bran, accept } = await asked();
    await bran.json("dismissals", { id: "mine", waiting: true });
    expect(await accept()).toMatchObject({
      status: "invalid",
      message: expect.stringContaining("taken that request back"),
    });
  });

  test("that is accepted a moment before it is taken back still shows its answer", async () => {
    const { bran, accept } = await asked();
    await accept();
    await bran.json("dismissals", { id: "mine", waiting: true });
    expect(await requestsOf(bran)).toMatchObject([{ status: "accepted" }]);
  });

  test("that is sent again is told its answer, if it has had one", async () => {
    const again = (bran: Client) => bran.do("sell", { animal: "Rook", price: 5 }, { id: "mine" });
    const [refused, accepted] = [await asked(), await asked()];
    expect(await again(refused.bran)).toEqual({ status: "needs-gm" });
    await refused.gm.json("dismissals", { id: refused.request.id, note: "Not in town." });
    expect(await again(refused.bran)).toEqual({ status: "invalid", message: "The GM refused that. Not in town." });
    await accepted.accept();
    expect((await again(accepted.bran)).status).toBe("done");
  });

  test("follows the GM's undo and redo", async () => {
    const { gm, bran, accept } = await asked();
    await accept();
    for (const [type, status] of [
      ["undo", "undone"],
      ["redo", "accepted"],
    ]) {
      await gm.submit({ type });
      expect(await requestsOf(bran)).toMatchObject([{ status }]);
    }
  });

  test("follows its animal through a rename, even when another takes the old name", async () => {
    const { gm, accept } = await asked();
    await gm.do("rename", { animal: "Rook", name: "Castle" });
    await gm.do("rename", { animal: "Wren", name: "Rook" });
    expect((await requestsOf(gm))[0].details.join()).toContain("Castle");
    expect((await accept()).title).toContain("Castle");
  });

  test("follows its animal when that is hidden and renamed, and keeps the new name from the player", async () => {
    const { gm, bran, accept } = await asked();
    await gm.do("conceal", { animal: "Rook", secret: "existence" });
    await gm.do("rename", { animal: "Rook", name: "Traitor" });
    await gm.do("rename", { animal: "Wren", name: "Rook" });
    expect((await requestsOf(gm))[0].details.join()).toContain("Traitor");
    expect(JSON.stringify(await requestsOf(bran))).not.toContain("Traitor");
    expect((await accept()).title).toContain("Traitor");
  });

  test("is not made twice over while it waits, and can be made again once it is answered", async () => {
    const { gm, bran, accept } = await asked("spend", { amount: 5 });
    expect((await bran.do("spend", { amount: 5 })).message).toMatch(/already asked/);
    expect(await requestsOf(gm)).toHaveLength(1);
    await accept();
    expect(await bran.do("spend", { amount: 5 })).toEqual({ status: "needs-gm" });
  });

  test("that lacks a price is turned back to the player, who can give one", async () => {
    const { gm, bran } = await tableFor();
    expect(await bran.do("sell", { animal: "Rook" })).toMatchObject({ status: "invalid", field: "price" });
    expect(await requestsOf(gm)).toEqual([]);
  });

  test("may be for time, within reason", async () => {
    const { gm, bran } = await tableFor();
    expect(await bran.submit({ type: "advance", span: "100y" })).toMatchObject({ status: "invalid", field: "span" });
    await bran.submit({ type: "advance", span: "2d" });
    expect(await requestsOf(gm)).toMatchObject([{ title: "Advance 2 days" }]);
  });
});

test("an action that is sent again is told again as it fell", async () => {
  const { bran } = await tableFor();
  const first = await bran.do("control-roll", {}, { id: "once" });
  expect(await bran.do("control-roll", {}, { id: "once" })).toEqual(first);
});
