import { animalOrHandler, sharedAction, theSubject } from "../../campaign/actions/shared.ts";
import type { Actions } from "../../campaign/contract/action.ts";
import type { Figures } from "../../campaign/contract/figures.ts";
import type { GearFacts } from "../../campaign/contract/gear.ts";
import { core } from "../../campaign/contract/kit.ts";
import type { Module } from "../../campaign/contract/module.ts";
import type { World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Animal } from "../../campaign/state/records.ts";
import { addingGear } from "./adding.ts";
import { burdensIn, gearCard, gearPage, loadOf } from "./cards.ts";
import { gearOf, isInUse, listedAs } from "./items.ts";
import { type Carrier, gearLoad } from "./load.ts";
import { movingGear } from "./moving.ts";
import { sharingGear } from "./sharing.ts";
import { loadUnit, ownWeight, shownWeight, unitOf, weightField, weightText } from "./units.ts";
import { askAboutGear, reviewWaiting } from "./waiting.ts";

/** Only the best of what it wears counts. */
function barded(animal: Animal, world: World, bare: Figures["defence"] | undefined): Figures["defence"] | undefined {
  const worn = gearOf(animal).filter((one) => one.kind === "barding" && isInUse(one));
  if (!bare || worn.length === 0) return bare;
  const values = worn.map(
    ({ name, defence = 0 }) => (listedAs(name, world)?.protects?.(animal, world, bare.value) ?? bare.value) + defence,
  );
  return { ...bare, value: Math.max(...values) };
}

function facts(who: Carrier, world: World): GearFacts {
  const { carried, limit } = loadOf(who, world, burdensIn(world)(who));
  return {
    gear: gearOf(who).map(({ name, weight, ...rest }) => ({ item: name, ...rest, weight: shownWeight(weight, world) })),
    load: { carried: shownWeight(carried, world), limit: limit && shownWeight(limit, world), unit: unitOf(world) },
  };
}

const figures = {
  carried: gearLoad,
  capacity: ({ loadLimit }: Carrier, _: World, soFar: number | undefined): number | undefined => loadLimit ?? soFar,
};

/** It comes last among a ruleset's modules, so that what is worn changes whatever figures they give. */
export const gearRules: Module = core.module({
  id: "gear",
  version: 1,
  standsApart: ({ hitchedTo }) => !hitchedTo,
  rulings: { loadUnit },
  animal: {
    sheet: gearCard,
    facts,
    figures: { ...figures, defence: barded },
    departed: askAboutGear,
    returned: reviewWaiting,
  },
  handler: { sheet: gearCard, facts, figures },
  pages: { gear: { label: "Gear", icon: "gear", cards: gearPage } },
});

export const gearActions: Actions = {
  ...addingGear,
  ...movingGear,
  ...sharingGear,

  "set-load-limit": sharedAction({
    label: "Set how much it can carry",
    summary: "In place of what the rules give, or where they give nothing.",
    gmOnly: true,
    fields: { ...animalOrHandler, limit: weightField("Limit").optional().help("Left empty, the rules' own.") },
    available: ({ ruleset }) => !ruleset.modules.some(({ travel }) => travel),
    form: (world) => ({ hint: `Weights are in ${unitOf(world)}.` }),
    guards: (world, input) => [
      world.figure(theSubject(input), "marching") && "These rules slow it by its load. Change its figures instead.",
    ],
    run(play, { limit, ...named }) {
      const who = theSubject(named);
      who.loadLimit = limit === undefined ? undefined : ownWeight(limit, play);
      const most = who.loadLimit === undefined ? "what the rules say" : weightText(who.loadLimit, play);
      play.tell("gear", say`${who} can carry ${most}.`);
    },
  }),
};
