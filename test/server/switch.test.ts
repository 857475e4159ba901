import { expect, test, vi } from "vitest";
import { Client, serving, skirmish, tableFor } from "./serving.ts";

test("sharing is switched on and off with no restart, and the GM's key and stream go on working", async () => {
  const { gm, origin, path, close } = await tableFor(skirmish(), { share: false, host: undefined });
  const stream = await gm.listen();
  expect(await gm.json("table")).toMatchObject({ shared: false });
  await gm.fetch("sharing", { on: true });
  const bran = new Client(origin, (await gm.json("links")).links[0].key, "table");
  const theirs = await bran.listen();

  await gm.fetch("sharing", { on: false });
  await vi.waitUntil(() => theirs.ended, { timeout: 20_000 });
  expect((await bran.fetch("welcome")).status).toBe(503);
  await gm.fetch("sharing", { on: true });
  expect(await (await bran.fetch("welcome")).json()).toEqual({ player: "Bran" });
  await stream.until(3);
  expect(stream.ended).toBe(false);

  await close();
  const again = await serving(path, { share: false });
  expect([again.gm.key, (await again.gm.json("table")).shared]).toEqual([gm.key, false]);
});
