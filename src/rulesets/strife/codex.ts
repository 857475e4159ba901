import { Catalog } from "../../campaign/contract/catalog.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { methodNames, methodsField } from "./methods.ts";

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gigantic"] as const;
export type Size = (typeof SIZES)[number];

export const sizeField = field.choice("Size", SIZES);
export const threatField = field.integer("Threat", { min: 0, max: 100 });
export const resolveField = field.integer("Resolve", { min: 0, max: 1_000 });

/** What the Codex says of a species. An animal takes a copy when it is added. */
export const figureFields = {
  threat: threatField,
  resolve: resolveField,
  methods: methodsField,
  stock: field.choice("Stock", { wild: "Wild", domestic: "Domestic, docile or hand-reared" }).or("wild"),
  intellect: field.integer("Intellect", { min: 0, max: 1_000 }).or(2).advanced(),
  size: sizeField.or("medium").advanced(),
  temper: field.choice("After a failed taming", { flee: "It flees", attack: "It attacks" }).or("flee").advanced(),
  type: field
    .choice("Type", { beast: "Beast", "fey-beast": "Fey Beast", other: "Something else" })
    .or("beast")
    .advanced(),
  untameable: field.flag("Cannot be tamed").advanced(),
  mount: field.flag("A mount for a rider of any size").advanced(),
  willing: field.flag("Takes a rider willingly").advanced(),
};

export type Figures = Values<typeof figureFields>;

/** For an animal that is in no Codex, where the GM gives no figure. */
export const ORDINARY: Figures = {
  threat: 1,
  resolve: 8,
  methods: ["force", "dominance", "will", "affection", "insight", "cunning"],
  stock: "wild",
  intellect: 2,
  size: "medium",
  temper: "flee",
  type: "beast",
  untameable: false,
  mount: false,
  willing: false,
};

interface Species extends Figures {
  name: string;
  note?: string;
}

const THREAT_ONLY = "Threat from the source; the rest is our example";
const OURS = "Our example";

const STARTERS: (Partial<Species> & { name: string })[] = [
  { name: "Warg", threat: 2, methods: ["force"], size: "large", intellect: 4, temper: "attack", note: THREAT_ONLY },
  { name: "Hunting dog", resolve: 6, methods: ["affection", "dominance"], stock: "domestic", note: THREAT_ONLY },
  { name: "Horse", resolve: 7, methods: ["will", "affection"], stock: "domestic", size: "large", note: OURS },
  { name: "Hawk", threat: 0, resolve: 9, methods: ["insight", "cunning"], size: "tiny", note: OURS },
  { name: "Bear", threat: 4, resolve: 10, methods: ["dominance"], size: "large", temper: "attack", note: OURS },
  { name: "Fey stag", threat: 3, methods: ["insight"], type: "fey-beast", size: "large", intellect: 7, note: OURS },
];

/** The GM's own: a player who could read it would know every method. */
export const codex = new Catalog<Species>({
  id: "species",
  label: "Codex",
  credit: "The starter entries are our examples. The source gives only the Threat of the warg and the hunting dog.",
  fields: { name: field.name(), ...figureFields, note: field.text("Note").optional().advanced() },
  builtIn: () => STARTERS.map((starter) => ({ ...ORDINARY, ...starter })),
  describe: ({ threat, resolve, methods, untameable, type, note }) => ({
    note: [`Threat ${threat}`, `Resolve ${resolve}`, untameable ? "cannot be tamed" : methodNames(methods), note]
      .filter(Boolean)
      .join(" · "),
    barred: untameable || type === "other" || undefined,
  }),
});
