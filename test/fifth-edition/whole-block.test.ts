import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { exportFrom } from "../../src/formats/export.ts";
import { creatures } from "../../src/modules/fifth-edition/bestiary.ts";
import { attackOf } from "../../src/modules/fifth-edition/formats/read/attacks.ts";
import { importReport } from "../../src/modules/fifth-edition/formats/read/report.ts";
import { fantasyStatblock } from "../../src/modules/fifth-edition/formats/write/fantasy-statblock.ts";
import { homebrewery } from "../../src/modules/fifth-edition/formats/write/stat-block.ts";
import { bring } from "../formats/importing.ts";
import { SAMPLES } from "../formats/samples.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";
import { NEWT, reading } from "./blocks.ts";

const newt = reading(NEWT).creature;

test("a block keeps every part", () => {
  expect(reading(NEWT)).toMatchObject({ problems: [], mended: [], doubts: [] });
  expect(newt).toMatchObject({
    armor: "natural armor",
    hover: true,
    vulnerabilities: "cold",
    resistances: "acid; bludgeoning, piercing, and slashing from nonmagical attacks",
    immunities: "fire",
    conditionImmunities: "poisoned, prone",
    traits: [{ name: "Ember Skin", text: "It glows in the dark, and warms whoever holds it." }],
    attacks: [
      { name: "Bite", reach: 10, damage: "1d10+3", extraDamage: "2d6 fire", saveDamage: "2d4 poison", half: true },
      { name: "Claw", reach: 5 },
      { name: "Spark", recharge: 5, saveDc: 12, damage: "3d6", condition: "blinded" },
    ],
    multiattack: [
      { attack: "Bite", times: 1 },
      { attack: "Claw", times: 2 },
    ],
    actions: [{ name: "Multiattack" }, { name: "Curl", text: "It rolls into a ball." }],
    bonusActions: [{ name: "Scuttle" }],
    reactions: [{ name: "Flare", text: "When it is hit, it sheds bright light." }],
  });
  expect(importReport(newt)).toMatchObject({
    ac: 14,
    attacks: [{ bonus: 5, damage: [{ dice: "1d10+3" }, { dice: "2d6", type: "fire" }] }, {}, { bonus: null }],
  });
});

test.each(["5e-database", "Open5e v1", "Open5e v2", "5etools", "Tetra-cube", "JSON or YAML records", "Text (2014)"])(
  "%s keeps a trait's text",
  (format) => expect(reading(SAMPLES[format]!).creature.traits?.[0]?.text).toBe("It smells firm ground."),
);

test("the layout of 2024 has both kinds of immunity on one line", () => {
  const text = NEWT.replace(/Damage Immunities.*\n.*/, "Immunities Fire, Poison; Charmed, Prone");
  expect(reading(text).creature).toMatchObject({ immunities: "fire, poison", conditionImmunities: "charmed, prone" });
});

test.each([
  ["18 (3d6 + 8) plus 3 (1d6) poison damage.", { damage: "3d6+8", extraDamage: "1d6 poison" }],
  [
    "5 (1d8 + 1) slashing damage, or 6 (1d10 + 1) slashing damage if used with two hands, plus 3 (1d6) fire damage.",
    { damage: "1d8+1", extraDamage: "1d6 fire" },
  ],
  ["5 (1d6 + 2) slashing damage, plus 2 (1d4) slashing damage if the roll had Advantage.", { extraDamage: undefined }],
  ["The target is grappled. On each turn it takes 7 (2d6) acid damage.", { damage: undefined }],
])("a hit of %s", (hit, figures) => {
  const attack = { damage: undefined, extraDamage: undefined, ...attackOf("Bite", `Attack: +4 to hit. Hit: ${hit}`) };
  expect(attack).toMatchObject(figures);
});

test("a line that wraps before a plus sign is no bullet", () => {
  expect(reading(NEWT.replace("(1d4 + 3)", "(1d4\n+ 3)")).creature).toEqual(newt);
});

test("in a Foundry save's own formula, the modifier counts", () => {
  const actor = SAMPLES["Foundry VTT (activities)"]!.replace(
    '"calculation": "str"',
    '"calculation": "", "formula": "8 + @mod + @prof"',
  );
  expect(reading(actor).creature.attacks?.[0]?.saveDc).toBe(11);
});

describe("figures that follow an owner", () => {
  test.each([
    ["Armor Class 13 + PB (natural armor)", { acFormula: "13 + PB", armor: "natural armor" }],
    ["Armor Class 13 plus your Wisdom modifier", { acFormula: "13 + Wis" }],
    ["Armor Class 10 + 1 per spell level", { acFormula: "10 + spell level" }],
    [
      "Hit Points 5 plus five times your Ranger level (it has a number of Hit Dice [d8s] equal to your Ranger level)",
      { hpFormula: "5 + 5 × level", hitDiceFormula: "level" },
    ],
    ["Hit Points 40 + 10 for each spell level above 4th", { hpFormula: "40 + 10 × spell level - 40" }],
    ["Hit Points 2 + your Intelligence modifier + 5*level", { hpFormula: "2 + Int + 5 × level" }],
    ["Skills Stealth +3 plus PB × 2", { skills: [{ skill: "stealth", bonusFormula: "3 + PB × 2" }] }],
  ])("%s", (line, figures) => {
    const { creature, doubts } = reading(NEWT.replace(new RegExp(`${line.slice(0, 6)}.*`), line));
    expect([creature, doubts]).toMatchObject([figures, []]);
    expect(reading(homebrewery({ creature, notes: [] })).creature).toEqual(creature);
  });

  test.each([
    ["Attack: your spell attack modifier to hit. Hit: 1d8 + 2 + PB slashing damage.", "spell attack", "1d8+2+PB"],
    [
      "Melee Attack Roll: Bonus equals your spell attack modifier, reach 5 ft. Hit: 1d8 + 2 plus your Wisdom modifier Force damage.",
      "spell attack",
      "1d8+2+Wis",
    ],
    ["Attack: +3 plus PB to hit. Hit: 1d6 + the spell's level cold damage.", "3 + PB", "1d6+spell level"],
  ])("%s", (text, bonusFormula, damage) => expect(attackOf("Maul", text)).toMatchObject({ bonusFormula, damage }));

  test("one that cannot be worked out is flagged, and its first number is not taken for it", () => {
    const { creature, doubts } = reading(NEWT.replace(/Hit Points.*/, "Hit Points 1 more than half your maximum"));
    expect([creature.hp, doubts]).toEqual([undefined, [expect.stringContaining("cannot be worked out")]]);
  });
});

describe("the built-in bestiary", () => {
  const named = (name: string) => creatures.builtIn.get(name)!;

  test("agrees with the SRD where its package does not", () => {
    expect(named("giant-wasp").speeds?.map(({ mode }) => mode)).toEqual(["walk", "fly"]);
    expect([named("basilisk").ac, named("bone-devil").cr, named("horned-devil").hp]).toEqual([15, 9, 178]);
    expect(named("gynosphinx").attacks?.[0]?.bonus).toBe(8);
    expect(named("werewolf").skills).toContainEqual({ skill: "stealth", bonus: 3 });
    expect(named("pit-fiend").attacks?.at(-1)?.damage).toBe("3d10+8");
    expect(named("shambling-mound").conditionImmunities).toBe("blinded, deafened, exhaustion");
  });

  test("has text that reaches an export, but never the campaign", async () => {
    const game = new Game(valenor);
    game.do("add-animal", { name: "Ash", creature: "wolf" });
    const { text } = await exportFrom(game.campaign, "homebrewery", { name: "Ash" });
    expect(text).toContain("has advantage");
    expect(JSON.stringify(game.campaign.entries)).not.toContain("has advantage");
  });
});

describe("exports", () => {
  test.each(["foundry", "statblock", "homebrewery", "markdown", "json"])(
    "%s words an attack with its trained bonus, and keeps the rest",
    async (format) => {
      const game = new Game(valenor);
      await bring(game, NEWT.replace("monstrosity", "beast"));
      game.do("add-handler", { name: "Mira", level: 9 });
      game.do("add-animal", { name: "Pip", creature: "Cinder Newt", owner: "Mira", pet: true, tricks: "attack" });
      const { creature } = reading((await exportFrom(game.campaign, format, { name: "Pip" })).text);
      expect(creature).toMatchObject({ traits: newt.traits, reactions: newt.reactions, multiattack: newt.multiattack });
      expect(creature.attacks?.[0]?.text).toBe(newt.attacks![0]!.text!.replace("+5", "+7").replace("DC 11", "DC 13"));
    },
  );

  test("wording that an edit has outdated gives way to the figures", () => {
    const attacks = newt.attacks!.map((attack) => ({ ...attack, damage: "2d12" }));
    const { creature } = reading(homebrewery({ creature: { ...newt, attacks }, notes: [] }));
    expect(creature.attacks).toMatchObject(attacks.map(({ text, ...figures }) => figures));
  });

  test("Fantasy Statblocks gets no two paragraphs with one wording, since it would drop one", () => {
    const attacks = ["Fist", "Rock"].map((name) => ({ name, bonus: 5, damage: "1d6+3" }));
    const note = fantasyStatblock({ creature: { ...newt, attacks }, notes: [] });
    const wordings = parse(note.split("```")[1]!.replace("statblock", "")).actions.map(({ desc }: any) => desc.trim());
    expect(new Set(wordings).size).toBe(wordings.length);
  });

  test("a caret and a star stay text", () => {
    const traits = [{ name: "Sums", text: "It knows 2*3 and 2^3^." }];
    const brew = homebrewery({ creature: { ...newt, traits }, notes: [] });
    expect(brew).toContain("2\\^3\\^");
    expect(reading(brew).creature.traits).toEqual(traits);
    expect(reading(NEWT.replace("It glows", "It glows 2*3 hours")).creature.traits?.[0]?.text).toContain("2*3");
  });
});
