import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WITHOUT_TEXT } from "../../scripts/bestiary-errata.ts";
import { builtInCreatures } from "../../src/modules/fifth-edition/bestiary.ts";
import type { Creature } from "../../src/modules/fifth-edition/creature.ts";
import { readCreatures } from "../../src/modules/fifth-edition/formats/read/read.ts";
import { essenceOf } from "../../src/modules/fifth-edition/formats/read/report.ts";
import { fantasyStatblock } from "../../src/modules/fifth-edition/formats/write/fantasy-statblock.ts";
import { foundryActor } from "../../src/modules/fifth-edition/formats/write/foundry.ts";
import { homebrewery, markdownStatBlock } from "../../src/modules/fifth-edition/formats/write/stat-block.ts";
import type { StatBlock } from "../../src/modules/fifth-edition/state.ts";
import { loadWording, withWording } from "../../src/modules/fifth-edition/wording.ts";
import { HOUND as FIGURES } from "../formats/samples.ts";

await loadWording();

// A stat block has no place for a diet.
const BESTIARY: Creature[] = builtInCreatures().map(({ diet: _, ...creature }) => withWording(creature));
const BITE = "Attack: +4 to hit. Hit: 7 (2d4 + 2) piercing damage. The target makes a DC 11 Strength saving throw.";
const HOUND: Creature = { ...FIGURES, attacks: FIGURES.attacks!.map((attack) => ({ ...attack, text: BITE })) };
const notes = [{ name: "Attack", text: "Bites on command: +2 to hit, and a DC 30 Wisdom saving throw." }];
const WRITERS: Record<string, (block: StatBlock) => string> = {
  foundry: (block) => JSON.stringify(foundryActor(block)),
  statblock: fantasyStatblock,
  homebrewery,
  markdown: markdownStatBlock,
};

describe.each(Object.entries(WRITERS))("%s", (format, write) => {
  const readBack = (creature: Creature) => readCreatures([{ name: "x", text: write({ creature, notes }) }]).creatures;
  // Foundry works out passive Perception itself, and has no place for a remark on a sense.
  // It words resistances in its own way, and has no place for the name of an armour.
  const comparable = (creature: Creature) => {
    const { resistances, immunities, vulnerabilities } = essenceOf(creature);
    const foundry = { senses: "", armor: "", resistances, immunities, vulnerabilities };
    return { ...creature, source: "", ...(format === "foundry" && foundry) };
  };

  test("every built-in creature reads back the same, text and all", () => {
    for (const creature of [HOUND, ...BESTIARY.filter(({ name }) => !WITHOUT_TEXT.includes(name))])
      expect.soft(readBack(creature).map(comparable), creature.name).toEqual([comparable(creature)]);
  });

  test("what is unknown stays unknown", () => {
    const keys = Object.keys(HOUND).filter((key) => key !== "name");
    fc.assert(
      fc.property(fc.subarray(keys), (missing) => {
        const creature = Object.fromEntries(
          Object.entries(HOUND).filter(([key]) => !missing.includes(key)),
        ) as Creature;
        expect(readBack(creature).map(comparable)).toEqual([comparable(creature)]);
      }),
    );
  });

  test.each([
    "=cmd()",
    "<b>",
    "*x*",
    "a | b",
    "[[x]]",
    "}} # _y_",
    "```",
    "A &amp; B",
    "- 1: two",
    "Beast",
    "Legacy",
    "42",
  ])("the name %s stays text", (name) => expect(readBack({ ...HOUND, name })[0]?.name).toBe(name));
});

test("a Foundry actor has the ids, flat bonuses and stamp that its import needs", () => {
  const actor: any = foundryActor({ creature: HOUND, notes: [{ name: "<i>", text: "[[/r 1d6]]" }] });
  const bite = actor.items.at(-1);
  for (const [key, activity] of Object.entries<any>(bite.system.activities)) expect(activity._id).toBe(key);
  for (const id of [bite._id, ...Object.keys(bite.system.activities)]) expect(id).toMatch(/^[a-zA-Z\d]{16}$/);
  expect(Object.values<any>(bite.system.activities)[0].attack).toEqual({ flat: true, bonus: "4" });
  expect(actor.system.skills.ste.value).toBe(2);
  expect(actor.system.details.biography.value).not.toMatch(/<i>|\[\[/);
  expect(actor._stats.coreVersion).toBe("12.331");
});
