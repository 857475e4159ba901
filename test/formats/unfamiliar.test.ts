import { expect, test } from "vitest";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";
import { bring } from "./importing.ts";

async function rosterFrom(sheet: string, options = {}) {
  const game = new Game(valenor);
  const preview = await bring(game, sheet, options);
  const animals = game.world().animals();
  return { ...preview, animals: animals.map(({ name, kind }) => `${name} the ${kind.toLowerCase()}`) };
}

test.each(["Called,What,Role", "Name,Sort,Job", "Name,Type,Job", "Nickname,Animal,Job", "Name,What,Notes"])(
  "a sheet whose cells name known creatures is a roster, though it is headed %s",
  async (header) => {
    const { animals, sheet } = await rosterFrom(`${header}\nAsh,Wolf,Guard\nPip,Owl,Scout\nNib,Dormouse,Scout`);
    expect([sheet?.into, animals]).toEqual(["animal", ["Ash the wolf", "Pip the owl", "Nib the dormouse"]]);
  },
);

test("a column that the user leaves out is not guessed at", async () => {
  const { sheet } = await rosterFrom("Called,What\nAsh,Wolf\nPip,Owl", { into: "animal", columns: { What: "" } });
  expect(sheet?.columns[1]?.slot).toBeNull();
});

test.each(["Name,Size\nWolf,Large\nOwl,Small", "Name,Based on,AC,HP\nIce wolf,Wolf,14,20\nBog owl,Owl,12,3"])(
  "a bestiary is still a bestiary: %j",
  async (text) => expect((await rosterFrom(text)).sheet?.into).toBe("creature"),
);
