import { Catalog, capitalised, field, fold } from "../../../kit.ts";
import { type Trainability, type Traits, traitFields } from "../state.ts";

type Species = Traits & { name: string };

// The source gives each group's trainability. Willpower, Perception and Body are our placeholders.
// biome-ignore format: a table
const TABLE: [name: string, level: Trainability, willpower: number, perception: number, body: number, gift?: "scent" | "hands"][] = [
  ["Dog", "medium", 2, 4, 2, "scent"],
  ["Wolf", "medium", 3, 4, 4, "scent"],
  ["Fox", "medium", 2, 4, 1, "scent"],
  ["Bear", "medium", 3, 4, 9, "scent"],
  ["Horse", "medium", 2, 3, 7],
  ["Hell hound", "high", 4, 4, 4, "scent"],
  ["Dolphin", "high", 3, 5, 5],
  ["Monkey", "high", 2, 4, 1, "hands"],
  ["Ape", "high", 3, 4, 6, "hands"],
  ["Hawk", "low", 3, 5, 1],
  ["Falcon", "low", 3, 5, 1],
  ["Eagle", "low", 3, 5, 2],
  ["Owl", "low", 3, 5, 1],
  ["Crow", "low", 2, 4, 1],
  ["Raven", "low", 2, 4, 1],
  ["Parrot", "low", 2, 3, 1],
  ["Pigeon", "low", 1, 3, 1],
  ["Cow", "low", 2, 2, 8],
  ["Camel", "low", 3, 2, 8],
  ["Deer", "low", 2, 4, 4],
  ["Goat", "low", 3, 3, 3],
  ["Sheep", "low", 1, 2, 3],
  ["Mouse", "none", 1, 3, 1],
  ["Rat", "none", 1, 3, 1],
  ["Rabbit", "none", 1, 3, 1],
  ["Snake", "none", 2, 3, 1],
  ["Fish", "none", 1, 2, 1],
  ["Beetle", "none", 1, 1, 1],
];

export function trainabilityText(trainability: Trainability): string {
  return `${trainability === "none" ? "No" : capitalised(trainability)} trainability`;
}

export const species = new Catalog<Species>({
  id: "species",
  label: "Species",
  public: "built-in",
  credit: "Trainability follows the source's examples. Willpower, Perception and Body are our placeholders.",
  fields: { name: field.name(), ...traitFields },
  builtIn: () =>
    TABLE.map(([name, trainability, willpower, perception, body, gift]) => {
      return { name, trainability, willpower, perception, body, scent: gift === "scent", hands: gift === "hands" };
    }),
  describe({ trainability, willpower, scent, hands }) {
    const gifts = `${scent ? " · tracks by scent" : ""}${hands ? " · can hold a weapon" : ""}`;
    return {
      note: `${trainabilityText(trainability)} · Willpower ${willpower}${gifts}`,
      barred: trainability === "none",
    };
  },
});

/** Only ever a suggestion: the wolf, for a dire wolf. */
export function speciesLike(kind: string, all: readonly Species[]): Species | undefined {
  return all.find(({ name }) => ` ${fold(kind)}`.endsWith(` ${fold(name)}`));
}
