import {
  choice,
  exact,
  field,
  InputError,
  type Play,
  pursePhrase,
  type Rules,
  SHARED,
  say,
  setAge,
  setCargo,
  slug,
  stored,
  UNKNOWN_KIND,
  whosePurse,
  withArticle,
  withinLimits,
} from "../../../kit.ts";
import { breedOf, worthOf } from "../figures.ts";
import { cargo, hitPoints } from "../inputs.ts";
import { type Breed, breeds } from "../rules/breeds.ts";
import { priceOf, rollHp } from "../rules/prices.ts";
import { type Beast, type Breeds, kit, OPENLY } from "../state.ts";
import { breedRecord, figureFields, ironRations, level, setFigures, setLevel } from "./editing.ts";

/** The breed that we suggest for an unlisted kind. For any other it is the hound. */
const LOOK_ALIKES = [
  [/\b(ox|bullock|cow|yak|camel|elephant|buffalo|bison)\b/i, "Draft horse"],
  [/\b(pony|llama|goat|ass)\b/i, "Donkey"],
  [/(horse|\b(mare|stallion|gelding|zebra|elk|stag))\b/i, "Rouncey"],
  [/(hawk|bird|\b(eagle|owl|kestrel))\b/i, "Falcon"],
  [/\b(crow|rook|parrot|pigeon)\b/i, "Raven"],
] as const;

function breedFor({ kind, name }: Beast, rules: Rules<Breeds>): Breed {
  const lender = LOOK_ALIKES.find(([words]) => words.test(kind))?.[1] ?? "Hound";
  const found =
    kind === UNKNOWN_KIND
      ? rules.entry(breeds, name.replace(/ \d+$/, ""))
      : (rules.entry(breeds, kind) ?? rules.entry(breeds, lender));
  if (found) return found;
  throw new InputError(
    "Breed is needed, such as rouncey or hound. For an unlisted animal, give its kind instead.",
    "breed",
  );
}

function askAboutBorrowing(play: Play<Breeds>, beast: Beast): void {
  const { name, fodder } = breedOf(beast, play);
  const borrows = say`${beast} borrows the figures of ${withArticle(name.toLowerCase())}, and ${fodder === "0" ? "does not graze" : "grazes"}`;
  play.tell("assumed", say`${{ phrase: borrows }}.`, { tone: "warn" });
  play.ask({
    about: beast,
    topic: SHARED.set.name,
    question: say`${{ phrase: borrows }}. Will that do?`,
    choices: [
      { label: "It will do" },
      choice("Pick another breed", SHARED.set, { animal: beast.name }, { form: true }),
    ],
  });
}

export const addAnimal = kit.addAnimal({
  fields: {
    breed: breeds.field("Breed").optional().help("For an unlisted animal, the breed that is most like it."),
    hp: hitPoints.optional().help("Before any levels. Left empty, it is rolled."),
    master: kit.handler("Master").optional().help("Someone who has already spent the month with it."),
    buy: field.flag("Pay for it"),
    price: field.amount("Price (sp)").optional().advanced().help("Left empty, its HP times its breed's rate."),
    purse: whosePurse.advanced(),
    level: level.or(0).advanced(),
    cargo: cargo.or(0).advanced(),
    ironRations: ironRations.advanced(),
    encumbrance: figureFields.encumbrance.optional().advanced(),
    run: figureFields.run.optional().advanced(),
    morale: figureFields.morale.optional().advanced(),
    defense: figureFields.defense.optional().advanced(),
  },
  kindOf: ({ breed }) => breed?.name,
  form: (_, { breed }) => ({ derived: { age: breed?.saleAge } }),
  create(play, beast, input): Beast["breeds"] {
    const breed = input.breed ?? breedFor(beast, play);
    const maxHp = input.hp ?? rollHp(breed, play.roller);
    if (beast.kind === UNKNOWN_KIND) beast.kind = breed.name;
    if (beast.bornAt === undefined) setAge(beast, breed.saleAge, play);
    return {
      ...breedRecord(breed),
      maxHp,
      price: input.price ?? stored(priceOf(breed, maxHp)),
      master: input.master?.id,
      ironRations: input.ironRations || undefined,
      ...{ level: 0, xp: 0, adjusted: {}, friends: [], training: [], fatigue: 0, exhaustion: 0 },
    };
  },
  added(play, beast, input) {
    setLevel(beast, input.level, play);
    setFigures(beast, input, play);
    if (input.cargo > 0) withinLimits(play, [beast], () => setCargo(beast, input.cargo));
    if (!input.breed && slug(beast.kind) !== slug(beast.breeds.breed)) askAboutBorrowing(play, beast);
    if (!input.buy) return;
    const cost = exact(input.price ?? worthOf(beast, play));
    play.post("Bought", cost.neg(), beast, input.purse);
    play.tell(
      "bought",
      say`${beast}, with ${beast.breeds.maxHp} HP, is bought for ${play.money(cost)}${pursePhrase("from", input.purse)}.`,
      OPENLY,
    );
  },
});
