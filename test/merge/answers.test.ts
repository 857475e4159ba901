import { describe, expect, test } from "vitest";
import type { Side } from "../../src/campaign/merge/sides.ts";
import type { Game } from "../support/game.ts";
import { camp, Device, faces, last, parted, purse } from "./copies.ts";

/** Merges with each question given the side that `winnerOf` names for its words. */
function answered(device: Device, other: Device, winnerOf: (words: string) => Side) {
  const merged = new Device(device, "answered");
  const answers: Record<string, Side> = {};
  for (;;) {
    const { status, questions } = merged.merge(other, { answers });
    if (status !== "conflict") return merged;
    for (const { ids, conflicts } of questions) for (const id of ids) answers[id] = winnerOf(conflicts.join(" "));
  }
}

/** Two copies with a conflict of each kind. */
function atOdds() {
  const game = camp();
  game.do("income", { amount: 1 });
  game.do("add-animal", { name: "Owl", creature: "owl" });
  const [laptop, phone] = parted(game);
  laptop.undo();
  phone.do("set-note", { animal: "Owl", text: "Wise" });
  laptop.do("sell", { animal: "Mule", price: 0 });
  phone.do("move", { animal: "Mule", place: "Stables" });
  for (const [device, creature, n] of [
    [laptop, "owl", 19],
    [phone, "cat", 20],
  ] as const) {
    device.submit({ type: "fix", entry: 5, input: { amount: n * 1000 } });
    device.do("add-animal", { name: "Rex", creature });
    device.do("set-note", { animal: "Ash", text: `Aged ${n}` });
    device.advance("7d", { dice: `${n}` });
  }
  return [laptop, phone] as const;
}

/** For each kind of conflict: its words, and whether the laptop's side of it stands. */
const KINDS: [RegExp, (game: Game) => boolean][] = [
  [/cannot stand/, (game) => !game.query("roster").animals.some(({ name }) => name === "Owl")],
  [/left the party/, (game) => game.record("Mule").gone !== undefined],
  [/corrected or undone/, (game) => purse(game) - purse(camp()) < 19_500],
  [/its own Rex/, (game) => game.record("Rex").kind === "Owl"],
  [/Aged/, (game) => game.record("Ash").note === "Aged 19"],
  [/Different dice/, (game) => faces(game).includes(19)],
];

describe("each conflict takes an answer of its own", () => {
  test.each(["here", "other"] as const)("any one can go to the side %s while the rest go the other way", (side) => {
    const [laptop, phone] = atOdds();
    for (const [words] of KINDS) {
      const merged = answered(laptop, phone, (asked) => (words.test(asked) === (side === "here") ? "here" : "other"));
      expect(KINDS.map(([, isLaptops]) => isLaptops(merged))).toEqual(
        KINDS.map(([one]) => (one === words) === (side === "here")),
      );
      const back = new Device(phone, "back");
      back.do("income", { amount: 1 });
      expect(back.merge(merged).conflicts).toEqual([]);
      expect(KINDS.map(([, isLaptops]) => isLaptops(back))).toEqual(KINDS.map(([, isLaptops]) => isLaptops(merged)));
    }
  });

  test("nothing is changed until all are answered, and a preferred side answers the rest", () => {
    const [laptop, phone] = atOdds();
    const entries = last(laptop);
    const { questions } = laptop.merge(phone);
    expect(questions).toHaveLength(KINDS.length);
    const [id = ""] = questions.find(({ conflicts }) => /Rex/.test(conflicts.join()))?.ids ?? [];
    expect([laptop.merge(phone, { answers: { [id]: "other" } }).status, last(laptop)]).toEqual(["conflict", entries]);
    laptop.merge(phone, { answers: { [id]: "other" }, prefer: "here" });
    expect([laptop.record("Rex").kind, laptop.record("Ash").note]).toEqual(["Cat", "Aged 19"]);
  });

  test("conflicts that turn on one entry are one question, so that two answers cannot strike both sides", () => {
    const [laptop, phone] = parted(camp());
    const notes = (text: string) =>
      ["Ash", "Mule"].map((animal) => ({
        type: "do" as const,
        action: "set-note",
        input: { animal, text: text + animal },
      }));
    laptop.submit({ type: "batch", label: "Notes", commands: notes("Good ") });
    for (const command of notes("Bad ")) phone.submit(command);
    const { conflicts, questions } = laptop.merge(phone);
    expect([conflicts.length, questions.length]).toEqual([2, 1]);
    const [first = "", second = ""] = questions[0]?.ids ?? [];
    expect(laptop.merge(phone, { answers: { [first]: "here", [second]: "other" } }).status).toBe("conflict");
  });
});
