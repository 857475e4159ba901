import { expect, test } from "vitest";
import { bring } from "../formats/importing.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";
import { reading } from "./blocks.ts";

const TOP = `Bog Toad
Large beast, unaligned
Armor Class 11
Hit Points 19 (3d10 + 3)
Speed 20 ft.
STR DEX CON INT WIS CHA
15 (+2) 13 (+1) 13 (+1) 2 (-4) 10 (+0) 3 (-4)
Challenge 1 (200 XP)
Actions`;
const BITE = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (1d10 + 2) piercing damage.";
const WRAPPED = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft.,\none target. Hit: 7 (1d10 + 2) piercing\ndamage.";
const LORE = "Bog toads sing to the marsh folk on summer nights,\nand are thought to bring luck.";
const MORE = "If the toad dies, a swallowed creature is no\nlonger restrained by it.";

const lastText = (text: string) => JSON.stringify(reading(`${TOP}\n${text}`).creature.attacks);

test.each([BITE, WRAPPED])("lore right under a block is no part of its last action", (bite) => {
  expect(lastText(`${bite}\n${LORE}`)).toBe(lastText(BITE));
});

test.each([BITE, WRAPPED])("a further paragraph of rules stays with its action, and the lore after it goes", (bite) => {
  expect(lastText(`${bite}\n${MORE}\n${LORE}`)).toContain("no longer restrained");
  expect(lastText(`${bite}\n${MORE}\n${LORE}`)).not.toContain("marsh");
});

test("a further paragraph of rules is kept after an empty line too", () => {
  expect(lastText(`${BITE}\n\n${MORE}\n\n${LORE}`)).toBe(lastText(`${BITE} ${MORE}`));
});

test("a sentence that happens to end with its line does not end the paragraph", () => {
  const text =
    "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft.,\none target. Hit: 7 (1d10 + 2) piercing damage.\nThe toad then croaks.";
  expect(lastText(text)).toContain("croaks");
});

test("lore right under a Pathfinder block is no part of its last special ability", async () => {
  const block = `Bog Toad CR 1\nN Large animal\nInit +1\nAC 11, touch 10, flat-footed 10\nhp 19 (3d8+6)\nFort +5, Ref +4, Will +1
SPECIAL ABILITIES\nCroak (Ex) It can be heard a mile off.\nA listener must succeed at a Will save or be shaken.\n${LORE}`;
  const { creatures, rows } = await bring(new Game(await loadRuleset("handle-animal")), block);
  expect(rows[0]?.remarks).toEqual([{ kind: "mended", text: expect.stringMatching(/"Bog toads sing.*left out/) }]);
  const read = JSON.stringify(creatures);
  expect([read.includes("shaken"), read.includes("marsh")]).toEqual([true, false]);
});
