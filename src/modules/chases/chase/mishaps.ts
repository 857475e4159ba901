import { type Animal, count, type Departure, type Play, say } from "../../../kit.ts";
import { OPENLY } from "../../breeds/state.ts";
import { type Chases, type Creature, kit } from "../state.ts";
import { isOver, type Lane, lanesOf } from "./lanes.ts";

// Our rulings: a shy or a checked fall costs a round of the chase, and a crash or a whole fall two.

const ROUNDS_LOST: Record<string, number> = { shied: 1, crashed: 2 };

function laneOf(play: Play<Chases>, { id }: Creature): Lane | undefined {
  const lanes = lanesOf(play);
  const isTheirs = ({ runner, body }: Lane): boolean =>
    !runner.fate && (body?.id === id || ("id" in runner && runner.id === id));
  return isOver(lanes) ? undefined : lanes.find(isTheirs);
}

/** They are owed as actions, at the rate of whoever is now on their feet. */
export function loseRounds(play: Play<Chases>, who: Creature, rounds: number): void {
  const lane = laneOf(play, who);
  if (!lane) return;
  const { stride } = lane.runner;
  stride.left = Math.min(0, stride.left) - rounds * lane.mobility.actions;
  play.tell("chase", say`${lane.who} loses ${count(rounds, "round")} of the chase.`, { ...OPENLY, tone: "warn" });
}

export const costingRounds = kit.wrap({
  run(play, { animal }: { animal: Creature }, jump, outcome) {
    // A rider may be thrown, or lose the mount, and goes on alone.
    const runner = laneOf(play, animal)?.who;
    jump();
    const rounds = ROUNDS_LOST[outcome as string];
    if (typeof runner === "object" && rounds) loseRounds(play, runner, rounds);
  },
});

/** One that dies keeps its lane, where it fell. */
export function leaveTheChase(play: Play<Chases>, animal: Animal<Chases>, how: Departure): void {
  const runner = play.data.chases.chase?.runners.find((one) => "id" in one && one.id === animal.id && !one.fate);
  if (!runner || how !== "died") return;
  runner.fate = "dead";
  play.tell("chase", say`${animal} is out of the chase.`, { ...OPENLY, tone: "bad" });
}

export function rejoinTheChase(play: Play<Chases>, animal: Animal<Chases>): void {
  for (const runner of play.data.chases.chase?.runners ?? [])
    if ("id" in runner && runner.id === animal.id && runner.fate === "dead") runner.fate = undefined;
}
