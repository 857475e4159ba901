import { capitalised } from "../../basics/words.ts";
import { Catalog } from "../../campaign/contract/catalog.ts";
import { field } from "../../campaign/contract/fields.ts";
import { TRAINABILITIES, type Trainability, type Traits } from "./shape.ts";

export type Species = Traits & { name: string };

export const USUAL_RATING = 3;

export const traitFields = {
  trainability: field.choice("Trainability", TRAINABILITIES),
  willpower: field.integer("Willpower", { min: 1, max: 30 }).help("It resists the order to attack."),
  perception: field.integer("Perception dice", { min: 1, max: 30 }),
  scent: field.flag("Tracks by scent"),
  hands: field.flag("Can hold a weapon"),
};

// The source gives each group's trainability. Willpower and Perception are our placeholders.
const TABLE: [
  name: string,
  trainability: Trainability,
  willpower: number,
  perception: number,
  gift?: "scent" | "hands",
][] = [
  ["Dog", "medium", 2, 4, "scent"],
  ["Wolf", "medium", 3, 4, "scent"],
  ["Fox", "medium", 2, 4, "scent"],
  ["Bear", "medium", 3, 4, "scent"],
  ["Horse", "medium", 2, 3],
  ["Hell hound", "high", 4, 4, "scent"],
  ["Dolphin", "high", 3, 5],
  ["Monkey", "high", 2, 4, "hands"],
  ["Ape", "high", 3, 4, "hands"],
  ["Hawk", "low", 3, 5],
  ["Falcon", "low", 3, 5],
  ["Eagle", "low", 3, 5],
  ["Owl", "low", 3, 5],
  ["Crow", "low", 2, 4],
  ["Raven", "low", 2, 4],
  ["Parrot", "low", 2, 3],
  ["Pigeon", "low", 1, 3],
  ["Cow", "low", 2, 2],
  ["Camel", "low", 3, 2],
  ["Deer", "low", 2, 4],
  ["Goat", "low", 3, 3],
  ["Sheep", "low", 1, 2],
  ["Mouse", "none", 1, 3],
  ["Rat", "none", 1, 3],
  ["Rabbit", "none", 1, 3],
  ["Snake", "none", 2, 3],
  ["Fish", "none", 1, 2],
  ["Beetle", "none", 1, 1],
];

export const species = new Catalog<Species>({
  id: "species",
  label: "Species",
  public: "built-in",
  credit: "Trainability follows the source's examples. Willpower and Perception are our placeholders.",
  fields: {
    name: field.name(),
    ...traitFields,
    willpower: traitFields.willpower.or(USUAL_RATING),
    perception: traitFields.perception.or(USUAL_RATING),
  },
  builtIn: () =>
    TABLE.map(([name, trainability, willpower, perception, gift]) => ({
      name,
      trainability,
      willpower,
      perception,
      scent: gift === "scent",
      hands: gift === "hands",
    })),
  describe: ({ trainability, willpower, scent, hands }) => ({
    note: [
      trainabilityText(trainability),
      `Willpower ${willpower}`,
      scent && "tracks by scent",
      hands && "can hold a weapon",
    ]
      .filter(Boolean)
      .join(" · "),
    barred: trainability === "none",
  }),
});

export const APTITUDES: Record<Trainability, string> = {
  none: "Learns nothing",
  low: "A weak guard and worker",
  medium: "A ready learner",
  high: "Thinks problems through",
};

export function trainabilityText(trainability: Trainability): string {
  return `${trainability === "none" ? "No" : capitalised(trainability)} trainability`;
}
