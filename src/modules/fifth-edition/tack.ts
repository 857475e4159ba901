import {
  type Animal,
  type Card,
  DRAUGHT,
  type Equipment,
  type Figures,
  gearOf,
  isInUse,
  number,
  type Rules,
  referenceCard,
  tableOf,
} from "../../kit.ts";
import { hasTrait, modifierOf } from "./figures.ts";
import type { FifthEdition } from "./state.ts";

const ANY = Number.POSITIVE_INFINITY;

/** A person's armour: its name, price, weight and class, and the most that Dexterity adds. */
export const ARMOUR = [
  ["Padded", 5, 8, 11, ANY],
  ["Leather", 10, 10, 11, ANY],
  ["Studded leather", 45, 13, 12, ANY],
  ["Hide", 10, 12, 12, 2],
  ["Chain shirt", 50, 20, 13, 2],
  ["Scale mail", 50, 45, 14, 2],
  ["Breastplate", 400, 20, 14, 2],
  ["Half plate", 750, 40, 15, 2],
  ["Ring mail", 30, 40, 14, 0],
  ["Chain mail", 75, 55, 16, 0],
  ["Splint", 200, 60, 17, 0],
  ["Plate", 1_500, 65, 18, 0],
] as const;

/** It costs four times what the armour does, and weighs twice as much. A thicker hide still counts. */
function barding([name, price, weight, base, mostDex]: (typeof ARMOUR)[number]): Equipment<FifthEdition> {
  return {
    name: `${name} barding`,
    kind: "barding",
    price: 4 * price,
    weight: 2 * weight,
    protects: ({ fifthEdition: { creature } }, _, bare) =>
      Math.max(bare, base + (mostDex && Math.min(mostDex, modifierOf(creature.dex ?? 10)))),
  };
}

const PACK_SADDLE = "Pack saddle";

export const EQUIPMENT: Equipment<FifthEdition>[] = [
  { name: "Riding saddle", kind: "saddle", price: 10, weight: 25 },
  { name: "Military saddle", kind: "saddle", price: 20, weight: 30 },
  { name: "Exotic saddle", kind: "saddle", price: 60, weight: 40 },
  { name: PACK_SADDLE, kind: "saddle", price: 5, weight: 15 },
  { name: "Saddlebags", kind: "saddle", price: 4, weight: 8 },
  { name: "Bit and bridle", kind: "saddle", price: 2, weight: 1 },
  { name: "Cart", kind: "cart", price: 15, weight: 200 },
  { name: "Wagon", kind: "cart", price: 35, weight: 400 },
  { name: "Carriage", kind: "cart", price: 100, weight: 600 },
  { name: "Chariot", kind: "cart", price: 250, weight: 100 },
  { name: "Sled", kind: "cart", price: 20, weight: 300 },
  ...ARMOUR.map(barding),
  { name: "Hempen rope", price: 1, weight: 10 },
  { name: "Silk rope", price: 10, weight: 5 },
  { name: "Tent", price: 2, weight: 20 },
];

const RIDING_SADDLES = new Set(EQUIPMENT.slice(0, 3).map(({ name }) => name));

/** By what it wears, and failing that by its build. */
export function roleOf(animal: Animal<FifthEdition>): Figures["role"] | undefined {
  const { creature } = animal.fifthEdition;
  const tack = gearOf(animal).filter(isInUse);
  if (tack.some(({ name }) => RIDING_SADDLES.has(name))) return "mount";
  if (tack.some(({ name, kind }) => name === PACK_SADDLE || kind === "cart")) return "pack";
  if (creature.size === "tiny" || creature.size === "small")
    return creature.speeds?.some(({ mode }) => mode === "fly") ? "flier" : "walker";
  return hasTrait(creature, /beast of burden/i) ? "pack" : undefined;
}

export function tackReference(rules: Rules<FifthEdition>): Card {
  const classes = new Map(
    ARMOUR.map(([name, , , base, most]) => [
      `${name} barding`,
      `${base}${most ? " + Dex" : ""}${most === 2 ? ", to 2" : ""}`,
    ]),
  );
  const rows = EQUIPMENT.map(({ name, price, weight }) => [
    name,
    rules.money(price),
    number(weight),
    classes.get(name) ?? "",
  ]);
  const text = `An animal draws ${DRAUGHT} times what it can carry, the vehicle included, and a team adds its strength together. A military saddle gives advantage on staying mounted; a swimming or flying mount needs an exotic one.`;
  const table = tableOf(["Gear", "Price", "Pounds", "Armor class"], rows);
  return referenceCard("Saddles, barding and carts", [text, table], { order: 11 });
}
