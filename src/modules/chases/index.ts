import { field, onDemand, referenceCard } from "../../kit.ts";
import { animalCards, animalRolls, personCards, tableCards } from "./cards.ts";
import { changeGait, finishChase, joinChase, startChase } from "./chase/actions.ts";
import { playChaseRound } from "./chase/lanes.ts";
import { costingRounds, leaveTheChase, rejoinTheChase } from "./chase/mishaps.ts";
import { fall, rest, sleep, useSkill } from "./exertion.ts";
import { attack, fight, go, land } from "./rounds.ts";
import { ROUND } from "./rules/movement.ts";
import { kit, part, worldPart } from "./state.ts";

const speedsPage = onDemand(() => import("./speeds/page.ts"));
const asking = onDemand(() => import("./question-list.ts"));

const ROUNDS = referenceCard("Rounds", [
  "A round is 6 seconds and 4 actions, plus the DEX modifier, to 7. A walk is 5 feet for 1 action; a run 40 feet for 1d4; a sprint 40 feet for the lower of 2d4, with a STR check or AC 6. Our rulings: a move may borrow from the next round, and a round's one set of attacks takes an action.",
  "A fumble in a sprint or a fight adds a stone of fatigue, and a Turn's rest clears one. At the limit, save by Might each round, or drop and rest a Turn.",
  "Each skill level gives 20 feet a minute sneaking, 30 swimming or 10 climbing. Climbing costs a stone a minute. Double time adds 1d4, and a sneak checks DEX. A falling climber checks DEX (our ruling) each 10 feet, up to their Climb distance.",
]);

export const chases = kit.module({
  id: "chases",
  version: 1,
  standsApart: (_, { data }) => !data.chases.chase,
  world: { schema: worldPart, create: () => ({}) },

  animal: {
    schema: part,
    add: kit.addAnimal({ fields: {}, create: () => ({}) }),
    edit: kit.editAnimal({
      fields: { aloft: field.flag("On the wing").advanced().optional() },
      current: (animal) => ({ aloft: animal.chases.aloft === true }),
      apply: (_, animal, input) => Object.assign(animal.chases, input),
    }),
    sheet: animalCards,
    departed: leaveTheChase,
    returned: rejoinTheChase,
    rolls: animalRolls,
  },
  handler: { schema: part, add: kit.addHandler({ fields: {}, create: () => ({}) }), sheet: personCards },

  actions: [go, attack, fight, land, startChase, joinChase, changeGait, finishChase, useSkill, fall, rest, sleep],
  wraps: { jump: costingRounds },
  get questions() {
    return asking().questions;
  },
  scene: {
    timing: { unit: "round", seconds: ROUND, startLabel: "Start counting rounds" },
    nextRound: playChaseRound,
    ended({ data }) {
      data.chases = {};
    },
    cards: tableCards,
  },
  pages: { calibration: { label: "Speeds", icon: "timing", cards: (world) => speedsPage().speedCards(world) } },
  reference: () => [ROUNDS],
});
