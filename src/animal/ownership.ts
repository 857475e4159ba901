import { InputError } from "../basics/errors.ts";
import { approximately, exact } from "../basics/exact.ts";
import { sharedAction } from "../campaign/actions/shared.ts";
import { purseName, pursePhrase, whosePurse } from "../campaign/actions/whose-purse.ts";
import type { Action, Actions } from "../campaign/contract/action.ts";
import { field } from "../campaign/contract/fields.ts";
import { core } from "../campaign/contract/kit.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { say } from "../campaign/state/phrase.ts";
import { type Departure, PARTY } from "../campaign/state/records.ts";
import { NOBODY, ownerField } from "./adding.ts";
import { setDamage } from "./health.ts";

function parting(label: string, how: Departure, words: string): Action {
  return sharedAction({
    label,
    summary: "Its upkeep and projects end. Its sheet and its past stay.",
    fields: { animal: core.animal(), note: field.text("Note").optional() },
    run(play, { animal, note }) {
      play.tell(how, say`${animal} ${words}.${note ? ` ${note}` : ""}`, {
        public: true,
        tone: how === "died" ? "bad" : "plain",
      });
      play.depart(animal, how);
    },
  });
}

/** Whose an animal is, and how it leaves. */
export function ownershipActions({ modules, coin }: Ruleset): Actions {
  const animals = modules.flatMap(({ animal }) => animal ?? []);
  const valued = animals.some(({ figures }) => figures?.value);
  const price = field.amount(`Price (${coin})`);
  return {
    transfer: sharedAction({
      label: "Give to a new owner",
      summary: "To a handler, to the party, or to nobody.",
      fields: { animal: core.animal(), to: ownerField("New owner") },
      run(play, { animal, to }) {
        const owner = to === NOBODY ? undefined : to;
        if (owner === animal.owner) throw new InputError(`That is already the owner of ${animal.name}.`, "to");
        animal.owner = owner;
        const whose = owner === PARTY ? "the party" : owner ? play.handler(owner) : "nobody";
        play.tell("transferred", say`${animal} now belongs to ${whose}.`, { public: true });
        for (const { transferred } of animals) transferred?.(play, animal);
      },
    }),

    sell: sharedAction({
      label: "Sell",
      summary: "The price goes into a purse.",
      fields: {
        animal: core.animal(),
        price: valued ? price.optional().help("Left empty, its present value.") : price.help("For each animal."),
        purse: whosePurse,
      },
      form(world, { animal }) {
        const value = animal && world.figure(animal, "value");
        const values = animal?.payer ? { purse: purseName(animal.payer, world) } : {};
        return { values, derived: { price: value === undefined ? undefined : approximately(value) } };
      },
      run(play, { animal, price: given, purse }) {
        const price = given ?? play.figure(animal, "value");
        if (price === undefined) throw new InputError("Price is needed.", "price");
        play.post("Sold", exact(price), animal, purse);
        play.tell("sold", say`${animal} is sold for ${play.money(price)}${pursePhrase("into", purse)}.`, {
          public: true,
        });
        play.depart(animal, "sold", price, purse);
      },
    }),

    retire: parting("Retire", "retired", "is retired"),
    release: parting("Release", "released", "is set free"),
    "record-death": parting("Record a death", "died", "dies"),

    "bring-back": sharedAction({
      label: "Bring back",
      summary: "An animal that had left returns. A sale's price is paid back, and one that died has 1 hit point.",
      forDeparted: true,
      offered: ({ gone }) => gone !== undefined,
      fields: { animal: core.animal() },
      run(play, { animal }) {
        if (!animal.gone) throw new InputError(`${animal.name} has not left.`, "animal");
        const { how, price = "0", payer } = animal.gone;
        animal.gone = undefined;
        play.post("Bought back", exact(price).neg(), animal, payer);
        const health = how === "died" ? play.figure(animal, "health") : undefined;
        if (health !== undefined) setDamage(animal, health - 1, play);
        const paid = price === "0" ? "" : `, and its price of ${play.money(price)} is paid back`;
        play.tell("returned", say`${animal} is back${paid}${pursePhrase("from", price === "0" ? undefined : payer)}.`, {
          public: true,
          tone: "good",
        });
        for (const { returned } of animals) returned?.(play, animal);
      },
    }),
  };
}
