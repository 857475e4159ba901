import { approximately, exact } from "../../basics/exact.ts";
import { count, listed, signed } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import { button, type Card } from "../../campaign/contract/sheet.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { PARTY } from "../../campaign/state/records.ts";
import { rangeOf } from "../../dice/notation.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Solution, Solver, Spread } from "../../odds/process.ts";
import { rollHp } from "./animals.ts";
import { type Breed, breeds, gainsText, specialsOf } from "./breeds.ts";
import { age, HP } from "./inputs.ts";
import { thresholdsOf } from "./load.ts";
import { milesOf } from "./marching.ts";
import { kit, OPENLY, type Osr } from "./shape.ts";
import { rationsOf, totalOf } from "./upkeep.ts";

const FAMILIES = { equine: "Equines", dog: "Dogs", bird: "Birds" } as const;

/** Its `spent` is the hit points of one for sale. */
export function hpOdds(breed: Breed, solver: Solver = exactSolver): Solution<"sold"> {
  return solver.once(["sold"], (roller) => {
    roller.spend(rollHp(breed, roller));
    return "sold";
  });
}

export function meanHp(breed: Breed): number {
  return (hpOdds(breed).spent as Spread).mean;
}

export function meanPrice(breed: Breed): number {
  return Math.round(meanHp(breed) * approximately(breed.pricePerHp) * 1e6) / 1e6;
}

const buy = kit.action({
  label: "Buy an animal",
  summary: "Its HP are rolled, and it costs its breed's rate for each.",
  fields: {
    breed: breeds.field("Breed"),
    name: field.name().optional().help("Left empty, it is named after its breed."),
    owner: kit.handler("Owner").optional().help("Left empty, the party."),
    count: field.integer("How many", { min: 1, max: 1_000 }).or(1),
    hp: field.integer("HP", HP).optional().help("Left empty, they are rolled."),
    age: age.optional().advanced(),
    price: field.amount("Price of each (sp)").optional().advanced().help("If it was haggled over."),
  },
  form(world, { breed, hp, price }) {
    if (!breed) return {};
    const at = (points: number): string => world.money(exact(breed.pricePerHp).mul(points));
    const [least, most] = rangeOf(breed.hp);
    const rolled = `from ${at(least)} to ${at(most)}, and ${world.money(meanPrice(breed))} on average`;
    const cost = price ? world.money(price) : hp ? at(hp) : rolled;
    return { public: true, hint: `Each costs ${cost}. The purse holds ${world.money(world.purse)}.` };
  },
  run(play, { breed, owner, ...input }) {
    play.run("add-animal", { ...input, breed: breed.name, owner: owner?.name ?? PARTY, buy: true });
    const { offers = [] } = play.data;
    const taken = offers.findIndex((offer) => offer.breed === breed.name && offer.hp === input.hp);
    if (taken >= 0) play.data.offers = offers.toSpliced(taken, 1);
  },
});

const browse = kit.action({
  label: "See what is for sale",
  summary: "Rolls and prices a few of one breed, so that the party can pick before paying.",
  fields: { breed: breeds.field("Breed"), count: field.integer("How many", { min: 1, max: 20 }).or(3) },
  run(play, { breed, count: many }) {
    const offers = Array.from({ length: many }, () => ({ breed: breed.name, hp: rollHp(breed, play.roller) }));
    play.data.offers = offers;
    const priced = offers.map(({ hp }) => `${hp} HP for ${play.money(exact(breed.pricePerHp).mul(hp))}`);
    play.tell("market", say`${breed.name} for sale: ${listed(priced)}.`, OPENLY);
  },
});

export const marketActions = { buy, browse };

export function defenseText(defense: number, missile: number = defense): string {
  return missile === defense ? `${defense}` : `${defense} (missiles ${missile})`;
}

export function attackText({ attacks }: Breed, bonus: number): string {
  return `${listed(attacks) || "none"}${bonus ? `, ${signed(bonus)}` : ""}`;
}

/** One family's breeds side by side: all but their names. */
export function breedTable(
  family: Breed["family"],
  rules: Rules<Osr>,
): { columns: string[]; rows: { breed: Breed; cells: (string | number)[] }[] } {
  const rides = family === "equine";
  const rows = rules
    .entries(breeds)
    .filter((breed) => breed.family === family)
    .map((breed) => ({
      breed,
      cells: [
        breed.hp,
        approximately(breed.pricePerHp),
        thresholdsOf(breed.encumbrance).join("/"),
        attackText(breed, breed.attack),
        ...(rides
          ? [defenseText(breed.defense, breed.missile)]
          : [`${breed.defense}/${breed.missile ?? breed.defense}`]),
        breed.morale,
        breed.run,
        ...(rides
          ? [milesOf(breed, rules.rulings).join("/"), approximately(breed.fodder), approximately(breed.water)]
          : [gainsText(breed)]),
      ],
    }));
  const fighting = ["Attack", rides ? "Defense" : "Defense, melee/missile", "Morale"];
  const speed = family === "bird" ? "Fly (ft)" : "Run (ft)";
  const last = rides ? ["Miles a Watch", "Fodder", "Water"] : ["Each level"];
  return { columns: ["HP", "sp/HP", "Load", ...fighting, speed, ...last], rows };
}

function familyCard(family: Breed["family"], world: World<Osr>): Card {
  const { columns, rows } = breedTable(family, world);
  const items = rows.map(({ breed, cells }) => ({
    cells: [
      breed.name,
      meanPrice(breed),
      totalOf("price", rationsOf(breed, world.rulings), world.rulings).valueOf(),
      ...cells,
    ],
    button: button("Buy", "buy", { breed: breed.name }, { form: true }),
  }));
  const specials = rows.flatMap(({ breed }) =>
    specialsOf(breed).map((special) => ({ label: `${breed.name}: ${special}` })),
  );
  return {
    title: FAMILIES[family],
    subtitle:
      family === "equine" ? "Prices in sp. Load and miles go from the lightest band to the heaviest" : "Prices in sp",
    wide: true,
    public: true,
    blocks: [
      { type: "table", columns: ["Breed", "Mean price", "Keep a day", ...columns], items },
      { type: "chips", items: specials },
    ],
  };
}

export function marketCards(world: World<Osr>): Card[] {
  const offers = (world.data.offers ?? []).flatMap(({ breed: name, hp }) => {
    const breed = world.entry(breeds, name);
    if (!breed) return [];
    const cells = [name, hp, world.money(exact(breed.pricePerHp).mul(hp))];
    return [{ cells, button: button("Buy this one", "buy", { breed: name, hp }, { form: true }) }];
  });
  const stalls: Card = {
    title: "At the stalls",
    subtitle: `${count(world.entries(breeds).length, "breed")} · the purse holds ${world.money(world.purse)}`,
    wide: true,
    public: true,
    blocks: [
      { type: "text", text: "An animal is priced by its hit points. Buy one unseen, or roll a few and pick." },
      { type: "table", columns: ["For sale", "HP", "Price"], items: offers },
      {
        type: "buttons",
        items: [
          button("Buy an animal", "buy", {}, { form: true, primary: true }),
          button("See what is for sale", "browse", {}, { form: true }),
          button("Stock the stores", "buy-supplies", {}, { form: true }),
        ],
      },
    ],
  };
  return [stalls, ...(Object.keys(FAMILIES) as Breed["family"][]).map((family) => familyCard(family, world))];
}
