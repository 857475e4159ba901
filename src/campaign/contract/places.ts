import { approximately, type Exact } from "../../basics/exact.ts";
import { number } from "../../basics/words.ts";
import { Catalog } from "./catalog.ts";
import { field } from "./fields.ts";

const ROUTINES = { party: "With the party", stabled: "Stabled", pasture: "At pasture" } as const;

export interface Place {
  name: string;
  /** Only animals with the party draw on its stores and join its scenes; the rest have their feed bought. */
  routine: keyof typeof ROUTINES;
  /** For each animal, each day. */
  fee: Exact;
  /** Thirds of the day's fodder that grazing covers. */
  grazing: number;
  /** The party's own property. */
  owned: boolean;
}

export const WITH_THE_PARTY: Place = { name: "With the party", routine: "party", fee: "0", grazing: 0, owned: false };

export const places = new Catalog<Place>({
  id: "place",
  label: "Places",
  public: "all",
  fields: {
    name: field.name(),
    routine: field.choice("Routine", ROUTINES).or("stabled"),
    fee: field.amount("Fee a day for each animal").or(0),
    grazing: field.integer("Grazing", { min: 0, max: 3 }).or(0).help("Thirds of the day's fodder that it covers."),
    owned: field.flag("Owned by the party"),
  },
  builtIn: () => [
    WITH_THE_PARTY,
    { name: "Stables", routine: "stabled", fee: "0", grazing: 0, owned: false },
    { name: "Pasture", routine: "pasture", fee: "0", grazing: 3, owned: false },
    { name: "Own property", routine: "stabled", fee: "0", grazing: 0, owned: true },
  ],
  describe: ({ routine, fee, grazing, owned }) => ({
    note: [
      routine === "party" ? "Eats from the stores" : "Feed is bought",
      grazing > 0 && `grazing covers ${grazing === 3 ? "all" : `${grazing}/3 of the`} fodder`,
      fee !== "0" && `a fee of ${number(approximately(fee), 4)} a day`,
      owned && "owned by the party",
    ]
      .filter(Boolean)
      .join(" · "),
  }),
});
