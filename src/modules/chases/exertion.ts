import {
  count,
  field,
  HOUR,
  InputError,
  isAnimal,
  isWithParty,
  MINUTE,
  number,
  type Play,
  say,
  type Weariness,
} from "../../kit.ts";
import { AVERAGE_SCORE } from "../breeds/figures.ts";
import { whoOf } from "../breeds/inputs.ts";
import { abilityCheck } from "../breeds/rules/checks.ts";
import { stone } from "../breeds/rules/load.ts";
import { NIGHT_HOURS, rested, TURN } from "../breeds/rules/marching.ts";
import { OPENLY } from "../breeds/state.ts";
import { setWeariness } from "../breeds/weariness.ts";
import { journeyUnderWay } from "../journeys/party.ts";
import { loseRounds } from "./chase/mishaps.ts";
import { anyone, feet, meanwhile } from "./inputs.ts";
import { mobilityIn, skillSpeed } from "./mobility.ts";
import { keepsGoing, ROUNDS_IN_MINUTE } from "./rules/movement.ts";
import { catchAttempts, FALLS, falling, SKILL_FEET, SKILLS, skillMinute } from "./rules/skills.ts";
import { type Chases, type Creature, kit } from "./state.ts";
import { cannotAct, drop } from "./strides.ts";

export const useSkill = kit.action({
  name: "use-skill",
  label: "Sneak, swim or climb",
  summary: "By the minute. Climbing costs a stone of fatigue a minute, and double time 1d4 more.",
  fields: {
    ...anyone,
    skill: field.choice("Skill", SKILLS),
    minutes: field.integer("Minutes", { min: 1, max: 240 }).or(1),
    double: field.flag("At double time"),
    meanwhile,
  },
  guards(world, input) {
    const who = whoOf(input);
    const unskilled = skillSpeed(who, input.skill, world) <= 0 && `${who.name} has no skill to ${input.skill} with.`;
    return [...cannotAct(who, world), unskilled];
  },
  run(play, { skill, minutes, double, ...input }) {
    const who = whoOf(input);
    const speed = Math.max(0, skillSpeed(who, skill, play)) || SKILL_FEET[skill];
    const mobility = mobilityIn(play)(who);
    const dexterity = abilityCheck("sneak", "DEX", isAnimal(who) ? AVERAGE_SCORE : who.breeds.dex);
    const lastsAMinute = (): boolean =>
      Array.from({ length: ROUNDS_IN_MINUTE }).every(() => keepsGoing(mobility, who.breeds.fatigue, play.roller));

    const before = who.breeds.fatigue;
    let [done, covered, heard] = [0, 0, false];
    for (; done < minutes && !heard && lastsAMinute(); done++) {
      const minute = skillMinute(skill, speed, double, dexterity, play.roller);
      who.breeds.fatigue += minute.fatigue;
      covered += minute.feet;
      heard = minute.heard;
    }
    const tired = who.breeds.fatigue > before ? `, for ${stone(who.breeds.fatigue - before)} of fatigue` : "";
    const text = say`${who} ${skill}s ${number(covered)} feet in ${count(done, "minute")}${tired}${heard ? ", and is heard" : ""}.`;
    if (done > 0) play.tell("skill", text, { ...OPENLY, tone: heard ? "bad" : "plain" });
    // A scene keeps its own time, by rounds.
    if (done > 0 && !input.meanwhile && !play.scene) play.pass(done * MINUTE);
    if (done < minutes && !heard) drop(play, who);
  },
});

export const fall = kit.action({
  name: "fall",
  label: "Fall from a climb",
  summary: "A DEX check to catch hold for each 10 feet, as far as the climber's Climb distance.",
  fields: { handler: kit.handler("Climber"), feet },
  players: true,
  outcomes: FALLS,
  roll: (_, { handler: { breeds: own }, feet: height }, roller) =>
    falling(catchAttempts(height, own.climb), abilityCheck("catch", "DEX", own.dex), roller),
  run(play, { handler, feet: height }, caught) {
    const text = caught.feet
      ? say`${handler} drops ${caught.feet} feet, and catches hold.`
      : say`${handler} falls the whole ${number(height)} feet. The harm is the GM's to say.`;
    play.tell("fall", text, { ...OPENLY, tone: caught.feet ? "good" : "bad" });
    loseRounds(play, handler, caught.feet ? 1 : 2);
  },
});

/** Everyone with the party recovers over a span: by that, or by a night's sleep within it, but not by both. */
function recover(play: Play<Chases>, seconds: number, hoursAsleep: number): void {
  const isTired = (who: Creature): boolean => who.breeds.fatigue + who.breeds.exhaustion > 0 && isWithParty(who, play);
  const tired = [...play.animals(isTired), ...play.handlers().filter(isTired)];
  const hoped = tired.map((who) => rested(who.breeds, Math.floor(seconds / TURN), hoursAsleep - (hoursAsleep % 2)));
  play.pass(seconds);
  const changes = tired.map((who, index): [Creature, Weariness] => {
    const [now, { fatigue, exhaustion }] = [who.breeds, hoped[index] as Weariness];
    const left = hoursAsleep > 0 ? Math.min(now.exhaustion, exhaustion) : now.exhaustion;
    return [who, { fatigue: Math.min(now.fatigue, fatigue), exhaustion: left }];
  });
  setWeariness(play, changes);
  play.data.chases.strides = undefined;
}

export const MOST_TURNS = 144;

export const rest = kit.action({
  name: "rest",
  label: "Rest",
  summary: "Each Turn of ten minutes clears a stone of fatigue from everyone with the party.",
  fields: { turns: field.integer("Turns", { min: 1, max: MOST_TURNS }).or(1) },
  run(play, { turns }) {
    play.tell("rested", say`The party rests for ${count(turns, "Turn")}.`, OPENLY);
    recover(play, turns * TURN, 0);
  },
});

export const sleep = kit.action({
  name: "sleep",
  label: "Sleep",
  summary: "Every two hours clear a stone of exhaustion from everyone with the party.",
  fields: { hours: field.integer("Hours", { min: 1, max: 24 }).or(NIGHT_HOURS) },
  available: (world) => !journeyUnderWay(world),
  run(play, { hours }) {
    if (journeyUnderWay(play)) throw new InputError("On a journey, give a Watch to sleep (watch) instead.");
    play.tell("slept", say`The party sleeps for ${count(hours, "hour")}.`, OPENLY);
    recover(play, hours * HOUR, hours);
  },
});
