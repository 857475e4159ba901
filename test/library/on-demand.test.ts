import { expect, test } from "vitest";
import { loadingAsNeeded, loadSparingly, needAllParts, onDemand } from "../../src/basics/on-demand.ts";

test("work that lacks some code is done again once that is loaded, and loads no other", async () => {
  const fetched: string[] = [];
  const part = (name: string) =>
    onDemand(async () => {
      fetched.push(name);
      return { name };
    });
  const [hay, oats] = [part("hay"), part("oats"), part("barley")];
  expect(await loadingAsNeeded(() => `${hay().name} and ${oats().name}`)).toBe("hay and oats");
  expect(fetched).toEqual(["hay", "oats"]);
});

test("code that cannot be fetched fails the work, and is tried again the next time", async () => {
  let online = false;
  const part = onDemand(async () => (online ? { name: "hay" } : Promise.reject(new Error("No network"))));
  await expect(loadingAsNeeded(part)).rejects.toThrow("No network");
  online = true;
  expect(await loadingAsNeeded(part)).toEqual({ name: "hay" });
});

test("long work that asks for every part first is done only once", async () => {
  loadSparingly();
  const parts = ["hay", "oats"].map((name) => onDemand(async () => ({ name })));
  let times = 0;
  await loadingAsNeeded(() => {
    needAllParts();
    times++;
    return parts.map((part) => part());
  });
  expect(times).toBe(1);
});
