import {
  exact,
  type FormHelp,
  field,
  InputError,
  listed,
  PARTY,
  purseName,
  rangeOf,
  SHARED,
  say,
  type World,
  whosePurse,
} from "../../../kit.ts";
import { age, hitPoints } from "../inputs.ts";
import { type Breed, breeds } from "../rules/breeds.ts";
import { meanPrice, priceOf, rollHp } from "../rules/prices.ts";
import { type Breeds, kit, OPENLY } from "../state.ts";

const terms = {
  breed: breeds.field("Breed"),
  name: field.name().optional().help("Left empty, it is named after its breed."),
  owner: kit.handler("Owner").optional().help("Left empty, the party."),
  age: age.optional().advanced(),
  price: field.amount("Price of each (sp)").optional().advanced().help("If it was haggled over."),
  purse: whosePurse.advanced(),
};

/** With the debt that it would bring. */
function costHint(
  world: World<Breeds>,
  {
    breed,
    hp,
    price,
    count = 1,
    purse = PARTY,
  }: { purse?: string; breed?: Breed; hp?: number; price?: string; count?: number },
): FormHelp {
  if (!breed) return {};
  const [least, most] = rangeOf(breed.hp).map((points) => world.money(priceOf(breed, points)));
  const rolled = `from ${least} to ${most}, and ${world.money(meanPrice(breed))} on average`;
  const known = price ?? (hp && priceOf(breed, hp));
  const [total, about] = [exact(known || meanPrice(breed)).mul(count), known ? "" : "about "];
  const all = count > 1 ? `, so ${about}${world.money(total)} in all` : "";
  const debt = total.gt(world.purse) ? `, and would be ${about}${world.money(total.sub(world.purse))} in debt` : "";
  const holds = purse === PARTY ? ` The purse holds ${world.money(world.purse)}${debt}.` : "";
  return { hint: `Each costs ${known ? world.money(known) : rolled}${all}.${holds}` };
}

const offerOf = ({ data }: World<Breeds>, breed: Breed, hp: number | undefined): number =>
  data.breeds.offers?.findIndex((offer) => offer.breed === breed.name && offer.hp === hp) ?? -1;

export const buy = kit.action({
  name: "buy",
  label: "Buy an animal",
  summary: "Its HP are rolled, and it costs its breed's rate for each.",
  fields: {
    ...terms,
    count: field.integer("How many", { min: 1, max: 1_000 }).or(1),
    hp: hitPoints.optional().help("Left empty, they are rolled."),
  },
  form: costHint,
  run(play, { breed, owner, purse, ...input }) {
    play.run(SHARED.addAnimal, {
      ...input,
      breed: breed.name,
      owner: owner?.name ?? PARTY,
      buy: true,
      purse: purseName(purse, play),
    });
    const taken = offerOf(play, breed, input.hp);
    if (taken >= 0) play.data.breeds.offers?.splice(taken, 1);
  },
});

export const buyOffer = kit.action({
  name: "buy-offer",
  label: "Buy this one",
  summary: "One of those that are for sale.",
  fields: { ...terms, breed: terms.breed.advanced(), hp: hitPoints.advanced() },
  available: ({ data }) => Boolean(data.breeds.offers?.length),
  form: costHint,
  run(play, { breed, owner, purse, ...input }) {
    if (offerOf(play, breed, input.hp) < 0)
      throw new InputError(`No ${breed.name.toLowerCase()} with ${input.hp} HP is for sale.`, "hp");
    play.run(buy, { ...input, breed: breed.name, owner: owner?.name, purse: purseName(purse, play) });
  },
});

export const browse = kit.action({
  name: "browse",
  label: "See what is for sale",
  summary: "Rolls and prices a few of one breed, so that the party can pick before paying.",
  fields: { breed: breeds.field("Breed"), count: field.integer("How many", { min: 1, max: 20 }).or(3) },
  run(play, { breed, count }) {
    const offers = Array.from({ length: count }, () => ({ breed: breed.name, hp: rollHp(breed, play.roller) }));
    play.data.breeds.offers = offers;
    const priced = offers.map(({ hp }) => `${hp} HP for ${play.money(priceOf(breed, hp))}`);
    play.tell("market", say`${breed.name} for sale: ${listed(priced)}.`, OPENLY);
  },
});
