import type { Creature } from "../../src/modules/fifth-edition/creature.ts";

/** One invented animal, as each format would hold it. */
export const HOUND: Creature = {
  name: "Moor Hound",
  size: "medium",
  type: "beast",
  cr: 0.25,
  hitDice: 2,
  str: 13,
  dex: 14,
  con: 12,
  int: 3,
  wis: 12,
  cha: 6,
  languages: "none",
  alignment: "unaligned",
  ac: 13,
  hp: 11,
  speeds: [
    { mode: "walk", feet: 40 },
    { mode: "swim", feet: 20 },
  ],
  skills: [
    { skill: "perception", bonus: 3 },
    { skill: "stealth", bonus: 6 },
  ],
  saves: [{ ability: "dex", bonus: 4 }],
  senses: "darkvision 60 ft., passive Perception 13",
  traits: [{ name: "Nose for Peat" }],
  attacks: [{ name: "Bite", bonus: 4, damage: "2d4+2", damageType: "piercing", saveDc: 11, saveAbility: "str" }],
};

const RIDER = "It drags the target down unless that makes a DC 11 Strength saving throw.";
const BITE = `Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 7 (2d4 + 2) piercing damage. ${RIDER}`;
const SCORES = { strength: 13, dexterity: 14, constitution: 12, intelligence: 3, wisdom: 12, charisma: 6 };
const SHORT = { str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 6 };
const TRAITS = [{ name: "Nose for Peat", desc: "It smells firm ground." }];
const ACTIONS = [
  { name: "Multiattack", desc: "It bites twice." },
  { name: "Bite", desc: BITE },
];
const FLAT = {
  name: "Moor Hound",
  size: "Medium",
  type: "Beast",
  alignment: "unaligned",
  hit_points: 11,
  hit_dice: "2d8+2",
};
const prefixed = (prefix: string, values: object) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));

export const FIFTH_DATABASE = {
  ...FLAT,
  ...SCORES,
  armor_class: [{ type: "natural", value: 13 }],
  speed: { walk: "40 ft.", swim: "20 ft." },
  proficiencies: [
    { value: 4, proficiency: { name: "Saving Throw: DEX" } },
    { value: 3, proficiency: { name: "Skill: Perception" } },
    { value: 6, proficiency: { name: "Skill: Stealth" } },
  ],
  senses: { darkvision: "60 ft.", passive_perception: 13 },
  languages: "",
  challenge_rating: 0.25,
  special_abilities: TRAITS,
  actions: ACTIONS,
};

const OPEN5E = { ...FLAT, ...SCORES, armor_class: 13, challenge_rating: "1/4", languages: "", senses: HOUND.senses };

export const V2_FIXTURES = {
  "Creature.json": [
    {
      model: "api_v2.creature",
      pk: "hound",
      fields: {
        ...FLAT,
        ...prefixed("ability_score_", SCORES),
        armor_class: 13,
        challenge_rating: "0.250",
        languages: [],
        languages_desc: "",
        walk: 40,
        swim: 20,
        fly: null,
        darkvision_range: 60,
        passive_perception: 13,
        saving_throw_strength: 1,
        saving_throw_dexterity: 4,
        skill_bonus_perception: 3,
        skill_bonus_stealth: 6,
        skill_bonus_arcana: null,
      },
    },
  ],
  "CreatureAction.json": ACTIONS.map((fields) => ({
    model: "api_v2.creatureaction",
    fields: { ...fields, parent: "hound" },
  })),
  "CreatureTrait.json": TRAITS.map((fields) => ({
    model: "api_v2.creaturetrait",
    fields: { ...fields, parent: "hound" },
  })),
};

const ACTOR = {
  abilities: Object.fromEntries(
    Object.entries(SHORT).map(([key, value]) => [key, { value, proficient: +(key === "dex") }]),
  ),
  attributes: {
    ac: { calc: "natural", flat: 13 },
    hp: { max: 11, formula: "2d8 + 2" },
    movement: { walk: 40, swim: 20, fly: 0 },
    senses: { darkvision: 60 },
  },
  details: { cr: 0.25, alignment: "Unaligned", type: { value: "beast", swarm: "" } },
  traits: { size: "med", languages: { value: [], custom: "" } },
  skills: { prc: { value: 1 }, ste: { value: 2 }, per: { value: 0 } },
};
const ACTION = { activation: { type: "action" } };

const STRUCTURED: Record<string, unknown> = {
  "5e-database": [FIFTH_DATABASE],
  "Open5e v1": {
    results: [
      {
        ...OPEN5E,
        dexterity_save: 4,
        wisdom_save: null,
        speed: { walk: 40, swim: 20 },
        skills: { perception: 3, stealth: 6 },
        special_abilities: TRAITS,
        actions: ACTIONS,
      },
    ],
  },
  "Open5e v1 (fixture)": [
    {
      model: "api.monster",
      pk: "hound",
      fields: {
        ...OPEN5E,
        dexterity_save: 4,
        speed_json: '{"walk": 40, "swim": 20}',
        skills_json: '{"perception": 3, "stealth": 6}',
        special_abilities_json: JSON.stringify(TRAITS),
        actions_json: JSON.stringify(ACTIONS),
        bonus_actions_json: "null",
      },
    },
  ],
  "Open5e v2": {
    ...FLAT,
    size: { key: "medium" },
    type: { key: "beast" },
    ability_scores: SCORES,
    modifiers: {},
    armor_class: 13,
    challenge_rating: 0.25,
    languages: { as_string: "", data: [] },
    speed: { unit: "feet", walk: 40, swim: 20 },
    skill_bonuses: { arcana: 0, perception: 3, stealth: 6 },
    saving_throws: { strength: 0, dexterity: 4 },
    darkvision_range: 60,
    passive_perception: 13,
    traits: TRAITS,
    actions: ACTIONS,
  },
  "Foundry VTT (activities)": {
    name: "Moor Hound",
    type: "npc",
    system: ACTOR,
    items: [
      { name: "Nose for Peat", type: "feat", system: { activities: {} } },
      {
        name: "Bite",
        type: "weapon",
        system: {
          type: { value: "natural" },
          description: { value: "[[/attack extended]]" },
          damage: { base: { number: 2, denomination: 4, types: ["piercing"] } },
          activities: {
            a: { ...ACTION, type: "attack", attack: { ability: "" }, damage: { includeBase: true, parts: [] } },
            b: { ...ACTION, type: "save", save: { ability: ["str"], dc: { calculation: "str" } } },
          },
        },
      },
    ],
  },
  "Foundry VTT (before activities)": {
    name: "Moor Hound",
    type: "npc",
    data: ACTOR,
    items: [
      { name: "Nose for Peat", type: "feat", data: { activation: { type: "" } } },
      {
        name: "Bite",
        type: "weapon",
        data: {
          ...ACTION,
          actionType: "mwak",
          ability: "dex",
          proficient: true,
          damage: { parts: [["2d4 + @mod", "piercing"]] },
          save: { ability: "str", dc: 11, scaling: "flat" },
        },
      },
    ],
  },
  "5etools": {
    monster: [
      {
        name: "Moor Hound",
        ...SHORT,
        size: ["M", "S"],
        type: { type: "beast", tags: ["hound"] },
        alignment: ["U"],
        ac: [{ ac: 13, from: ["natural armor"] }],
        hp: { average: 11, formula: "2d8 + 2" },
        speed: { walk: 40, swim: { number: 20, condition: "(in bogs)" } },
        save: { dex: "+4" },
        skill: { perception: "+3", stealth: "+6" },
        senses: ["{@sense darkvision} 60 ft."],
        passive: 13,
        cr: { cr: "1/4", lair: "1" },
        trait: [{ name: "Nose for Peat", entries: ["It smells firm ground."] }],
        action: [
          {
            name: "Bite",
            entries: ["{@atkr m} {@hit 4}. {@h}7 ({@damage 2d4 + 2}) Piercing damage. {@actSave str} {@dc 11}."],
          },
        ],
      },
    ],
  },
  "Improved Initiative": {
    "Creatures.abc": JSON.stringify({
      Name: "Moor Hound",
      Type: "Medium beast, unaligned",
      HP: { Value: 11, Notes: "(2d8+2)" },
      AC: { Value: 13 },
      Speed: ["walk 40 ft.", "swim 20 ft."],
      Abilities: { Str: 13, Dex: 14, Con: 12, Int: 3, Wis: 12, Cha: 6 },
      Saves: [{ Name: "Dex", Modifier: 4 }],
      Skills: [
        { Name: "Perception", Modifier: 3 },
        { Name: "Stealth", Modifier: 6 },
      ],
      Senses: ["darkvision 60 ft.", "passive Perception 13"],
      Languages: [],
      Challenge: "1/4",
      Traits: [{ Name: "Nose for Peat", Content: "" }],
      Actions: [{ Name: "Bite", Content: BITE }],
    }),
  },
  "Tetra-cube": {
    name: "Moor Hound",
    size: "medium",
    type: "beast",
    alignment: "unaligned",
    ...Object.fromEntries(Object.entries(SHORT).map(([key, value]) => [`${key}Points`, value])),
    hitDice: "2",
    hpText: "4 (1d8)",
    customHP: false,
    armorName: "natural armor",
    natArmorBonus: 1,
    shieldBonus: 0,
    speed: "40",
    swimSpeed: "20",
    flySpeed: 0,
    darkvision: "60",
    cr: "1/4",
    sthrows: [{ name: "dex" }],
    skills: [
      { name: "perception", stat: "wis" },
      { name: "stealth", stat: "dex", note: " (ex)" },
    ],
    languages: [],
    abilities: TRAITS,
    actions: [
      {
        name: "Bite",
        desc: "_Melee Weapon Attack:_ [DEX ATK] to hit. _Hit:_ [DEX 2D4] piercing damage, and a DC [STR SAVE] Strength saving throw.",
      },
    ],
  },
  "JSON or YAML records": [
    {
      Name: "Moor Hound",
      meta: "Medium beast, unaligned",
      "Armor Class": "13 (Natural Armor)",
      "Hit Points": "11 (2d8 + 2)",
      Speed: "40 ft., swim 20 ft.",
      stats: SHORT,
      "Saving Throws": "DEX +4",
      Skills: "Perception +3, Stealth +6",
      Senses: HOUND.senses,
      Languages: "--",
      Challenge: "1/4 (50 XP)",
      Traits: "<p><em><strong>Nose for Peat.</strong></em> It smells firm ground.</p>",
      Actions: `<p><em><strong>Bite.</strong></em> ${BITE}</p>`,
    },
  ],
};

export const TEXT_2014 = `Moor Hound
Medium beast, unaligned
Armor Class13 (natural armor)
Hit
Points 11 (2d8 + 2)
Speed 40 ft., swim 20 ft.
STR DEX CON INT WIS CHA
13 (+1) 14 (+2) 12 (+1) 3 (−4) 12 (+1) 6 (−2)
Saving Throws Dex +4
SkillsPerception +3, Stealth +6
Senses darkvision 60 ft., passive
Perception 13
Languages-
Challenge 1/4 (50 XP)
Nose for Peat.It smells firm ground.
Actions
Multiattack. It bites twice.
Bite.Melee Weapon Attack:
+4 to hit, reach 5 ft., one target.
Hit: 7 (2d4 + 2) pier-
cing damage.
${RIDER}
`;

const MARKDOWN = `## Moor Hound
*Medium beast, unaligned*
___
- **Armor Class** 13
- **Hit Points** 11 (\`2d8 + 2\`)
- **Speed** 40 ft., swim 20 ft.

|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|13 (+1)|14 (+2)|12 (+1)|3 (-4)|12 (+1)|6 (-2)|

- **Saving Throws** Dex +4
- **Skills** [Perception](skills.md#Perception) +3, [[skills|Stealth]] +6
- **Senses** darkvision 60 ft., passive Perception 13
- **Languages** &mdash;
- **Challenge** 1/4 (50 XP)

***Nose for Peat***. It smells firm ground.

### Actions
***Bite.*** ${BITE}
`;

export const STATBLOCK = `name: Moor Hound
image: [[Hound.png]]
size: Medium
type: beast
alignment: unaligned
ac: !!int "13"
hp: 11
hit_dice: 2d8 + -2
speed: 40 ft., swim 20 ft.
stats: [13, 14, 12, 3, 12, 6]
saves:
  - dexterity: 4
skillsaves:
  - perception: 3
  - { name: "[[skills#Stealth|Stealth]]", desc: "+6" }
senses: darkvision 60 ft., passive Perception 13
languages:
cr: 1/4
traits:
  - name: Nose for Peat
actions:
  - name: Bite
    desc: "${BITE}"
`;

export const CSV = `Name,Size,Type,Alignment,AC,HP,Speed,Swim,Str,Dex,Con,Intel,Wis,Cha,Dex_Save,Wis_Save,Skills,Senses,Languages,CR,Traits,Actions
Moor Hound,Medium,Beast,Unaligned,13,11 (2d8+2),40,20,13,14,12,3 (-4),12,6,4,0,"Perception +3, Stealth +6","${HOUND.senses}",NA,0.25,Nose for Peat,"Bite. ${BITE}"
`;

/** By the format's name, with the variant in brackets. */
export const SAMPLES: Record<string, string> = {
  ...Object.fromEntries(Object.entries(STRUCTURED).map(([format, data]) => [format, JSON.stringify(data, null, 2)])),
  "Text (2014)": TEXT_2014,
  "Text (a token to a line)": TEXT_2014.replace(/STR DEX.*\n.*/, () =>
    Object.entries(SHORT)
      .map(([key, value]) => `${key.toUpperCase()}\n${value}\n(+0)`)
      .join("\n"),
  ).replace("Challenge ", "Challenge\n"),
  "Text (on one line)": TEXT_2014.replace("-\ncing", "cing")
    .replaceAll("\n", " ")
    .replace("Peat.It", "Peat. It")
    .replace("Bite.Melee", "Bite. Melee"),
  "Text (with a badge under the name)": TEXT_2014.replace("\n", "\nLegacy\n"),
  "Text (2024)": `Moor Hound

Medium or Small Beast, Unaligned
AC 13 Initiative +2 (12) HP 11 (2d8 + 2) Speed 40 ft., Swim 20 ft.

353 System Reference Document 5.2.1

MOD SAVE
Str 13 +1 +1 Int 3 -4 -4
MOD SAVE
Dex 14 +2 +4 Wis 12 +1 +1
Con 12 +1 +1 Cha 6 -2 -2
Skills Perception +3, Stealth +6 Senses darkvision 60 ft., Passive Perception 13 Languages None CR 1/4 (XP 50; PB +2)
Traits
Nose for Peat. It smells firm ground.
Actions
Bite. Melee Attack Roll: +4, reach 5 ft. 7 (2d4 + 2) Piercing damage. Strength Saving Throw: DC 11.
`,
  Markdown: `# Beasts of the moor\n\nSmall birds, large herds and worse live here.\n\n${MARKDOWN}\n## Lore\n\n***Omen.*** Make a DC 20 Wisdom saving throw.\n`,
  "Markdown (HTML table)": MARKDOWN.replace(
    /\|STR.*\n.*\n.*/,
    Object.entries(SHORT)
      .map(([key, value]) => `<tr><td><b>${key}</b></td>\n<td>${value}</td></tr>`)
      .join("\n"),
  ),
  "Markdown (named in its front matter)": MARKDOWN.replace(
    "## Moor Hound",
    "---\ntitle: Moor Hound\nlayout: beast\n---",
  ),
  "Markdown (named beside its size)": MARKDOWN.replace("## Moor Hound\n", "**Moor Hound** "),
  "Homebrewery (legacy)": MARKDOWN.replace(/^/gm, "> "),
  "Homebrewery (V3)": `{{monster,frame\n${MARKDOWN.replace(/^- (\*\*.*?\*\*)/gm, "$1 ::")}}}`,
  "Obsidian admonition": `---\ntags: [beast]\n---\n\`\`\`ad-statblock\n${MARKDOWN.replace("## ", "title: ").replace("\n", "\n![](hound.png#token)\n")}\`\`\``,
  "Fantasy Statblocks (twice)": `---\n${STATBLOCK}---\n\n\`\`\`statblock\n${STATBLOCK}\`\`\``,
  "Fantasy Statblocks (front matter)": `---\n${STATBLOCK}---\n\n\`\`\`statblock\nmonster: Moor Hound\n\`\`\``,
  "Fantasy Statblocks (bare YAML)": STATBLOCK,
  CSV,
};
