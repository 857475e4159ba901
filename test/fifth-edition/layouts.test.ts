import { describe, expect, test } from "vitest";
import { readCreatures } from "../../src/modules/fifth-edition/formats/read/read.ts";

const read = (text: string) => readCreatures([{ name: "file", text }]);
const only = (text: string) => {
  const { creatures, problems } = read(text);
  expect(problems).toEqual([]);
  expect(creatures).toHaveLength(1);
  return creatures[0]!;
};

const OTTER = {
  name: "Reed Otter",
  size: "small",
  type: "beast",
  alignment: "unaligned",
  ac: 13,
  hp: 13,
  hitDice: 3,
  cr: 0.5,
  int: 4,
  wis: 13,
  cha: 9,
  languages: "none",
  speeds: [
    { mode: "walk", feet: 20 },
    { mode: "swim", feet: 40 },
  ],
  traits: [{ name: "Slick Fur" }],
  attacks: [{ name: "Nip", bonus: 5, damage: "1d4+3", damageType: "piercing" }],
};
const NIP = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) piercing damage.";
const SCORES = "STR DEX CON INT WIS CHA\n7 (-2) 16 (+3) 12 (+1) 4 (-3) 13 (+1) 9 (-1)";
const PLAIN = `Reed Otter
Small beast, unaligned
Armor Class 13
Hit Points 13 (3d6 + 3)
Speed 20 ft., swim 40 ft.
${SCORES}
Senses passive Perception 11
Languages —
Challenge 1/2 (100 XP)
Slick Fur. It slips out of any hold.
Actions
Nip. ${NIP}`;
const LABELS = /^(Armor Class|Hit Points|Speed|Senses|Languages|Challenge) /gm;
const FEATURES = /^(Slick Fur|Nip)\. /gm;

describe("a stat block in other hands", () => {
  test.each(
    Object.entries({
      "labels that end in a full stop": PLAIN.replace(LABELS, "**$1.** "),
      "bold names with colons": PLAIN.replace(LABELS, "- **$1:** ").replace(FEATURES, "- **$1:** "),
      "each label and name on a line of its own": PLAIN.replace(LABELS, "$1\n").replace(FEATURES, "$1.\n"),
      "an empty Languages line before another fact": PLAIN.replace("Languages —", "Languages:\nEnvironment: marsh"),
      "a labelled fact under the title": PLAIN.replace("Reed Otter", "# Reed Otter\n- French: Loutre"),
      "scores before the armour class": PLAIN.replace(`${SCORES}\n`, "").replace("Armor", `${SCORES}\nArmour`),
      "a row for each score": PLAIN.replace(
        SCORES,
        "|Stat|Score|Mod|Save|\n|Str|7|-2|-2|\n|Dex|16|+3|+3|\n|Con|12|+1|+1|\n|Int|4|-3|-3|\n|Wis|13|+1|+1|\n|Cha|9|-1|-1|",
      ),
      "dashes between the scores": PLAIN.replace(
        SCORES,
        "STR 7 (-2) – DEX 16 (+3) – CON 12 (+1) – INT 4 (-3) – WIS 13 (+1) – CHA 9 (-1)",
      ),
      "a half written as one sign": PLAIN.replace("1/2", "½"),
      "labels in capitals": PLAIN.replace(LABELS, (label) => label.toUpperCase()),
      "labels in lower case": PLAIN.replace(LABELS, (_, label) => `${label.toLowerCase()}: `),
      "the challenge beside the heading": PLAIN.replace("Challenge 1/2 (100 XP)\n", "").replace(
        "unaligned",
        "unaligned CR 1/2",
      ),
      "the challenge under the name": PLAIN.replace("Challenge 1/2 (100 XP)\n", "").replace(
        "Small",
        "Challenge 1/2\nSmall",
      ),
      "a page's footer under the name": PLAIN.replace("Small", "All rights reserved.\nSmall"),
      "a heading that wraps": PLAIN.replace("beast, ", "beast (river weasel),\n"),
      "an empty Languages line before a trait": PLAIN.replace("Languages —\n", "").replace("XP)", "XP)\nLanguages:"),
      "the figures repeated below": `${PLAIN}\nAttributes\nAC\n13\nChallenge Rating\n1/2\nDEX\n16\nHP\n13\nSTR\n7\nWIS\n13`,
      "a table across": PLAIN.replace(
        /Armor.*?40 ft\./s,
        "| AC | HP | Speed |\n|---|---|---|\n| 13 | 13 (3d6 + 3) | 20 ft., swim 40 ft. |",
      ),
      "scores in a bullet": PLAIN.replace("\n7 (", "\n- 7 ("),
      "the scores' names run together": PLAIN.replace("STR DEX CON INT WIS CHA", "STRDEXCONINTWISCHA"),
      "Dice Roller links with text": PLAIN.replace("+5", "`dice:1d20+5|noform|text(+5)`").replace(
        "5 (1d4 + 3)",
        "`dice:1d4+3|avg|text(5)` (`1d4 + 3`)",
      ),
      "Dice Roller links repeated in brackets": PLAIN.replace("+5", "`dice: d20+5` (+5)").replace(
        "5 (1d4",
        "`dice: 1d4+3|avg` (1d4",
      ),
      "a dash after the type": PLAIN.replace("beast, ", "beast – "),
      "a brew with figures in braces": `{{monster,frame\n## ${PLAIN.replace("XP)", "XP) {{bonus **Proficiency Bonus** +2}}")}\n}}`,
      "speeds in metres": PLAIN.replace("20 ft., swim 40 ft.", "6 m, swim 12 m"),
      "speeds with the mode last": PLAIN.replace("20 ft., swim 40 ft.", "20', 40 ft. swimming"),
      "no size line but labelled facts": PLAIN.replace(
        "Reed Otter\nSmall beast, unaligned",
        "# Reed Otter\nSize: Small\nType: Beast\nAlignment: U",
      ),
    }),
  )("%s", (_, text) => {
    expect(only(text)).toMatchObject(OTTER);
  });

  test("a score of 0 costs no other score", () => {
    expect(only(PLAIN.replace("7 (-2)", "0 (-5)"))).toMatchObject({ ...OTTER, str: 0 });
  });

  test("modifiers alone are not taken for scores", () => {
    expect(only(PLAIN.replace(SCORES, "STR DEX CON INT WIS CHA\n-2 +3 +1 -3 0 -1"))).not.toHaveProperty("int");
  });

  test("a line of dashes for the challenge leaves it unknown", () => {
    expect(only(PLAIN.replace("1/2 (100 XP)", "-- (0 XP)"))).not.toHaveProperty("cr");
  });

  test("an attack that runs on from the last is its own", () => {
    expect(only(`${PLAIN} Tail Slap. ${NIP}`).attacks?.map(({ name }) => name)).toEqual(["Nip", "Tail Slap"]);
  });

  test.each([
    ["Hit: 5 (1d4 + 3) magical piercing damage plus 3 (1d6) fire damage.", { damage: "1d4+3", damageType: "piercing" }],
    ["one target, 5 (1d4+3) cold + 4 (1d8) thunder.", { damage: "1d4+3", damageType: "cold" }],
    ["Hit: 1 (1d4 \u00ad 1) Piercing damage.", { damage: "1d4-1" }],
    ["Hit: 1 point of piercing damage.", { damage: "1", damageType: "piercing" }],
    ["Hit: it makes a Strength saving throw (DC 12).", { saveDc: 12, saveAbility: "str" }],
  ])("%s", (wording, attack) => {
    expect(only(PLAIN.replace(/reach.*/, wording)).attacks).toMatchObject([attack]);
  });

  test("a cart with an armour class is no creature", () => {
    const page = `${PLAIN}\n\n# Carts\nThe wheel:\nArmor Class 15\nHit Points 20\nStrength 18 lifts it.`;
    expect(only(page).name).toBe("Reed Otter");
  });
});

describe("Fantasy Statblocks in other hands", () => {
  const note = (lines: string) => `\`\`\`statblock\nname: Reed Otter\nstats: [7, 16, 12, 4, 13, 9]\n${lines}\n\`\`\``;

  test.each([`actions:\n  - [Nip, "${NIP}"]`, `actions:\n  0: { name: Nip, desc: "${NIP}" }`])("%s", (actions) => {
    expect(only(note(actions)).attacks).toMatchObject(OTTER.attacks);
  });

  test("links may stand unquoted, or as the plugin saves them", () => {
    const saved = "<STATBLOCK-WIKI-LINK>rules/Tongues|Aquan<STATBLOCK-WIKI-LINK>";
    const text = note(`spells:\n  - At will: [[Light]], [[Mending]]\ntype: [[Beasts|beast]]\nlanguages: ${saved}`);
    expect(only(text)).toMatchObject({ type: "beast", languages: "Aquan" });
  });

  test("a name or wording may hold a colon without quotes", () => {
    const text = note(`traits:\n  - name: Variant: Tame\n    desc: *Calm*\nactions:\n  - name: Nip\n    desc: ${NIP}`);
    expect(only(text)).toMatchObject({ traits: [{ name: "Variant: Tame" }], attacks: OTTER.attacks });
  });

  test("an apostrophe in a name may be an entity", () => {
    expect(only(note("").replace("Reed Otter", "Miller&#x27;s Otter")).name).toBe("Miller's Otter");
  });

  test("a note with no creature is not blamed for its front matter", () => {
    expect(read("---\ntags: [marsh]\n---\nReeds grow here.\nSo: beware: eels.").problems).toEqual([
      expect.stringContaining("No creature"),
    ]);
  });
});

describe("records in other hands", () => {
  const scores = { str: 7, dex: 16, con: 12, int: 4, wis: 13, cha: 9 };

  test("an early 5etools file, with text where there are now lists", () => {
    const action = [{ name: "Nip", text: [NIP] }];
    const monster = { name: "Reed Otter", size: "S", type: "beast, marsh book", hp: "13 (3d6+3)", passive: 11, action };
    expect(only(JSON.stringify({ monster: [{ ...monster, ...scores, skill: "Stealth +5" }] }))).toMatchObject({
      type: "beast",
      hitDice: 3,
      skills: [{ skill: "stealth", bonus: 5 }],
      attacks: OTTER.attacks,
    });
  });

  test("a record among creatures that is none is reported, and a 5etools vehicle is passed over", () => {
    const otter = { name: "Reed Otter", size: ["S"], ...scores };
    const copy = { name: "Old Otter", _copy: { name: "Otter" } };
    const reading = read(JSON.stringify({ monster: [otter, copy], vehicle: [{ ...otter, name: "Punt" }] }));
    expect(reading.creatures.map(({ name }) => name)).toEqual(["Reed Otter"]);
    expect(reading.problems).toEqual([expect.stringContaining("Old Otter was left out")]);
  });

  test("earlier Open5e v2 gives addresses, numbers its sizes, and may have no place for languages", () => {
    const address = (path: string) => `https://example.org/v2/${path}/`;
    const otter = { name: "Otter", ability_scores: { wisdom: 13 }, modifiers: {} };
    const linked = {
      size: address("sizes/small"),
      type: address("types/beast"),
      languages: [address("languages/aquan")],
    };
    expect(only(JSON.stringify({ ...otter, ...linked }))).toMatchObject({
      size: "small",
      type: "beast",
      languages: "aquan",
    });
    expect(only(JSON.stringify({ ...otter, size: 2 }))).toEqual({
      name: "Otter",
      source: "file",
      size: "small",
      wis: 13,
    });
  });

  test("in a Foundry pack, a later line replaces or deletes an earlier one", () => {
    const actor = (_id: string, name: string, cr: number) => ({
      _id,
      name,
      type: "npc",
      data: { abilities: {}, details: { cr } },
    });
    const rows = [actor("a", "Otter", 1), actor("b", "Eel", 1), actor("a", "Otter", 2), { _id: "b", $$deleted: true }];
    expect(only(rows.map((row) => JSON.stringify(row)).join("\n"))).toMatchObject({ name: "Otter", cr: 2 });
  });

  test.each([
    ["Alignment", "U", { alignment: "unaligned" }],
    ["Alignment", "CE", { alignment: "chaotic evil" }],
    ["Type", "Small beast, unaligned", { size: "small", type: "beast", alignment: "unaligned" }],
    ["Race + alignment", "beast, Neutral", { type: "beast", alignment: "neutral" }],
    ["Size", "Titanic", { size: "gargantuan" }],
    ["Languages", "[em/]", { languages: "none" }],
    ["Speed", "{'swim': 40, 'walk': 20}", { speeds: OTTER.speeds }],
    ["Speed", "20, 40 swim", { speeds: OTTER.speeds }],
    ["Skills", "{'stealth': 5}", { skills: [{ skill: "stealth", bonus: 5 }] }],
  ])("a column %s that reads %s", (header, cell, figures) => {
    expect(only(`Name,CR,${header}\nOtter,1,"${cell}"`)).toMatchObject(figures);
  });

  test("a die without a count leaves the hit dice unknown", () => {
    expect(only("Name,CR,Hit die\nOtter,1,d6")).not.toHaveProperty("hitDice");
  });
});
