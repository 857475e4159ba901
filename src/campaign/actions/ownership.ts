import { InputError } from "../../basics/errors.ts";
import { approximately, exact } from "../../basics/exact.ts";
import { field } from "../contract/fields.ts";
import { core } from "../contract/kit.ts";
import { places, WITH_THE_PARTY } from "../contract/places.ts";
import type { Action, Ruleset } from "../contract/ruleset.ts";
import type { Actions } from "../play/calls.ts";
import { say } from "../state/phrase.ts";
import { type Departure, PARTY } from "../state/records.ts";
import { NOBODY, ownerField } from "./adding.ts";
import { sharedAction } from "./shared.ts";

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

/** Whose an animal is, where it is, and how it leaves. */
export function ownershipActions({ animal: animals, coin }: Ruleset): Actions {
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
        animals.transferred?.(play, animal);
      },
    }),

    move: sharedAction({
      label: "Move to a place",
      summary: "Each place has its routine: what is eaten there, and what it costs.",
      fields: { animal: core.animal(), place: places.field("Place") },
      run(play, { animal, place }) {
        animal.place = place.name === WITH_THE_PARTY.name ? undefined : place.name;
        play.tell(
          "moved",
          animal.place ? say`${animal} is left at ${place.name}.` : say`${animal} rejoins the party.`,
          { public: true },
        );
      },
    }),

    sell: sharedAction({
      label: "Sell",
      summary: "The price goes into the purse.",
      fields: {
        animal: core.animal(),
        price: field
          .amount(`Price (${coin})`)
          .optional()
          .help(animals.value ? "Left empty, its present value." : "For each animal."),
      },
      form: (world, { animal }) => ({
        derived: { price: animal && animals.value ? approximately(animals.value(animal, world)) : undefined },
      }),
      run(play, { animal, price: given }) {
        const price = given ?? animals.value?.(animal, play);
        if (price === undefined) throw new InputError("Price is needed.", "price");
        play.post("Sold", exact(price), animal);
        play.tell("sold", say`${animal} is sold for ${play.money(price)}.`, { public: true });
        play.depart(animal, "sold");
      },
    }),

    retire: parting("Retire", "retired", "is retired"),
    release: parting("Release", "released", "is set free"),
    "record-death": parting("Record a death", "died", "dies"),

    "bring-back": sharedAction({
      label: "Bring back",
      summary: "An animal that had left returns to the campaign.",
      forDeparted: true,
      offered: ({ gone }) => gone !== undefined,
      fields: { animal: core.animal() },
      run(play, { animal }) {
        if (!animal.gone) throw new InputError(`${animal.name} has not left.`, "animal");
        animal.gone = undefined;
        play.tell("returned", say`${animal} is back.`, { public: true, tone: "good" });
      },
    }),
  };
}
