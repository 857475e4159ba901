import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { scratchFolder } from "../support/command.ts";

const { calc, createCampaign, InputError, odds, openCampaign, Refusal } = library;

test("the library's surface is what its page says", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "Refusal",
    "calc",
    "createCampaign",
    "odds",
    "openCampaign",
    "plan",
    "readPicture",
    "registerModule",
    "roll",
  ]);
});

test("questions are answered at once, and their failures are of two kinds", () => {
  expect(odds("valenor", "tame", { creature: "mastiff", bonus: 5 }).outcomes.tamed).toBeCloseTo(0.875, 12);
  expect(odds("dice", "2d4kl1").values.total!.mean).toBeCloseTo(1.875, 12);
  expect(calc("ninja", "fall", { feet: 25 }).figures).toEqual({ damage: 25 });
  expect(() => odds("valenor", "tame", { creature: "crab", bonus: 5 })).toThrow(Refusal);
  expect(() => odds("valenor", "tame", { creature: "wolf", bonsu: 5 } as never)).toThrow(InputError);
});

test("two handles on one file see each other's changes and lose none", async () => {
  const file = join(scratchFolder(), "keep.menagerie");
  const first = await createCampaign("strife", { file });
  const second = await openCampaign(file);
  await Promise.all(
    [first, second, first, second].map((campaign, index) => campaign.do("add-handler", { name: `Handler ${index}` })),
  );
  expect((await first.show()).handlers).toHaveLength(4);
  expect(await second.text()).toBe(readFileSync(file, "utf8"));
});

test("a plan asked of a campaign can be adopted, and one undo takes it back", async () => {
  const marsh = await createCampaign("valenor");
  await marsh.do("add-handler", { name: "Mira", bonus: 7 });
  await marsh.do("add-animal", { name: "Ash", creature: "wolf" });
  await marsh.adopt(await marsh.ask("plan", "tricks", { animal: "Ash", want: "heel", within: 42 }));
  await marsh.advance("12d", { dice: [20, 20, 20, 20] });
  expect(JSON.stringify(await marsh.view("journal"))).toContain("Ash learns Heel");
  await marsh.undo();
  await marsh.undo();
  expect((await marsh.show("Ash")).status).toBe("wild");
});

test("an input that is undefined is no input, whatever its name", async () => {
  const marsh = await createCampaign("valenor");
  await marsh.do("add-handler", { name: "Mira", bonus: 7 });
  await marsh.do("add-animal", { name: "Ash", creature: "wolf" });
  const plan = await marsh.ask("plan", "tricks", { animal: "Ash", want: "heel", seed: undefined, other: undefined });
  expect(plan.adopt).toHaveLength(2);
});

test("what is imported can be added, and exported again", async () => {
  const marsh = await createCampaign("valenor");
  const text = "name,size,type,cr,hit dice,int,wis,cha,languages\nFen cat,small,beast,1/4,2,3,12,7,none\n";
  expect((await marsh.import([{ name: "cats.csv", text }])).rows).toHaveLength(1);
  await marsh.do("add-animal", { name: "Tuft", creature: "fen cat" });
  expect((await marsh.export("roster")).text).toContain("Tuft,Fen cat");
});
