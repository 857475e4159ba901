import { capitalised, count } from "../../basics/words.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { ProjectKind } from "../../campaign/contract/ruleset.ts";
import type { Play, Rules } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { MINUTE, spanText } from "../../campaign/state/time.ts";
import type { Roll } from "../../dice/roller.ts";
import { FRESH, verdict } from "./checks.ts";
import { hasKeenNose, modifierOf, needed } from "./figures.ts";
import { trickOf } from "./lessons.ts";
import { FIGURES, figuresAreOpen, type Lesson, type Pet, type Valenor } from "./shape.ts";
import { trained } from "./stat-block.ts";
import { SKILLS, type Skill, type Trick } from "./tricks.ts";

const TERRAIN_DCS = { plentiful: 10, sparse: 15, barren: 20 };
const USUAL_SPEED = 30;
/** A speed of 30 feet covers 3 miles in an hour. */
const MINUTES_A_MILE_AT_ONE_FOOT = 600;

export const errandFields = {
  target: field.name("Target").optional().help("For an attack."),
  terrain: field
    .choice("Game is", { plentiful: "Plentiful (DC 10)", sparse: "Sparse (DC 15)", barren: "Barren (DC 20)" })
    .or("plentiful"),
  helped: field.flag("The handler helps").help("It takes the Help action, and gives advantage."),
  skill: field.choice("Skill", ["perception", "investigation", "survival"]).or("perception"),
  dc: field.integer("DC", { min: 0, max: 50 }).optional().help("Left empty, the GM judges the total."),
  stays: field.flag("No treat waits at the far end").help("It then stops there."),
};
export type Errand = Partial<Values<typeof errandFields>>;

/** The animal's own check. A trick's bonus that holds only for one purpose counts only when that trick is used. */
function skillRoll(animal: Pet, skill: Skill, using: Trick, advantage: boolean, rules: Rules): Roll {
  const { creature, tricks } = animal.data;
  const counted = tricks.filter(({ trick }) => trick === using.name || !trickOf(rules, trick).only);
  const listed = trained(creature, counted, rules).skills?.find((one) => one.skill === skill);
  const ability = SKILLS[skill];
  const label = capitalised(skill);
  const modifier = listed
    ? { label, value: listed.bonus }
    : { label: capitalised(ability), value: modifierOf(needed(creature, ability)) };
  const dice = advantage ? "2d20kh1" : "d20";
  return { rule: using.result ?? skill, label, dice, modifiers: [modifier], public: figuresAreOpen(animal) || FIGURES };
}

type Result = (play: Play<Valenor>, animal: Pet, trick: Trick, lesson: Lesson, errand: Errand) => void;

const RESULTS: Record<NonNullable<Trick["result"]>, Result> = {
  attack(_, animal, _trick, _lesson, { target = "its target" }) {
    animal.data.attacking = target;
  },

  recall(_, animal) {
    animal.data.attacking = undefined;
  },

  hunt(play, animal, trick, _, { terrain = "plentiful" }) {
    const roll = skillRoll(animal, "survival", trick, false, play);
    const modifiers = [{ label: "Wis", value: modifierOf(needed(animal.data.creature, "wis")) }];
    const found = play.roller.check({ ...roll, atLeast: TERRAIN_DCS[terrain] });
    const pounds = found
      ? play.roller.total({ rule: "catch", label: "Catch", dice: "d6", modifiers, public: roll.public })
      : 0;
    if (pounds > 0) play.restock("Hunted", "meat", pounds, 0, animal);
    const brought = pounds > 0 ? `${count(pounds, "pound")} of meat` : "nothing worth eating";
    play.tell("hunt", say`${animal} comes back with ${brought}.`, verdict(pounds > 0));
  },

  perform(play, animal, trick, _, { helped = false, dc }) {
    const roll = skillRoll(animal, "performance", trick, helped, play);
    if (dc === undefined) {
      play.tell("performance", say`${animal} performs, for a total of ${play.roller.total(roll)}.`, { public: true });
      return;
    }
    const passed = play.roller.check({ ...roll, atLeast: dc });
    play.tell("performance", say`${animal} ${passed ? "wins the audience" : "falls flat"}.`, verdict(passed));
  },

  track(play, animal, trick, { detail }, { skill = "perception", dc }) {
    const roll = skillRoll(animal, skill, trick, skill === "perception" && hasKeenNose(animal.data.creature), play);
    if (dc === undefined) {
      play.tell("tracking", say`${animal} casts for the scent, for a total of ${play.roller.total(roll)}.`, {
        public: true,
      });
      return;
    }
    const passed = play.roller.check({ ...roll, atLeast: dc });
    const signal = detail ? ` (${detail})` : "";
    play.tell(
      "tracking",
      passed ? say`${animal} has the scent, and signals${signal}.` : say`${animal} loses the scent.`,
      verdict(passed),
    );
  },

  deliver(play, animal, _, { detail: name = "its route", miles = 1 }, { stays }) {
    const feet = Math.max(0, ...(animal.data.creature.speeds ?? []).map((speed) => speed.feet)) || USUAL_SPEED;
    const seconds = Math.ceil((miles * MINUTES_A_MILE_AT_ONE_FOOT) / feet) * MINUTE;
    const route = { name, seconds, leg: "out", returns: !stays } as const;
    play.start(animal, {
      kind: "delivery",
      title: "Delivering",
      after: seconds,
      data: { ...FRESH, lessons: [], route },
    });
    play.tell("delivery", say`${animal} sets off, and should arrive in ${spanText(seconds)}.`, { public: true });
  },
};

/** What follows once it has obeyed. */
export function carryOut(play: Play<Valenor>, animal: Pet, trick: Trick, lesson: Lesson, errand: Errand): void {
  if (trick.result) RESULTS[trick.result](play, animal, trick, lesson, errand);
}

export const deliveryProject: ProjectKind<Valenor> = {
  next: "arrival",
  public: true,
  step(play, animal, project) {
    const { route } = project.data;
    if (route?.leg === "out" && route.returns) {
      route.leg = "home";
      project.nextAt += route.seconds;
      play.tell("delivered", say`${animal} reaches the end of ${route.name}, has its treat and turns for home.`, {
        public: true,
      });
      return;
    }
    play.finish(animal, project);
    const text =
      route?.leg === "out"
        ? say`${animal} reaches the end of ${route.name} and stops there.`
        : say`${animal} is home again.`;
    play.tell("delivered", text, { public: true, tone: "good" });
  },
};
