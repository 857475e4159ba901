import type { ModuleListing, RulesetListing } from "../campaign/contract/ruleset.ts";

// The only place outside their own folders that names the modules.

export const TRAINING = { role: "training", optional: true };

/** Each comes after those that it needs. */
export const MODULES = {
  "fifth-edition": {
    name: "Fifth edition",
    summary: "Creatures with fifth-edition stat blocks, and the SRD's bestiary.",
    exports: ["foundry", "statblock", "homebrewery"],
    importFlags: {
      alignment: { flag: "--alignment <text>", help: "give every creature this alignment, where the file's is false" },
    },
    load: async () => (await import("../modules/fifth-edition/index.ts")).fifthEdition,
  },
  valenor: {
    name: "Valenor's taming and tricks",
    summary: "Tame a beast week by week, then teach it tricks.",
    ...TRAINING,
    needs: ["fifth-edition"],
    importFlags: { trainableOnly: { flag: "--trainable", help: "leave out creatures that cannot be trained" } },
    load: async () => (await import("../modules/valenor/index.ts")).valenor,
  },
  strife: {
    name: "Strife's taming and control",
    summary: "Six methods, taming by the hour, and control rolls for whole packs.",
    ...TRAINING,
    load: async () => (await import("../modules/strife/index.ts")).strife,
  },
  shadowrun: {
    name: "Shadowrun's training",
    summary: "Reactions, tricks and tasks, taught with dice pools.",
    ...TRAINING,
    load: async () => (await import("../modules/shadowrun/index.ts")).shadowrun,
  },
  ninja: {
    name: "Ninja's Obedience",
    summary: "Commands cost Stamina, and Odds & Evens trains a pet.",
    ...TRAINING,
    load: async () => (await import("../modules/ninja/index.ts")).ninja,
  },
  aging: {
    name: "Aging",
    summary: "Birthdays, and a yearly save once an animal is old.",
    optional: true,
    load: async () => (await import("../modules/aging/index.ts")).aging,
  },
  journeys: {
    name: "Journeys",
    summary: "Days on the road, with loads and provisions.",
    optional: true,
    load: async () => (await import("../modules/journeys/index.ts")).journeys,
  },
  breeds: {
    name: "Old-school breeds",
    summary: "A market of horses, dogs and birds, with masters and Morale.",
    role: TRAINING.role,
    needs: ["aging", "journeys"],
    load: async () => (await import("../modules/breeds/index.ts")).breeds,
  },
  chases: {
    name: "Chases",
    summary: "Running, sprinting and fatigue, round by round.",
    needs: ["breeds"],
    load: async () => (await import("../modules/chases/index.ts")).chases,
  },
  custom: {
    name: "Your own figures",
    summary: "Figures, tracks, rolls and upkeep that you make up, for one animal or a kind.",
    optional: true,
    load: async () => (await import("../modules/custom/index.ts")).custom,
  },
  "handle-animal": {
    name: "The Handle Animal skill",
    summary: "Tricks, purposes and rearing, as in 3.5 and Pathfinder.",
    ...TRAINING,
    load: async () => (await import("../modules/handle-animal/index.ts")).handleAnimal,
  },
  clocks: {
    name: "Clocks",
    summary: "Your own taming or training: so many successes before so many failures.",
    optional: true,
    load: async () => (await import("../modules/clocks/index.ts")).clocks,
  },
} as const satisfies Record<string, ModuleListing>;

export const RULESETS = {
  valenor: {
    name: "Scourged Lands of Valenor",
    summary: "Tame fifth-edition beasts week by week, and teach them tricks.",
    coin: "gp",
    modules: ["fifth-edition", "valenor"],
    example: async () => (await import("./examples/valenor.ts")).example,
  },
  strife: {
    name: "Realm of Strife",
    summary: "Tame, train and control beasts by six methods, with d12 roll-offs.",
    coin: "gp",
    modules: ["strife"],
    example: async () => (await import("./examples/strife.ts")).example,
  },
  shadowrun: {
    name: "Shadowrun",
    summary: "Teach reactions, tricks and tasks with pools of six-sided dice.",
    coin: "nuyen",
    modules: ["shadowrun"],
    example: async () => (await import("./examples/shadowrun.ts")).example,
  },
  osr: {
    name: "Horses, Dogs and Falcons",
    summary: "Old-school horses, dogs and birds: a market, aging, journeys and chases.",
    coin: "sp",
    modules: ["aging", "journeys", "breeds", "chases"],
    example: async () => (await import("./examples/osr.ts")).example,
  },
  ninja: {
    name: "Ninja vs. Samurai",
    summary: "Pets commanded with Stamina and trained by Odds & Evens.",
    coin: "mon",
    modules: ["ninja"],
    example: async () => (await import("./examples/ninja.ts")).example,
  },
  "5e": {
    name: "Fifth edition",
    summary: "Companions with stat blocks, and any one way of training them.",
    coin: "gp",
    modules: ["fifth-edition"],
    example: async () => (await import("./examples/5e.ts")).example,
  },
  "handle-animal": {
    name: "Pathfinder or 3.5",
    summary: "The Handle Animal skill: tricks, purposes and rearing, with pasted stat blocks.",
    coin: "gp",
    modules: ["custom", "handle-animal"],
    example: async () => (await import("./examples/handle-animal.ts")).example,
  },
  any: {
    name: "Any game",
    summary: "A name is enough. Add your own figures, tracks, rolls and clocks.",
    coin: "gp",
    modules: ["custom", "clocks"],
    example: async () => (await import("./examples/any.ts")).example,
  },
} as const satisfies Record<string, RulesetListing>;

export type RulesetId = keyof typeof RULESETS;
export type ModuleId = keyof typeof MODULES;

/** For an import's dry run with no campaign: these read stat blocks, and say which creatures can be trained. */
export const DRY_RUN_RULESET: RulesetId = "valenor";

export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];
