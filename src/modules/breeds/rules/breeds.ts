import {
  Catalog,
  Field,
  field,
  type Input,
  Misread,
  NO_NAMES,
  number,
  rangeOf,
  readFields,
  type Values,
} from "../../../kit.ts";

export const MOST_HP = 1_000;

const SCORE = { min: 0, max: 100 };
const BONUS = { min: -20, max: 20 };
const FEET = { min: 0, max: 1_000 };
const RATIONS = { min: 0, max: 1_000 };

type Optional<Value> = Field<Value, number | undefined>;

const bonus = (label: string): Optional<number> => field.integer(label, BONUS).or(0).advanced();
const miles = (label: string): Optional<number | undefined> =>
  field.integer(label, { min: 1, max: 200 }).optional().help("Left empty, it marches as people do.");

function hitDice(): Field<string, string> {
  const dice = field.dice("HP dice");
  return new Field(dice.spec, (raw, lookup) => {
    const text = dice.read(raw, lookup);
    if (rangeOf(text)[1] > MOST_HP) throw new Misread(`must not be able to pass ${number(MOST_HP)}`);
    return text;
  });
}

const fields = {
  name: field.name(),
  family: field
    .choice("Family", { equine: "Equine", dog: "Dog", bird: "Bird" })
    .or("equine")
    .help("It decides what age takes away, and whether it is ridden or flies."),
  pricePerHp: field.amount("Price for each HP (sp)"),
  hp: hitDice(),
  encumbrance: field.integer("Encumbrance (stone)", { min: 1, max: 500 }).help("Its limit is twice this."),
  attacks: field.list(field.dice("Damage"), "Damage of each attack").or("1d6"),
  defense: field.integer("Defense", SCORE).or(10),
  morale: field.integer("Morale", SCORE).or(7),
  run: field.integer("Run or fly (feet a move)", { min: 1, max: FEET.max }).or(60),
  marchLight: miles("Miles a Watch, unencumbered"),
  marchLaden: miles("Miles a Watch, encumbered"),
  marchHeavy: miles("Miles a Watch, overencumbered"),
  fodder: field.amount("Fodder a day", RATIONS).or(0),
  meat: field.amount("Meat a day", RATIONS).or(0),
  water: field.amount("Water a day", RATIONS).or(0),
  saleAge: field.integer("Sold at age", { min: 0, max: 200 }).or(4),
  agingFrom: field.integer("Ages from", { min: 1, max: 200 }).or(20),
  agingStep: field.integer("Years for each −1 against age", { min: 1, max: 10 }).or(2),
  special: field.text("Special").optional(),
  pack: field.flag("A pack animal").help("On a journey it is the first to be loaded, and the last to be ridden."),
  size: field.choice("Size", ["small", "large"]).optional().advanced(),
  weight: field.integer("Weight (stone)", { min: 1, max: 1_000 }).optional().advanced(),
  missile: field.integer("Defense against missiles", SCORE).optional().advanced(),
  attack: bonus("Attack bonus"),
  dive: bonus("Attack bonus when diving"),
  will: bonus("Will bonus"),
  wile: bonus("Wile bonus"),
  swim: field.integer("Swim (feet a minute)", FEET).or(0).advanced(),
  examination: bonus("Examination skill"),
  alert: field.flag("Saves against surprise").advanced(),
  quickToTrain: field.flag("Masters and trains within a month").advanced(),
  valueFactor: field.integer("Each level multiplies its value by", { min: 1, max: 10 }).or(2).advanced(),
  gains: field
    .rows("Gains for each level", {
      figure: field.choice("Figure", {
        hp: "HP",
        attack: "attack",
        defense: "melee Defense",
        missile: "missile Defense",
        morale: "Morale",
        might: "Might",
        will: "Will",
        wile: "Wile",
        run: "ft a move",
        swim: "ft swimming",
        examination: "Examination",
      }),
      by: field.integer("By", { min: 1, max: 100 }).or(1),
    })
    .or([])
    .advanced()
    .help("Such as hp:1,run:2."),
};

export type Breed = Values<typeof fields>;
type Row = Input<typeof fields>;

/** The source's own order: load, then miles a Watch from the heaviest load to the lightest, then fodder and water. */
function equine(
  name: string,
  [pricePerHp, hp]: [number, string],
  encumbrance: number,
  [attacks, defense, morale]: [string, number, number],
  [marchHeavy, marchLaden, marchLight]: [number, number, number],
  run: number,
  [fodder, water]: [number, number],
  more?: Partial<Row>,
): Row {
  const marching = { marchHeavy, marchLaden, marchLight };
  const fighting = { attacks, defense, morale };
  return { name, pricePerHp, hp, encumbrance, ...fighting, ...marching, run, fodder, water, size: "large", ...more };
}

const SHORT_LIVED = { saleAge: 2, agingFrom: 10, agingStep: 1 };

function bird(name: string, hp: string, missile: number, more: Partial<Row>): Row {
  const fighting = { attacks: hp, defense: 15, missile, morale: 6, ...SHORT_LIVED };
  const gains = "defense,missile,attack,run:4";
  return { name, family: "bird", pricePerHp: 10, hp, encumbrance: 1, run: 150, ...fighting, gains, ...more };
}

function dog(name: string, pricePerHp: number, hp: string, defense: number, gains: string, more?: Partial<Row>): Row {
  const body = { encumbrance: 3, run: 50, swim: 30, meat: 1, water: 1, weight: hp === "2d6" ? 8 : 4 };
  return { name, family: "dog", pricePerHp, hp, defense, gains, ...SHORT_LIVED, ...body, ...more };
}

function rows(): Row[] {
  const longEars = { pack: true, agingFrom: 30, agingStep: 3 };
  return [
    equine("Draft horse", [20, "5d6"], 16, ["1d8", 8, 6], [4, 8, 12], 60, [3, 15], { pack: true }),
    equine("Rouncey", [20, "5d6"], 13, ["1d8", 10, 7], [8, 16, 24], 70, [2, 15]),
    equine("Palfrey", [20, "5d6"], 13, ["1d6", 8, 4], [7, 13, 26], 60, [2, 15], {
      quickToTrain: true,
      special: "Its march row, kept as printed, looks copied from its load",
    }),
    equine("Charger", [30, "5d6"], 16, ["1d10", 14, 8], [8, 16, 24], 70, [3, 20]),
    equine("Jennet", [30, "5d6"], 13, ["1d6", 14, 8], [8, 16, 32], 80, [2, 12]),
    equine("Destrier", [90, "6d6"], 16, ["1d10,1d6", 14, 8], [4, 8, 12], 70, [3, 20]),
    equine("Mule", [15, "4d6"], 15, ["1d6", 10, 7], [4, 8, 12], 60, [1, 12], longEars),
    equine("Donkey", [10, "4d6"], 8, ["1d6", 10, 5], [4, 8, 12], 70, [0.5, 8], { ...longEars, size: undefined }),
    bird("Falcon", "1d6", 18, { meat: 1, water: 1, dive: 4 }),
    bird("Raven", "1d4", 22, { size: "small", will: 2, wile: 2 }),
    dog("Guard dog", 4, "2d6", 12, "hp,might,attack,defense", { attacks: "1d8", attack: 1, encumbrance: 4 }),
    dog("Sheepdog", 3, "2d4", 12, "hp,run,wile", { missile: 13, alert: true }),
    dog("Bird dog", 4, "2d4", 13, "swim:30,hp,morale", { swim: 60 }),
    dog("Hound", 4, "2d6", 12, "hp,attack,examination", { examination: 1 }),
    dog("Greyhound", 5, "2d6", 13, "hp,attack,run:2", { run: 60 }),
    dog("Terrier", 3, "2d4", 12, "hp,defense,attack", { missile: 13, special: "Counts as lightly armored" }),
    dog("Lapdog", 50, "1d4", 12, "hp", { attacks: "1", weight: 1, valueFactor: 3, special: "A mark of wealth" }),
  ];
}

export const breeds = new Catalog<Breed>({
  id: "breed",
  label: "Breeds",
  public: "all",
  fields,
  builtIn: () => rows().map((row) => readFields(fields, row, NO_NAMES)),
  describe: ({ hp, pricePerHp, morale, encumbrance }) => ({
    note: `${hp} HP at ${pricePerHp} sp each · Morale ${morale} · limit ${2 * encumbrance} stone`,
  }),
});

/** "+1 HP, +2 ft a move". Every level also multiplies the value, which is told only where it is not doubled. */
export function gainsText({ gains, valueFactor }: Breed): string {
  const names = fields.gains.spec.columns?.figure?.options ?? [];
  const parts = gains.map(({ figure, by }) => `+${by} ${names.find(({ value }) => value === figure)?.label}`);
  return [...parts, ...(valueFactor === 2 && parts.length > 0 ? [] : [`value ×${valueFactor}`])].join(", ");
}

export function specialsOf(breed: Breed): string[] {
  return [
    breed.quickToTrain && "Masters and trains within a month",
    breed.dive > 0 && `+${breed.dive} to attack when diving`,
    breed.alert && "Wile save against surprise",
    breed.examination > 0 && "Has the Examination skill",
    breed.special,
  ].filter((special) => typeof special === "string");
}
