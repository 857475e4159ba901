import * as v from "valibot";
import * as core from "../../../kit.ts";
import { field, figure, flag, type Phrase, type Roll, say, text } from "../../../kit.ts";
import { checkRoll } from "../../fifth-edition/actions/checks.ts";
import { modifierOf, needed } from "../../fifth-edition/figures.ts";
import { effectsOn, ownStatBlock } from "../../fifth-edition/in-play.ts";
import type { Skill } from "../../fifth-edition/rules/d20.ts";
import { trained } from "../rules/bonuses.ts";
import { trickOf } from "../rules/lessons.ts";
import type { Trick } from "../rules/tricks.ts";
import { type Animal, FIGURES, type Handler, kit, type Lesson, type Play, type Valenor } from "../state.ts";
import { verdict } from "./projects.ts";

// What follows once an animal has obeyed.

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
  stays: field.flag("No treat waits at the far end").help("It then stops there, until it is moved."),
};
export type ErrandInput = Partial<core.Values<typeof errandFields>>;
type Errand = ErrandInput & { animal: Animal; handler: Handler; trick: Trick; lesson?: Lesson };

/** The animal's own check. A trick's bonus that holds only for one purpose counts only when that trick is used. */
function skillRoll(play: Play, { animal, trick: using }: Errand, skill: Skill, advantage?: boolean): Roll {
  const counted = animal.valenor.tricks.filter(({ trick }) => trick === using.name || !trickOf(play, trick).only);
  const creature = trained(ownStatBlock(animal, play).creature, counted, play);
  return { ...checkRoll(creature, effectsOn(animal, play), { skill, advantage }), rule: using.result ?? skill };
}

/** Against a DC, or with none for the GM to judge. */
function judge(
  play: Play,
  kind: string,
  roll: Roll,
  dc: number | undefined,
  words: Record<"tries" | "passes" | "fails", Phrase>,
): void {
  if (dc === undefined) {
    play.tell(kind, say`${{ phrase: words.tries }}, for a total of ${play.roller.total(roll)}.`, { public: true });
    return;
  }
  const passed = play.roller.check({ ...roll, atLeast: dc });
  play.tell(kind, passed ? words.passes : words.fails, verdict(passed));
}

const route = v.strictObject({ name: text, seconds: figure, leg: v.picklist(["out", "home"]), returns: flag });

export const delivery: core.ProjectKind<Valenor, core.Held<typeof route>> = kit.project({
  name: "delivery",
  schema: route,
  next: "arrival",
  nextLabel: "Wait for it",
  public: true,
  unattended: true,
  period: ({ data }) => data.seconds,
  ended(play, work) {
    const { animal, data } = work;
    const tell = (text: Phrase): void => play.tell("delivered", text, { public: true });
    if (data.leg === "home") {
      animal.away = undefined;
      tell(say`${animal} is home again.`);
    } else if (data.returns) {
      core.startProject(play, { ...work, data: { ...data, leg: "home" } }, "Delivering");
      tell(say`${animal} reaches the end of ${data.name}, has its treat and turns for home.`);
    } else {
      animal.away = `at the far end of ${data.name}`;
      tell(say`${animal} reaches the end of ${data.name} and stops there.`);
    }
  },
  abandoned(_, { animal }) {
    animal.away = undefined;
  },
});

export const RESULTS: Record<NonNullable<Trick["result"]>, (play: Play, errand: Errand) => void> = {
  attack(_, { animal, target = "its target" }) {
    animal.valenor.attacking = target;
  },

  recall(_, { animal }) {
    animal.valenor.attacking = undefined;
  },

  hunt(play, errand) {
    const { animal, terrain = "plentiful" } = errand;
    const modifiers = [{ label: "Wis", value: modifierOf(needed(animal.fifthEdition.creature, "wis")) }];
    const found = play.roller.check({ ...skillRoll(play, errand, "survival"), atLeast: TERRAIN_DCS[terrain] });
    const pounds = found
      ? play.roller.total({ rule: "catch", label: "Catch", dice: "d6", modifiers, public: FIGURES })
      : 0;
    animal.valenor.huntedOn = play.today;
    if (pounds > 0) play.restock("Hunted", "meat", pounds, 0, animal);
    const brought = pounds > 0 ? `${core.count(pounds, "pound")} of meat` : "nothing worth eating";
    play.tell("hunt", say`${animal} comes back with ${brought}.`, verdict(pounds > 0));
  },

  perform(play, errand) {
    const { animal, helped, dc } = errand;
    judge(play, "performance", skillRoll(play, errand, "performance", helped), dc, {
      tries: say`${animal} performs`,
      passes: say`${animal} wins the audience.`,
      fails: say`${animal} falls flat.`,
    });
  },

  track(play, errand) {
    const { animal, lesson, skill = "perception", dc } = errand;
    const keen = skill === "perception" && play.figure(animal, "keenSmell") === true;
    judge(play, "tracking", skillRoll(play, errand, skill, keen), dc, {
      tries: say`${animal} casts for the scent`,
      passes: say`${animal} has the scent, and signals${lesson?.detail ? ` (${lesson.detail})` : ""}.`,
      fails: say`${animal} loses the scent.`,
    });
  },

  deliver(play, { animal, handler, lesson, stays }) {
    const { speeds = [] } = animal.fifthEdition.creature;
    const feet = Math.max(0, ...speeds.map((speed) => speed.feet)) || USUAL_SPEED;
    const seconds = Math.ceil(((lesson?.miles ?? 1) * MINUTES_A_MILE_AT_ONE_FOOT) / feet) * core.MINUTE;
    const data = { name: lesson?.detail ?? "its route", seconds, leg: "out", returns: !stays } as const;
    core.startProject(play, { kind: delivery, animal, handler, data }, "Delivering");
    animal.away = "away on its route";
    play.tell("delivery", say`${animal} sets off, and should arrive in ${core.spanText(seconds)}.`, { public: true });
  },
};
