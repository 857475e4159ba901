import { number } from "../../basics/words.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { rollerFor } from "./checks.ts";
import { beginRound, type Legs, move } from "./movement.ts";
import { legsIn } from "./party.ts";
import { endingOf, type Racer } from "./pursuit.ts";
import { keep, movedText, tellDropped } from "./rounds.ts";
import { PERSON } from "./runners.ts";
import { type Chase, type Creature, isBeast, OPENLY, type Osr, type Runner } from "./shape.ts";

/** A runner as they now are. */
export interface Lane extends Racer {
  runner: Runner;
  who: Creature | string;
  name: string;
  kind: string;
}

/** Those who have left the campaign, or whom the viewer does not know of, have no lane. */
export function lanesOf({ runners }: Chase, world: World<Osr>): Lane[] {
  const legsOf = legsIn(world);
  return runners.flatMap((runner): Lane[] => {
    const { gait: pace, stride } = runner;
    if (runner.who === "stranger")
      return [
        { runner, who: runner.name, name: runner.name, kind: runner.kind, legs: runner.legs, gait: pace, stride },
      ];
    const [who] = runner.who === "animal" ? world.animalsAmong([runner.id]) : [world.handler(runner.id)];
    if (!who) return [];
    const own = legsOf(who);
    const legs: Legs = { ...own, load: own.load + runner.load };
    const kind = isBeast(who) ? who.kind : PERSON;
    return [{ runner, who, name: who.name, kind, legs, gait: pace, stride: { ...stride, fatigue: who.data.fatigue } }];
  });
}

/** Those of a side who are still in it, the furthest ahead first. */
export function stillRunning(lanes: readonly Lane[], side: Runner["side"]): Lane[] {
  return lanes
    .filter(({ runner, stride }) => runner.side === side && !runner.fate && !(side === "pursuer" && stride.down))
    .sort((a, b) => b.stride.at - a.stride.at);
}

export function isOver(lanes: readonly Lane[]): boolean {
  return stillRunning(lanes, "quarry").length === 0;
}

function runRound(play: Play<Osr>, chase: Chase, lane: Lane, stops: () => boolean): void {
  const { runner, who, legs } = lane;
  if (lane.stride.down) return;
  const roller = rollerFor(
    play.roller,
    typeof who === "string" ? `runner ${chase.runners.indexOf(runner) + 1}` : who.id,
  );
  const from = lane.stride;
  lane.stride = beginRound(legs, from, roller);
  while (lane.stride.left > 0 && !stops()) lane.stride = move(legs, lane.gait, lane.stride, roller);
  runner.stride = lane.stride;
  if (typeof who !== "string") keep(play, who, { ...lane.stride, at: lane.stride.at - runner.from }, 1);
  if (lane.stride.down) tellDropped(play, who);
  else play.tell("chase", movedText(who, lane.gait, legs, from, lane.stride), OPENLY);
}

/** The quarry goes first, and then each pursuer until one draws level. */
export function playChaseRound(play: Play<Osr>): void {
  const { chase } = play.data;
  const lanes = chase ? lanesOf(chase, play) : [];
  if (!chase || isOver(lanes)) return;
  chase.rounds++;
  const settle = (quarry: Lane, pursuer: Lane | undefined): void => {
    quarry.runner.fate = pursuer ? endingOf(pursuer.stride, quarry.stride, chase.refuge) : "escaped";
    const after = `after ${number(quarry.stride.at - quarry.runner.from)} feet`;
    if (quarry.runner.fate === "escaped")
      play.tell("escaped", say`${quarry.who} gets away ${after}.`, { ...OPENLY, tone: "warn", badge: "escaped" });
    else if (pursuer && quarry.runner.fate)
      play.tell("caught", say`${pursuer.who} catches ${quarry.who} ${after}.`, {
        ...OPENLY,
        tone: "good",
        badge: "caught",
      });
  };

  for (const quarry of stillRunning(lanes, "quarry")) {
    runRound(play, chase, quarry, () => quarry.stride.at >= chase.refuge);
    if (quarry.stride.at >= chase.refuge) settle(quarry, undefined);
  }
  for (const pursuer of stillRunning(lanes, "pursuer")) {
    const hindmost = stillRunning(lanes, "quarry").at(-1);
    if (!hindmost) return;
    runRound(play, chase, pursuer, () => pursuer.stride.at >= hindmost.stride.at);
    if (!pursuer.stride.down) settle(hindmost, pursuer);
  }
  if (stillRunning(lanes, "pursuer").length === 0)
    for (const quarry of stillRunning(lanes, "quarry")) settle(quarry, undefined);
}
