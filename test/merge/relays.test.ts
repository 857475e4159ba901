import { describe, expect, test } from "vitest";
import type { Game } from "../support/game.ts";
import { camp, Device, faces, last, parted, purse, today } from "./copies.ts";

const three = (game: Game) => [...parted(game), new Device(game, "tablet")] as const;
const gain = (game: Game) => Math.round(purse(game) - purse(camp()));
const numberOf = ({ campaign }: Game, type: string) =>
  campaign.steps.findLast(({ command }) => command.type === type)?.origin as number;

describe("what is passed on through a third copy", () => {
  test("an undo reaches the copy that has the entry, though the go-between never had it; so does the redo", () => {
    const [laptop, phone, tablet] = three(camp());
    laptop.do("income", { amount: 5 });
    phone.merge(laptop);
    for (const [way, left] of [
      ["undo", 0],
      ["redo", 5],
    ] as const) {
      laptop[way]();
      tablet.merge(laptop);
      expect(tablet.merge(laptop).status).toBe("same");
      phone.merge(tablet);
      expect(gain(phone)).toBe(left);
    }
  });

  test("a fix is taken up without a question by two copies that each had the entry from a third", () => {
    const [laptop, phone, tablet] = three(camp());
    laptop.do("income", { amount: 5 });
    phone.merge(laptop);
    for (const amount of [6, 7]) laptop.submit({ type: "fix", entry: 5, input: { amount } });
    tablet.merge(laptop);
    expect([tablet.merge(phone).conflicts, phone.merge(tablet).conflicts]).toEqual([[], []]);
    expect([gain(phone), gain(tablet)]).toEqual([7, 7]);
  });

  test("a corrected span moves what was done after it", () => {
    const [laptop, phone, tablet] = three(camp());
    laptop.advance("2d");
    phone.merge(laptop);
    phone.advance("1d");
    laptop.submit({ type: "fix", entry: 5, input: { span: "5d" } });
    tablet.merge(laptop);
    expect(phone.merge(tablet).conflicts).toEqual([]);
    expect(today(phone)).toBe(6);
  });

  test("days that passed in two copies are not lost when each has let the other's advance stand for its own", () => {
    const [laptop, phone, tablet] = three(camp());
    laptop.advance("5d");
    tablet.merge(laptop);
    phone.advance("4d");
    phone.do("income", { amount: 1 });
    tablet.merge(phone);
    laptop.submit({ type: "fix", entry: 5, input: { span: "3d" } });
    phone.merge(laptop);
    tablet.do("income", { amount: 1 });
    phone.do("income", { amount: 1 });
    const sent = new Device(phone, "sent");
    phone.merge(tablet);
    tablet.merge(sent);
    expect([today(phone), today(tablet)]).toEqual([4, 4]);
  });

  test("an undone advance takes its days back", () => {
    const [laptop, phone, tablet] = three(camp());
    laptop.advance("2d");
    phone.merge(laptop);
    laptop.undo();
    tablet.merge(laptop);
    phone.merge(tablet);
    expect(today(phone)).toBe(0);
  });

  test("a corrected die of passing time stands", () => {
    const [laptop, phone, tablet] = three(camp());
    laptop.advance("7d", { dice: "19" });
    phone.merge(laptop);
    laptop.submit({ type: "fix", entry: 5, dice: "20" });
    tablet.merge(laptop);
    expect(phone.merge(tablet).conflicts).toEqual([]);
    expect(faces(phone)).toEqual([20]);
  });

  test.each([
    ["two fixes", (game: Game, n: number) => game.submit({ type: "fix", entry: 5, input: { amount: n } })],
    ["two typed dice", (game: Game, n: number) => game.advance("7d", { dice: `${n}` })],
    ["two notes", (game: Game, n: number) => game.do("set-note", { animal: "Mule", text: `Aged ${n}` })],
    ["two animals of one name", (game: Game) => game.do("add-animal", { name: "Rex", creature: "owl" })],
  ])("a conflict between %s, once settled, is not asked about again", (_, play) => {
    const game = camp();
    game.do("income", { amount: 1 });
    const [laptop, phone, tablet] = three(game);
    play(laptop, 19);
    play(phone, 20);
    tablet.merge(phone);
    expect(laptop.merge(phone, { prefer: "here" }).conflicts).toHaveLength(1);
    expect(tablet.merge(laptop).conflicts).toEqual([]);
    expect(tablet.standing()).toEqual(laptop.standing());
  });
});

describe("a merge that was written before merges kept revisions", () => {
  function mergeAsOfOld(device: Device, other: Device, prefer?: "here") {
    device.merge(other, { prefer });
    const entry = device.campaign.entries.at(-1);
    if (entry?.type === "fix") entry.revisions = undefined;
  }

  test("has taken in the other copy's undo, and gives way to its redo", () => {
    const game = camp();
    game.do("income", { amount: 5 });
    const [laptop, phone] = parted(game);
    laptop.do("income", { amount: 100 });
    phone.undo();
    mergeAsOfOld(laptop, phone);
    const entries = last(laptop);
    expect([laptop.merge(phone).status, last(laptop)]).toEqual(["same", entries]);
    phone.redo();
    laptop.merge(phone);
    expect(gain(laptop)).toBe(105);
  });

  test("has settled its conflict for good", () => {
    const game = camp();
    game.do("income", { amount: 1 });
    const [laptop, phone] = parted(game);
    laptop.submit({ type: "fix", entry: 5, input: { amount: 2 } });
    phone.submit({ type: "fix", entry: 5, input: { amount: 3 } });
    mergeAsOfOld(laptop, phone, "here");
    for (const device of [laptop, phone]) device.do("income", { amount: 10 });
    expect([laptop.merge(phone).conflicts, phone.merge(laptop).conflicts]).toEqual([[], []]);
    expect([gain(laptop), gain(phone)]).toEqual([22, 22]);
  });

  test("brought in an entry that a later undo still takes back, through a third copy", () => {
    const [laptop, phone, tablet] = three(camp());
    laptop.do("income", { amount: 5 });
    mergeAsOfOld(phone, laptop);
    phone.submit({ type: "fix", entry: numberOf(phone, "do"), input: { amount: 6 } });
    phone.undo();
    laptop.undo();
    tablet.merge(laptop);
    expect(phone.merge(tablet).conflicts).toEqual([]);
    expect(gain(phone)).toBe(0);
  });
});
