import { InputError } from "../../basics/errors.ts";
import { exact } from "../../basics/exact.ts";
import type { Action, Actions } from "../contract/action.ts";
import { field } from "../contract/fields.ts";
import type { Supply } from "../contract/figures.ts";
import { core } from "../contract/kit.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Rules } from "../contract/world.ts";
import { quantityText, suppliesOf } from "../play/needs.ts";
import { RuleBook } from "../play/rule-book.ts";
import { type Phrase, say } from "../state/phrase.ts";
import { type Id, PARTY } from "../state/records.ts";
import { sharedAction } from "./shared.ts";
import { payerOf, purseField, purseName, pursePhrase, whosePurse } from "./whose-purse.ts";

const holder = (purse: Id): { phrase: Phrase } => ({ phrase: purse === PARTY ? ["the party"] : say`${{ id: purse }}` });

/** " by Mira". The party goes without saying. */
const by = (purse: Id | undefined, word: string = "by"): { phrase: Phrase } => ({
  phrase: payerOf(purse) ? say` ${word} ${holder(purse as Id)}` : [],
});

function payment(label: string, coin: string, sign: 1 | -1): Action {
  return sharedAction({
    label,
    summary: sign > 0 ? "Money into a purse." : "Money out of a purse.",
    fields: {
      amount: field.amount(`Amount (${coin})`),
      what: field.text("What for").or(sign > 0 ? "Income" : "Purchase"),
      animal: core.animal().optional().help("The animal it belongs to in the ledger."),
      purse: whosePurse,
    },
    run(play, { amount, what, animal, purse }) {
      play.post(what, exact(amount).mul(sign), animal, purse);
      const whose = animal ? say` for ${animal}` : [];
      const done = `${play.money(amount)} ${sign > 0 ? "received" : "paid"}`;
      play.tell("payment", say`${what}${{ phrase: whose }}: ${done}${by(purse)}.`, { public: true });
    },
  });
}

function moveMoney(coin: string): Action {
  return sharedAction({
    label: "Move money",
    summary: "From one purse to another.",
    available: (world) => world.handlers().length > 0,
    fields: { amount: field.amount(`Amount (${coin})`), from: purseField("From").or(PARTY), to: purseField("To") },
    run(play, { amount, from, to }) {
      if (from === to) throw new InputError("Pick two different purses.", "to");
      play.post("Moved to another purse", exact(amount).neg(), undefined, from);
      play.post("Moved from another purse", amount, undefined, to);
      play.tell("money-moved", say`${play.money(amount)} goes from ${holder(from)} to ${holder(to)}.`, {
        public: true,
      });
    },
  });
}

const setPayer = sharedAction({
  label: "Name who pays",
  summary:
    "From tonight its upkeep comes out of that purse, whoever owns it. What it eats from the stores costs nobody more.",
  offered: ({ gone }, world) => !gone && world.handlers().length > 0,
  fields: { animal: core.animal(), payer: purseField("Who pays") },
  form: (world, { animal }) => ({ values: { payer: purseName(animal?.payer, world) } }),
  run(play, { animal, payer }) {
    animal.payer = payerOf(payer);
    play.tell("payer", say`The upkeep of ${animal} is paid by ${holder(payer)} from now on.`, { public: true });
  },
});

export function purseActions(ruleset: Ruleset): Actions {
  const money = {
    income: payment("Record income", ruleset.coin, 1),
    spend: payment("Record a purchase", ruleset.coin, -1),
    "move-money": moveMoney(ruleset.coin),
    "set-payer": setPayer,
  };
  const names = suppliesOf(new RuleBook(ruleset)).map(({ name }) => name);
  if (names.length === 0) return money;

  const supply = field.choice("Supply", names);
  const supplyNamed = (rules: Rules, name: string): Supply =>
    suppliesOf(rules).find((one) => one.name === name) as Supply;
  return {
    ...money,

    "buy-supplies": sharedAction({
      label: "Stock the stores",
      summary: "Animals with the party eat from the stores until they run out.",
      fields: {
        supply,
        quantity: field.amount("Quantity"),
        price: field
          .amount(`Whole price (${ruleset.coin})`)
          .optional()
          .help("Left empty, the going price. 0 if it was found."),
        purse: whosePurse.advanced(),
      },
      form(world, { supply: name, quantity }) {
        if (!name) return {};
        const goods = supplyNamed(world, name);
        const amount = quantity ?? 1;
        return {
          hint: `${quantityText(amount, goods)} of ${name}: ${world.money(exact(goods.price).mul(amount))}.`,
        };
      },
      run(play, { supply: name, quantity, price, purse }) {
        const goods = supplyNamed(play, name);
        const cost = exact(price ?? exact(goods.price).mul(quantity));
        play.restock(`Stocked ${name}`, name, quantity, cost.neg(), undefined, purse);
        play.tell(
          "stocked",
          say`The stores gain ${quantityText(quantity, goods)} of ${name} for ${play.money(cost)}${by(purse, "from")}.`,
          { public: true },
        );
      },
    }),

    "take-supplies": sharedAction({
      label: "Take from the stores",
      summary: "Supplies that are lost, spoiled or sold.",
      fields: {
        supply,
        quantity: field.amount("Quantity"),
        price: field.amount(`Sold for (${ruleset.coin})`).or(0),
        purse: whosePurse.advanced(),
      },
      available: (world) => names.some((name) => world.stock(name)?.gt(0)),
      run(play, { supply: name, quantity, price, purse }) {
        play.restock(`Took ${name} from the stores`, name, exact(quantity).neg(), price, undefined, purse);
        const sold = exact(price).gt(0) ? say`, sold for ${play.money(price)}${pursePhrase("into", purse)}` : [];
        play.tell(
          "unstocked",
          say`The stores lose ${quantityText(quantity, supplyNamed(play, name))} of ${name}${{ phrase: sold }}.`,
          {
            public: true,
          },
        );
      },
    }),

    "when-empty": sharedAction({
      label: "When a store is empty",
      summary:
        "Buy it day by day, or let the animals go without. A starving animal does no work; whatever else hunger does is the GM's to say.",
      fields: { supply, whenEmpty: field.choice("When empty", { buy: "Buy it day by day", hunger: "Go without" }) },
      available: (world) => names.some((name) => world.stock(name)),
      run(play, { supply: name, whenEmpty }) {
        play.draft.put("stores", name, {
          ...(play.draft.peek("stores", name) ?? { warned: true }),
          whenEmpty,
        });
        play.settle(undefined, `stores-${name}`);
        const outcome = whenEmpty === "buy" ? "more is bought day by day" : "the animals go without";
        play.tell("when-empty", say`With no ${name} left, ${outcome}.`, { public: true });
      },
    }),
  };
}
