import {
  DAY,
  type Due,
  field,
  forNow,
  type Module,
  nextMidnight,
  type Play,
  type SceneRules,
  SHARED,
  say,
  type World,
} from "../../../kit.ts";
import { METHODS } from "../rules/methods.ts";
import { cannotBeLost } from "../rules/roll-offs.ts";
import { type Animal, type Handler, kit, type Strife } from "../state.ts";
import { allGroups, type Group, groupsOf, isHurt, isLoose, isPresent } from "./groups.ts";
import { forgive, isDue, owe, strikeOldest, topicOf } from "./owed.ts";
import { askForRoll } from "./rolling.ts";

// When a control roll is owed.

const owes = ({ strife }: Animal): boolean => strife.owed !== undefined;
const isUneasy = ({ strife }: Animal): boolean => strife.unnatural === true;

/** One that nobody controls owes it too, for whoever takes it in hand. */
function enterCombat(play: Play<Strife>, animals: Animal[]): void {
  const trained = animals.filter(({ strife }) => strife.control || strife.sets.length > 0);
  owe(play, trained, "combat");
}

export const combat: SceneRules<Strife> = {
  started: (play) => enterCombat(play, play.present()),
  // A loose animal has its roll next round, however often it comes and goes.
  joined: (play, animal) => enterCombat(play, isLoose(animal) ? [] : [animal]),
  nextRound(play) {
    const present = isPresent(play);
    for (const { members } of allGroups(play, (animal) => present(animal) || isHurt(animal))) {
      const hurt = members.filter(isHurt);
      if (hurt.length > 0) owe(play, hurt, "hurt");
      else owe(play, members.filter(isLoose), "loose");
      for (const { strife } of hurt) strife.hurt = undefined;
    }
  },
  ended(play) {
    const present = isPresent(play);
    // Whatever is owed for another cause is asked for again.
    for (const group of allGroups(play, (animal) => present(animal) || owes(animal)))
      play.settle(group.handler, topicOf(group));
    forgive(play.animals(owes), ({ cause }) => cause !== "day" && cause !== "call");
    for (const { strife } of play.animals(isHurt)) strife.hurt = undefined;
  },
};

export function noteHurt(play: Play<Strife>, { id, strife }: Animal, points: number | undefined): void {
  if (points !== 0 && play.scene?.present.includes(id)) strife.hurt = true;
}

/** A day in unnatural surroundings. Where control is safe, the days pass without a word. */
export function dailyRolls(world: World<Strife>): Due<Strife, undefined>[] {
  const atRisk = (within: World<Strife>): Group[] =>
    allGroups(within, isUneasy).filter((group) => !cannotBeLost(group) || group.members.some(isLoose));
  if (atRisk(world).length === 0) return [];
  const run = (play: Play<Strife>): void => {
    for (const group of atRisk(play)) {
      owe(play, group.members.filter(isUneasy), "day");
      askForRoll(play, group);
    }
  };
  const label = "Control roll for unnatural surroundings";
  return [{ at: nextMidnight(world.now), label, public: true, run, every: DAY }];
}

export const surroundings = kit.action({
  name: "surroundings",
  label: "Surroundings",
  summary: "Each new day in a place unnatural to it, as a cave is to a bird, brings a control roll.",
  fields: { animal: kit.animal(), are: field.choice("They are", ["unnatural", "natural"]).or("unnatural") },
  run(play, { animal, are }) {
    animal.strife.unnatural = are === "unnatural" || undefined;
    play.tell("surroundings", say`${animal} is in surroundings ${are} to it.`, { public: true });
  },
});

const TOPICS = METHODS.flatMap((method) => [false, true].map((hidden) => topicOf({ method, hidden })));

/** Asks for what is owed, and withdraws the question from a group that is no more. */
export function reviewRolls(play: Play<Strife>, touched?: ReadonlySet<string>): void {
  if (touched) return;
  if (play.animalsBy(owes).length > 0) for (const group of allGroups(play, owes)) askForRoll(play, group);
  for (const handler of play.handlers())
    for (const topic of TOPICS)
      if (play.decision(handler, topic) && !groupsOf(handler, play).some((group) => topicOf(group) === topic))
        play.settle(handler, topic);
}

export const wraps: Module<Strife>["wraps"] = {
  [SHARED.hurt.name]: kit.wrap({ players: true }),

  [SHARED.nextRound.name]: kit.wrap({
    guards: (world) =>
      allGroups(world, isPresent(world))
        .filter((group) => isDue(group, world))
        .map(({ handler }) => forNow(`${handler.name} owes a control roll. Make it, or waive it, first.`)),
  }),

  // Closing the decision waives the one roll that it asks for.
  [SHARED.dismiss.name]: kit.wrap({
    run(play, { handler, topic }: { handler?: Handler; topic: string }, dismiss) {
      dismiss();
      for (const group of handler ? groupsOf(handler, play) : [])
        if (topicOf(group) === topic) strikeOldest(play, group);
    },
  }),
};
