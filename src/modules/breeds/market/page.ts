import {
  approximately,
  block,
  button,
  type Card,
  count,
  listed,
  type Rules,
  SHARED,
  signed,
  type World,
} from "../../../kit.ts";
import { totalOf } from "../../journeys/rations.ts";
import { type Breed, breeds, gainsText, specialsOf } from "../rules/breeds.ts";
import { thresholdsOf } from "../rules/load.ts";
import { milesOf } from "../rules/marching.ts";
import { meanPrice, priceOf } from "../rules/prices.ts";
import { keepOf } from "../rules/rations.ts";
import type { Breeds } from "../state.ts";
import { browse, buy, buyOffer } from "./actions.ts";

const FAMILIES = { equine: "Equines", dog: "Dogs", bird: "Birds" } as const;

export function defenseText(defense: number, missile: number = defense): string {
  return missile === defense ? `${defense}` : `${defense} (missiles ${missile})`;
}

export function attackText({ attacks }: Breed, bonus: number): string {
  return `${listed(attacks) || "none"}${bonus ? `, ${signed(bonus)}` : ""}`;
}

/** One family's breeds side by side: all but their names. */
export interface BreedTable {
  family: Breed["family"];
  title: string;
  columns: string[];
  rows: { breed: Breed; cells: (string | number)[] }[];
}

function breedTable(family: Breed["family"], rules: Rules<Breeds>): BreedTable {
  const rides = family === "equine";
  const cellsOf = (breed: Breed): (string | number)[] => [
    breed.hp,
    approximately(breed.pricePerHp),
    thresholdsOf(breed.encumbrance).join("/"),
    attackText(breed, breed.attack),
    rides ? defenseText(breed.defense, breed.missile) : `${breed.defense}/${breed.missile ?? breed.defense}`,
    breed.morale,
    breed.run,
    ...(rides
      ? [milesOf(breed, rules.rulings).join("/"), approximately(breed.fodder), approximately(breed.water)]
      : [gainsText(breed)]),
  ];
  const fighting = ["Attack", rides ? "Defense" : "Defense, melee/missile", "Morale"];
  const last = rides ? ["Miles a Watch", "Fodder", "Water"] : ["Each level"];
  return {
    family,
    title: FAMILIES[family],
    columns: ["HP", "sp/HP", "Load", ...fighting, family === "bird" ? "Fly (ft)" : "Run (ft)", ...last],
    rows: rules.entries(breeds).flatMap((breed) => (breed.family === family ? { breed, cells: cellsOf(breed) } : [])),
  };
}

export function breedTables(rules: Rules<Breeds>): BreedTable[] {
  return (Object.keys(FAMILIES) as Breed["family"][]).map((family) => breedTable(family, rules));
}

function familyCard({ family, title, columns, rows }: BreedTable, world: World<Breeds>): Card {
  const items = rows.map(({ breed, cells }) => ({
    cells: [breed.name, meanPrice(breed), totalOf("price", keepOf([breed], world.rulings)).valueOf(), ...cells],
    button: button("Buy", buy, { breed: breed.name }, { form: true }),
  }));
  const specials = rows.flatMap(({ breed }) => specialsOf(breed).map((special) => `${breed.name}: ${special}`));
  return {
    title,
    subtitle: `Prices in sp${family === "equine" ? ". Load and miles go from the lightest band to the heaviest" : ""}`,
    wide: true,
    public: true,
    blocks: [
      { type: "table", columns: ["Breed", "Mean price", "Keep a day", ...columns], items },
      block.chips(specials),
    ],
  };
}

export function marketCards(world: World<Breeds>): Card[] {
  const offers = (world.data.breeds.offers ?? []).flatMap(({ breed: name, hp }) => {
    const breed = world.entry(breeds, name);
    if (!breed) return [];
    const cells = [name, hp, world.money(priceOf(breed, hp))];
    return { cells, button: button("Buy this one", buyOffer, { breed: name, hp }, { form: true }) };
  });
  const items = [
    button("Buy an animal", buy, {}, { form: true, primary: true }),
    button("See what is for sale", browse, {}, { form: true }),
    button("Stock the stores", SHARED.buySupplies, {}, { form: true }),
  ];
  const stalls: Card = {
    title: "At the stalls",
    subtitle: `${count(world.entries(breeds).length, "breed")} · the purse holds ${world.money(world.purse)}`,
    wide: true,
    public: true,
    blocks: [
      block.text("An animal is priced by its hit points. Buy one unseen, or roll a few and pick."),
      { type: "table", columns: ["For sale", "HP", "Price"], items: offers },
      block.buttons(items),
    ],
  };
  return [stalls, ...breedTables(world).map((table) => familyCard(table, world))];
}
