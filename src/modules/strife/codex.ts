import { Catalog, field, type Values } from "../../kit.ts";
import { speciesFields } from "./fields.ts";
import { METHODS, methodNames } from "./rules/methods.ts";

export type SpeciesFigures = Values<typeof speciesFields>;

/** For an animal that is in no Codex, where the GM gives no figure. */
export const ORDINARY: SpeciesFigures = {
  threat: 1,
  resolve: 8,
  methods: METHODS,
  stock: "wild",
  intellect: 2,
  size: "medium",
  temper: "flee",
  type: "beast",
  untameable: false,
  mount: false,
  willing: false,
};

interface Species extends SpeciesFigures {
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
  fields: { name: field.name(), ...speciesFields, note: field.text("Note").optional().advanced() },
  builtIn: () => STARTERS.map((starter) => ({ ...ORDINARY, ...starter })),
  describe: ({ threat, resolve, methods, untameable, type, note }) => ({
    note: [`Threat ${threat}`, `Resolve ${resolve}`, untameable ? "cannot be tamed" : methodNames(methods), note]
      .filter(Boolean)
      .join(" · "),
    barred: untameable || type === "other" || undefined,
  }),
});
