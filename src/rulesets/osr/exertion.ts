import { InputError } from "../../basics/errors.ts";
import { count, number } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { HOUR, MINUTE } from "../../campaign/state/time.ts";
import { NIGHT_HOURS } from "./calendar.ts";
import { abilityCheck } from "./checks.ts";
import { AVERAGE_SCORE, figuresOf } from "./figures.ts";
import { anyone, FEET, whoOf } from "./inputs.ts";
import { stone } from "./load.ts";
import { HOURS_TO_SLEEP_OFF } from "./marching.ts";
import { keepsGoing, ROUNDS_IN_MINUTE, TURN } from "./movement.ts";
import { legsIn } from "./party.ts";
import { tellDropped } from "./rounds.ts";
import { type Creature, isBeast, kit, OPENLY, type Osr } from "./shape.ts";
import { catchAttempts, caughtAfter, SKILL_FEET, type Skill, skillMinute } from "./skills.ts";

/** Feet a minute. Of the three skills, animals have only swimming. */
export function skillSpeed(who: Creature, skill: Skill, world: World<Osr>): number {
  if (isBeast(who)) return skill === "swim" ? figuresOf(who, world).swim : 0;
  return who.data[skill] * SKILL_FEET[skill];
}

const useSkill = kit.action({
  label: "Sneak, swim or climb",
  summary: "By the minute. Climbing costs a stone of fatigue a minute, and double time 1d4 more.",
  fields: {
    ...anyone,
    skill: field.choice("Skill", ["sneak", "swim", "climb"]),
    minutes: field.integer("Minutes", { min: 1, max: 240 }).or(1),
    double: field.flag("At double time"),
    meanwhile: field.flag("Alongside someone else").help("The clock has already counted these minutes."),
  },
  run(play, { skill, minutes, double, meanwhile, ...named }) {
    const who = whoOf(named);
    const own = skillSpeed(who, skill, play);
    if (own <= 0) play.refuse(`${who.name} has no skill to ${skill} with.`, OPENLY);
    const speed = own > 0 ? own : SKILL_FEET[skill];
    const legs = legsIn(play)(who);
    const dexterity = abilityCheck("sneak", "DEX", isBeast(who) ? AVERAGE_SCORE : who.data.dex);
    const lastsAMinute = (): boolean =>
      Array.from({ length: ROUNDS_IN_MINUTE }).every(() => keepsGoing(legs, who.data.fatigue, play.roller));

    const before = who.data.fatigue;
    let [done, feet, heard] = [0, 0, false];
    for (; done < minutes && !heard && lastsAMinute(); done++) {
      const minute = skillMinute(skill, speed, double, dexterity, play.roller);
      who.data.fatigue += minute.fatigue;
      feet += minute.feet;
      heard = minute.heard;
    }
    const tired = who.data.fatigue > before ? `, for ${stone(who.data.fatigue - before)} of fatigue` : "";
    const text = say`${who} ${skill}s ${number(feet)} feet in ${count(done, "minute")}${tired}${heard ? ", and is heard" : ""}.`;
    if (done > 0) play.tell("skill", text, { ...OPENLY, tone: heard ? "bad" : "plain" });
    if (done < minutes && !heard) tellDropped(play, who);
    // A scene keeps its own time, by rounds.
    if (done > 0 && !meanwhile && !play.scene) play.pass(done * MINUTE);
  },
});

const fall = kit.action({
  label: "Fall from a climb",
  summary: "A DEX check to catch hold for each 10 feet, as far as the climber's Climb distance.",
  fields: { handler: kit.handler("Climber"), feet: field.number("Height (feet)", FEET) },
  players: true,
  run(play, { handler, feet }) {
    const { climb, dex } = handler.data;
    const caught = caughtAfter(catchAttempts(feet, climb), abilityCheck("catch", "DEX", dex), play.roller);
    const text = caught
      ? say`${handler} drops ${caught} feet, and catches hold.`
      : say`${handler} falls the whole ${number(feet)} feet. The harm is the GM's to say.`;
    play.tell("fall", text, { ...OPENLY, tone: caught ? "good" : "bad" });
  },
});

/** Everyone with the party recovers over a span. It is reckoned from how they began, lest midnight count twice. */
function recover(play: Play<Osr>, seconds: number, asleep: boolean): void {
  const tired = [...play.animals((animal) => play.placeOf(animal).routine === "party"), ...play.handlers()];
  const targets = tired.map(({ data }) => ({
    data,
    fatigue: Math.max(0, data.fatigue - Math.floor(seconds / TURN)),
    exhaustion: Math.max(0, data.exhaustion - (asleep ? Math.floor(seconds / HOUR / HOURS_TO_SLEEP_OFF) : 0)),
  }));
  play.pass(seconds);
  for (const { data, fatigue, exhaustion } of targets) {
    data.fatigue = fatigue;
    if (!play.data.journey?.underWay) data.exhaustion = exhaustion;
  }
  play.data.strides = undefined;
}

const rest = kit.action({
  label: "Rest",
  summary: "Each Turn of ten minutes clears a stone of fatigue from everyone with the party.",
  fields: { turns: field.integer("Turns", { min: 1, max: 144 }).or(1) },
  run(play, { turns }) {
    play.tell("rested", say`The party rests for ${count(turns, "Turn")}.`, OPENLY);
    recover(play, turns * TURN, false);
  },
});

const sleep = kit.action({
  label: "Sleep",
  summary: "Every two hours clear a stone of exhaustion from everyone with the party.",
  fields: { hours: field.integer("Hours", { min: 1, max: 24 }).or(NIGHT_HOURS) },
  available: ({ data }) => !data.journey?.underWay,
  run(play, { hours }) {
    if (play.data.journey?.underWay) throw new InputError("On a journey, give a Watch to sleep (watch) instead.");
    play.tell("slept", say`The party sleeps for ${count(hours, "hour")}.`, OPENLY);
    recover(play, hours * HOUR, true);
  },
});

export const exertionActions = { "use-skill": useSkill, fall, rest, sleep };
