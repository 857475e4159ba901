import type { Need, World } from "../../kit.ts";
import { onDemand } from "../../kit.ts";
import { addAnimal } from "./animals/adding.ts";
import { editAnimal } from "./animals/editing.ts";
import { awardXp, feed, levelUp, oldAgeFor } from "./animals/growth.ts";
import { animalSheet } from "./animals/sheet.ts";
import { lineOf, standingOf } from "./animals/standing.ts";
import { breedOf, encumbranceOf, figuresOf, marchingFor, worthOf } from "./figures.ts";
import { master, mastering, NEW_MASTER, nameMaster, train, training } from "./handling/mastery.ts";
import { command, makeSave, react } from "./handling/morale.ts";
import { dismount, jump, load, ride } from "./handling/riding.ts";
import { damage, dieIfDown, healingByAmount } from "./health.ts";
import { browse, buy, buyOffer } from "./market/actions.ts";
import { marketCards } from "./market/page.ts";
import { birthdayDue, startingMoney } from "./people/age.ts";
import { addPerson, editPerson } from "./people/editing.ts";
import { personLine, personSheet } from "./people/sheet.ts";
import { breeds as breedTable } from "./rules/breeds.ts";
import { limitOf } from "./rules/load.ts";
import { needsOf, suppliesUnder } from "./rules/rations.ts";
import { rulings } from "./rules/rulings.ts";
import { animalPart, type Beast, type Breeds, type Creature, handlerPart, kit, worldPart } from "./state.ts";
import { nightsSleep, tellUntoldWeariness, travelRules } from "./weariness.ts";

const asking = onDemand(() => import("./question-list.ts"));
const rulesText = onDemand(() => import("./reference.ts"));

const anyones = {
  health: (who: Creature): number | undefined => who.breeds.maxHp,
  capacity: (who: Creature, world: World<Breeds>): number => limitOf(encumbranceOf(who, world)),
  marching: marchingFor,
};

const rations = (beast: Beast, world: World<Breeds>): Need[] =>
  needsOf(breedOf(beast, world), beast.breeds.ironRations);

export const breeds = kit.module({
  id: "breeds",
  version: 1,
  standsApart: () => true,
  credit: "“Horses, Dogs, and Falcons” and its companion posts on age and movement, from the blog Cubic Dystopias.",
  rulings,
  catalogs: [breedTable],
  world: { schema: worldPart, create: () => ({}) },
  supplies: (rules) => suppliesUnder(rules.rulings),
  health: { label: "HP", public: true },
  travel: travelRules,

  animal: {
    schema: animalPart,
    add: addAnimal,
    edit: editAnimal,
    line: lineOf,
    standing: standingOf,
    sheet: animalSheet,
    upkeep: rations,
    due: nightsSleep,
    figures: {
      ...anyones,
      rations,
      defence: (beast, world) => ({ label: "Def", value: figuresOf(beast, world).defense }),
      speed: (beast, world) => `${figuresOf(beast, world).run} ft`,
      value: worthOf,
      oldAge: oldAgeFor,
      master: (beast) => beast.breeds.master,
      role(beast, world) {
        const { family, pack } = breedOf(beast, world);
        return ({ equine: pack ? "pack" : "mount", dog: "walker", bird: "flier" } as const)[family];
      },
    },
    hurt: dieIfDown,
    transferred: (play, beast) => play.settle(beast, NEW_MASTER),
    returned(_, beast) {
      // Age may have left it none.
      beast.breeds.maxHp ||= 1;
    },
  },

  handler: {
    schema: handlerPart,
    add: addPerson,
    edit: editPerson,
    line: personLine,
    sheet: personSheet,
    due: (person, world) => [...birthdayDue(person, world), ...nightsSleep(person, world)],
    figures: {
      ...anyones,
      weight: ({ breeds: own }, world) => own.weight ?? world.rulings.riderWeight,
    },
  },

  projects: [mastering, training],
  actions: [
    ...[buy, buyOffer, browse, master, nameMaster, train, command, react, makeSave],
    ...[awardXp, levelUp, feed, load, ride, dismount, jump, damage, startingMoney],
  ],
  wraps: { heal: healingByAmount },
  get questions() {
    return asking().questions;
  },
  pages: { market: { label: "Market", icon: "market", cards: marketCards } },
  reference: (rules) => rulesText().reference(rules),
  milestones: { level: "grown", master: ({ tone }) => tone === "good" && "tamed" },
  commandEnded: tellUntoldWeariness,
});
