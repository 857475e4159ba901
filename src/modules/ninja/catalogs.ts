import { Catalog, count, type Entry, field, slug, titled, type Values } from "../../kit.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, eachAttribute } from "./attributes.ts";

/** Whether an entry is one of our stand-ins, and not the GM's own. */
export function isOurs<E extends Entry>(catalog: Catalog<E>, entry: E): boolean {
  return catalog.builtIn.get(slug(entry.name)) === entry;
}

const speciesFields = {
  name: field.name(),
  ...eachAttribute((name) => field.dice(`${titled(name)} dice`).or(ATTRIBUTES[name].dice)),
  carePerDay: field.amount("Care per day").or(0).help("What its keep costs its owner."),
};

type Species = Values<typeof speciesFields>;

// biome-ignore format: a table
const PLACEHOLDER_SPECIES = [
  // name    HEA       STA      DEF      MOV       CAR       STE      STR      AWA      OBD
  ["Dog",    "2d6+8",  "1d4+1", "1d6",   "2d6+4",  "1d6+2",  "1d6",   "1d6+1", "1d6+3", "1d4+2"],
  ["Cat",    "1d6+4",  "1d4",   "1d6+2", "2d6+2",  "1d2",    "1d6+4", "1d2",   "1d6+3", "2d6+6"],
  ["Horse",  "4d6+16", "1d4+2", "1d4",   "2d6+12", "4d6+40", "1d2",   "2d6+4", "1d6",   "1d6+4"],
  ["Hawk",   "1d4+4",  "1d4+1", "1d6+3", "3d6+12", "1d2",    "1d6+1", "1d2",   "1d6+6", "2d6+3"],
  ["Monkey", "2d4+4",  "1d4+1", "1d6+2", "2d6+2",  "1d4",    "1d6+2", "1d4",   "1d6+2", "2d4+3"],
  ["Wolf",   "3d6+8",  "1d4+2", "1d6+1", "2d6+6",  "1d6+3",  "1d6+2", "1d6+3", "1d6+4", "3d6+4"],
] as const;

export const species: Catalog<Species> = new Catalog<Species>({
  id: "species",
  label: "Species",
  fields: speciesFields,
  builtIn: () =>
    PLACEHOLDER_SPECIES.map(([name, ...dice]) => ({
      name,
      ...eachAttribute((attribute) => dice[ATTRIBUTE_NAMES.indexOf(attribute)] as string),
      carePerDay: "0",
    })),
  describe: (kind) => ({
    note: `Health ${kind.health} · Obedience ${kind.obedience}${isOurs(species, kind) ? " · our placeholder" : ""}`,
  }),
  public: "built-in",
});

const skillFields = {
  name: field.name(),
  cost: field.integer("Cost in Obedience points", { min: 0, max: 1_000 }),
  effect: field.text("What it does", { long: true }).optional(),
};

type Skill = Values<typeof skillFields>;

/** The source breaks off before it lists any skills, so these are only examples for the GM to replace. */
const EXAMPLE_SKILLS: Skill[] = [
  { name: "Fetch", cost: 2, effect: "Brings back a small thing that its owner points out." },
  { name: "Stand watch", cost: 3, effect: "Keeps its place and gives warning of strangers." },
  { name: "Distract", cost: 4, effect: "Draws a guard's eye while its owner slips past." },
  { name: "Carry a message", cost: 5, effect: "Takes a note to a person or place that it knows." },
];

export const skills: Catalog<Skill> = new Catalog<Skill>({
  id: "skill",
  label: "Skills",
  fields: skillFields,
  builtIn: () => EXAMPLE_SKILLS,
  describe: (skill) => ({ note: `${count(skill.cost, "point")}${isOurs(skills, skill) ? " · our example" : ""}` }),
  public: "all",
});
