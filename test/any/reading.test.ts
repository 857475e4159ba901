import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reader } from "../../src/modules/custom/formats/read.ts";
import { bring } from "../formats/importing.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";
import { any, told } from "./support.ts";

const read = (text: string) => reader.read([{ name: "paste", text }], {}, new Game(any).world());

/** Each creature as its name, hit points and attacks. */
const outline = (text: string) =>
  read(text).creatures.map((entry) => {
    const { name, hp, attacks } = reader.report(entry) as any;
    return [name, hp, ...attacks.map((one: any) => `${one.name} ${one.bonus} ${one.damage[0].dice}`)].join(", ");
  });

const GOAT =
  "AC 6 [13], HD 1+1 (5hp), Att 1 × butt (1d4 + knockdown) or 2 × hoof (1d2), THAC0 18 [+1], MV 150' (50'), SV D12 W13 P14 B15 S16 (1), ML 6, AL Neutral, XP 15, NA 0 (2d6), TT None";

const PATHFINDER = `FEN STALKER CR 2
XP 600
N Large magical beast
Init +3; Senses darkvision 60 ft., scent; Perception +7
DEFENSE
AC 15, touch 12, flat-footed 12 (+3 Dex, +3 natural, –1 size)
hp 22 (3d10+6)
Fort +5, Ref +6, Will –1
OFFENSE
Speed 30 ft., swim 20 ft.
Melee bite +5 (1d8+3/19–20 plus grab),
2 claws +5 (1d4+3)
STATISTICS
Str 17, Dex 16, Con 14, Int 1, Wis 7, Cha 5
Base Atk +3; CMB +7; CMD 20
Skills Perception +7, Stealth +4 (+8 in reeds); Racial Modifiers +4 Stealth`;

const THIRD = `Ridge Pony
Medium Animal
Hit Dice: 2d8+2 (11 hp)
Initiative: +1
Speed: 40 ft. (8 squares)
Armor Class: 13 (+1 Dex, +2 natural), touch 11, flat-footed 12
Base Attack/Grapple: +1/+2
Attack: Hoof –3 melee (1d3*)
Full Attack: 2 hooves –3 melee (1d3*) and bite +0 melee (1d2)
Special Qualities: Low-light vision, scent
Saves: Fort +4, Ref +4, Will +0
Abilities: Str 13, Dex 13, Con 12, Int 2, Wis 11, Cha 4
Skills: Listen +5, Spot +5
Challenge Rating: 1/4`;

describe("an old-school line", () => {
  test.each([
    [`Crag Goat\n${GOAT}`, "Crag Goat, 5, Butt 1 1d4, Hoof 1 1d2"],
    [`**Crag Goat:** ${GOAT}`, "Crag Goat, 5, Butt 1 1d4, Hoof 1 1d2"],
    [
      `CRAG GOAT\nSure-footed beasts of the high passes.\n${GOAT.replace(", THAC0", ",\nTHAC0")}`,
      "Crag Goat, 5, Butt 1 1d4, Hoof 1 1d2",
    ],
    [
      "Lynx: HD 3; AC 6[13]; Atk 2 claws (1d3), 1 bite (1d6); Move 15; Save 14; AL N; CL/XP 3/60; Special: None.",
      "Lynx, 13, Claws 3 1d3, Bite 3 1d6",
    ],
    [
      "Stoat: AC 13, HD 1d4 HP*, #At 2 claws/1 bite, Dam 1d2/1d2/1d4 + disease, Mv 40', Sv F1, Ml 8",
      "Stoat, 2, Claws 0 1d2, Bite 0 1d4",
    ],
    ["War dog (AC 6; MV 12; HD 2+2; hp 12; #AT 1; D 2-8)", "War dog, 12, Attack 2 2d4"],
    [
      "Owl\nArmour Class 8 [11]\nHit Dice ½ (2hp)\nAttacks 1 × talons (1d2)\nTHAC0 19 [0]\nMorale 7",
      "Owl, 2, Talons 0 1d2",
    ],
  ])("%s", (text, expected) => expect(outline(text)).toEqual([expected]));

  test("several come in at once", () => expect(outline(`Goat\n${GOAT}\nKid\n${GOAT}`)).toHaveLength(2));

  test("it becomes a template, whose saves and morale can be rolled", async () => {
    const game = new Game(any);
    await bring(game, `Crag Goat\n${GOAT}`);
    game.do("add-animal", { name: "Nan", template: "crag goat" });
    const rolled = (name: string, dice: string) => told(game.do("make-roll", { animal: "Nan", name }, { dice }));
    expect([rolled("Breath save", "14"), rolled("Morale", "3,3"), rolled("Butt", "9,4")]).toEqual([
      "Nan rolls Breath save: a failure.",
      "Nan rolls Morale: a success.",
      "Nan rolls Butt: 10 to hit, 4 damage.",
    ]);
    expect((await bring(game, `Crag Goat\n${GOAT}`)).summary).toMatch(/already there/);
  });
});

describe("a 3.5 or Pathfinder block", () => {
  test("gives its attacks", () =>
    expect(outline(`${PATHFINDER}\n\n${THIRD}`)).toEqual([
      "Fen Stalker, 22, Bite 5 1d8+3, Claws 5 1d4+3",
      "Ridge Pony, 11, Hooves -3 1d3, Bite 0 1d2",
    ]));

  test("gives its figures, saves and skills", () => {
    const [stalker, pony] = read(`${PATHFINDER}\n\n${THIRD}`).creatures.map(reader.report) as any[];
    expect(stalker).toMatchObject({ ac: 15, cr: 2, hitDice: 3, int: 1, str: 17, size: "large", type: "magical beast" });
    expect(pony).toMatchObject({ ac: 13, cr: 0.25, hitDice: 2, int: 2, cha: 4 });
    expect(stalker.rolls.slice(2).map(({ name, roll }: any) => `${name} ${roll}`)).toEqual([
      ...["Fortitude d20+5", "Reflex d20+6", "Will d20-1", "Initiative d20+3", "Combat maneuver d20+7"],
      ...["Perception d20+7", "Stealth d20+4"],
    ]);
  });

  test.each([
    ["swarm (2d6 plus poison)", "Swarm null 2d6"],
    ["composite longbow (+4 Str bonus) +5/+0 (1d8+4/×3)", "Composite longbow 5 1d8+4"],
    ["bite+7 (1d8)", "Bite 7 1d8"],
  ])("reads the attack %s", (attack, expected) =>
    expect(outline(PATHFINDER.replace(/Melee.*\n.*/, `Melee ${attack}`))).toEqual([`Fen Stalker, 22, ${expected}`]),
  );

  test("side by side in columns, each is read", () => {
    const [name, nature, ...rows] = THIRD.split("\n");
    const table = [
      `\t${name}\tWar Pony`,
      `\t${nature}\t${nature}`,
      ...rows.map((row) => row.replace(/: (.*)/, ":\t$1\t$1")),
    ];
    expect(outline(table.join("\n").replace(/\(11 hp\)$/m, "(13 hp)")).map((one) => one.split(", ", 2))).toEqual([
      ["Ridge Pony", "11"],
      ["War Pony", "13"],
    ]);
  });

  test("tells Handle Animal its Intelligence, its scent and that it is no animal", async () => {
    const game = new Game(await loadRuleset("handle-animal"));
    await bring(game, PATHFINDER);
    game.do("add-handler", { name: "Rowan" });
    game.do("add-animal", { name: "Mire", template: "Fen Stalker" });
    expect(game.record("Mire").handleAnimal).toMatchObject({ scent: true, notAnimal: true });
    expect(() => game.do("train", { animal: "Mire", purpose: "Guarding" })).toThrow(/can hold 3 tricks/);
  });
});

test("a fifth-edition block is refused, and not misread", () => {
  const { creatures, problems } = read(
    "Wolf\nMedium beast, unaligned\nArmor Class 13\nHit Points 11 (2d8 + 2)\nSpeed 40 ft.",
  );
  expect([creatures, problems]).toEqual([[], [expect.stringContaining("No creature was found")]]);
});

test("a damaged block gives creatures or problems, never a crash", async () => {
  const cut = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", "(", ")", "\n", "9999", "-", "d", "\t", ",", "/"));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(`Goat\n${GOAT}`, PATHFINDER, THIRD),
      fc.array(cut, { maxLength: 6 }),
      async (whole, cuts) => {
        const text = cuts.reduce(
          (sofar, [at, length, put]) =>
            sofar.slice(0, at % sofar.length) + put + sofar.slice((at % sofar.length) + length),
          whole,
        );
        const game = new Game(any);
        const { rows, problems } = await bring(game, text);
        expect(rows.length + problems.length).toBeGreaterThan(0);
        for (const { name } of rows.filter(({ kind }) => kind === "template")) {
          game.do("add-animal", { template: name });
          expect(JSON.stringify(game.standing())).not.toMatch(/undefined|NaN/);
        }
      },
    ),
    { numRuns: 150 },
  );
});

describe("special abilities are kept", () => {
  const figuresOf = (text: string) =>
    read(text).creatures.map((one: any) => Object.fromEntries(one.figures.map((row: any) => [row.name, row.value])));

  test("from Pathfinder's layout, with its defences", () => {
    const abilities = "SPECIAL ABILITIES\nDrag Under (Ex) It pulls a held foe\nbeneath the mire.\nReek (Su) Foes gag.";
    const [stalker] = figuresOf(
      `${PATHFINDER.replace("OFFENSE", "DR 5/silver; Immune poison\nOFFENSE")}\n${abilities}`,
    );
    expect(stalker).toMatchObject({
      Defences: "DR 5/silver; Immune poison",
      "Drag Under (Ex)": "It pulls a held foe beneath the mire.",
      "Reek (Su)": "Foes gag.",
    });
  });

  test("from 3.5's, without the next creature's name", () =>
    expect(
      figuresOf(`${THIRD}\nCombat\nShy (Ex): It bolts from fire.\n${THIRD}`).map((one) => one["Shy (Ex)"]),
    ).toEqual(["It bolts from fire.", undefined]));

  test("from under an old-school line", () => {
    const [goat, kid] = figuresOf(
      `Goat\n${GOAT}\n▶ Climb: Any cliff,\nat full speed.\n- Herd: One in four.\nKid: ${GOAT}`,
    );
    expect([goat.Climb, goat.Herd, kid.Climb]).toEqual(["Any cliff, at full speed.", "One in four.", undefined]);
  });

  test("and one that speaks of scent gives it none", async () => {
    const game = new Game(await loadRuleset("handle-animal"));
    await bring(game, `${THIRD.replace(", scent", "")}\nMusk (Ex): Creatures with scent shun it.`);
    game.do("add-animal", { name: "Pong", template: "Ridge Pony" });
    expect(game.record("Pong").handleAnimal.scent).toBe(false);
  });
});

describe("beside the old-school breeds, a pasted block's figures stand", () => {
  async function stable() {
    const game = new Game(await loadRuleset("osr", ["custom"]));
    await bring(game, `Crag Goat\n${GOAT}`);
    const figures = () => (["health", "defence"] as const).map((name) => game.world().figure(game.record("Nan"), name));
    return { game, figures };
  }

  test.each([
    [{ template: "Crag Goat" }, 5],
    [{ kind: "Crag Goat" }, 5],
    [{ template: "Crag Goat", hp: 8 }, 8],
  ])("for an animal added with %j", async (input, hp) => {
    const { game, figures } = await stable();
    game.do("add-animal", { name: "Nan", ...input });
    expect(figures()).toMatchObject([hp, { value: 13 }]);
  });

  test("with a descending armour class turned round", async () => {
    const { game, figures } = await stable();
    await bring(game, "War dog (AC 6; MV 12; HD 2+2; hp 12; #AT 1; D 2-8)");
    game.do("add-animal", { name: "Nan", template: "War dog" });
    expect(figures()).toMatchObject([12, { value: 13 }]);
  });

  test("when it is applied later", async () => {
    const { game, figures } = await stable();
    game.do("add-animal", { name: "Nan", breed: "Donkey", hp: 14 });
    game.do("apply-template", { animal: "Nan", template: "Crag Goat" });
    expect(figures()).toMatchObject([5, { value: 13 }]);
  });
});
