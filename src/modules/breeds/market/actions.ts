import { field, listed, PARTY, rangeOf, SHARED, say } from "../../../kit.ts";
import { age, hitPoints } from "../inputs.ts";
import { breeds } from "../rules/breeds.ts";
import { meanPrice, priceOf, rollHp } from "../rules/prices.ts";
import { kit, OPENLY } from "../state.ts";

export const buy = kit.action({
  name: "buy",
  label: "Buy an animal",
  summary: "Its HP are rolled, and it costs its breed's rate for each.",
  fields: {
    breed: breeds.field("Breed"),
    name: field.name().optional().help("Left empty, it is named after its breed."),
    owner: kit.handler("Owner").optional().help("Left empty, the party."),
    count: field.integer("How many", { min: 1, max: 1_000 }).or(1),
    hp: hitPoints.optional().help("Left empty, they are rolled."),
    age: age.optional().advanced(),
    price: field.amount("Price of each (sp)").optional().advanced().help("If it was haggled over."),
  },
  form(world, { breed, hp, price }) {
    if (!breed) return {};
    const [least, most] = rangeOf(breed.hp).map((points) => world.money(priceOf(breed, points)));
    const rolled = `from ${least} to ${most}, and ${world.money(meanPrice(breed))} on average`;
    const known = price ?? (hp && priceOf(breed, hp));
    return { hint: `Each costs ${known ? world.money(known) : rolled}. The purse holds ${world.money(world.purse)}.` };
  },
  run(play, { breed, owner, ...input }) {
    play.run(SHARED.addAnimal, { ...input, breed: breed.name, owner: owner?.name ?? PARTY, buy: true });
    const { offers = [] } = play.data.breeds;
    const taken = offers.findIndex((offer) => offer.breed === breed.name && offer.hp === input.hp);
    if (taken >= 0) offers.splice(taken, 1);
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
