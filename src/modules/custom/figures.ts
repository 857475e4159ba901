import { type Animal, type FigureRules, fold, type Need, numberIn, SIZES, type World } from "../../kit.ts";
import { supplyNamed } from "./lists.ts";
import { type Custom, hp, type Row, type Template } from "./state.ts";

// Some names mean something to the rest of Menagerie: the card shows them, and journeys, aging and sales use them.

/** An animal, or a template in its place. */
type Holder = { custom: Pick<Template, "hp" | "figures"> };

function figureCalled({ custom }: Holder, name: RegExp): Row<"figures"> | undefined {
  return custom.figures.find((one) => name.test(fold(one.name)));
}

const textOf = (animal: Holder, name: RegExp): string | undefined => figureCalled(animal, name)?.value;

function amountOf(animal: Animal<Custom>, name: RegExp): number | undefined {
  const amount = numberIn(textOf(animal, name)?.replace(/(?<=\d),(?=\d{3})/g, ""));
  return amount !== undefined && amount > 0 ? amount : undefined;
}

function defenceOf(animal: Holder): { label: string; value: number } | undefined {
  const { name = "", value = "" } = figureCalled(animal, /^(ac|armou?r( class)?|defen[cs]e)$/) ?? {};
  // Old-school blocks put the ascending figure in brackets, and that is the one which a roll must reach.
  const reach = numberIn(/\[(\d+)\]/.exec(value)?.[1] ?? value);
  return reach === undefined ? undefined : { label: / class$/i.test(name) ? "AC" : name, value: reach };
}

/** A template's figures as the inputs of a game that keeps its own, as the old-school breeds do. */
export function inputsFrom(custom: Template): { hp?: number; defense?: number; morale?: number } {
  const morale = /^(?:[2-9]|1[0-2])$/.exec(textOf({ custom }, /^morale$/) ?? "")?.[0];
  const { label, value } = defenceOf({ custom }) ?? {};
  // An armour class under 10 with nothing in brackets is a descending one.
  const defense = label === "AC" && value !== undefined && value < 10 ? 19 - value : value;
  return { hp: custom.hp, defense, morale: numberIn(morale) };
}

/** The text of a special ability may speak of others' noses. */
const tellsOfScent = ({ name, value }: Row<"figures">): boolean =>
  /\bscent\b/i.test(/\((?:Ex|Su|Sp)\)$/.test(name) ? name : value);

const rules: FigureRules<Custom, Animal<Custom>> = {
  // Whichever hit points the Edit form sets are those that count.
  health: ({ custom }, { ruleset }, soFar) =>
    ruleset.editing.animal.fields.hp === hp ? (custom.hp ?? soFar) : (soFar ?? custom.hp),
  defence: (animal, _, soFar) => soFar ?? defenceOf(animal),
  speed: (animal, _, soFar) => soFar ?? textOf(animal, /^(speed|move|movement|mv)$/),
  size: (animal, _, soFar) => soFar ?? SIZES.find((size) => size === fold(textOf(animal, /^size$/) ?? "")),
  creatureType: (animal, _, soFar) => soFar ?? textOf(animal, /^type$/)?.toLowerCase(),
  keenSmell: (animal, _, soFar) => soFar ?? (animal.custom.figures.some(tellsOfScent) || undefined),
  capacity: (animal, _, soFar) => soFar ?? amountOf(animal, /^(carries|capacity)$/),
  pace: (animal, _, soFar) => soFar ?? amountOf(animal, /^(pace|miles a day)$/),
  lifespan: (animal, _, soFar) => soFar ?? amountOf(animal, /^lifespan$/),
  value: (animal, _, soFar) => soFar ?? amountOf(animal, /^(price|value)$/),
};

type Rule = (animal: Animal<Custom>, world: World<Custom>, soFar: unknown) => unknown;

/** An earlier module may ask about an animal that is being added, which has no part here yet. */
export const figures = Object.fromEntries(
  Object.entries(rules as Record<string, Rule>).map(([name, rule]): [string, Rule] => [
    name,
    (animal, world, soFar) => (animal.custom ? rule(animal, world, soFar) : soFar),
  ]),
) as typeof rules;

/** A supply that has left with its rules is no longer eaten. */
export function upkeep({ custom }: Animal<Custom>, world: World<Custom>): Need[] {
  return custom.upkeep.flatMap(({ name, cost = "0", amount }): Need | [] => {
    if (amount === undefined) return { fee: name, coins: cost };
    const supply = supplyNamed(name, world);
    return supply ? { supply: supply.name, amount } : [];
  });
}
