import {
  count,
  forNow,
  isAnimal,
  isDown,
  notWithParty,
  number,
  type Phrase,
  type Play,
  type Reasons,
  say,
  type World,
} from "../../kit.ts";
import { stone } from "../breeds/rules/load.ts";
import { TURN } from "../breeds/rules/marching.ts";
import { OPENLY } from "../breeds/state.ts";
import { beginRound, EXPOSED_AC, type Gait, gaitName, type Mobility, type Stride, standing } from "./rules/movement.ts";
import type { Chases, Creature } from "./state.ts";

// How each one stands from move to move. Outside a scene, every action begins a round of its own.

type InRound = Stride & { fought?: boolean };

function hasDropped(who: Creature, { now, data }: World<Chases>): boolean {
  return now < (who.chases.restsUntil ?? 0) || data.chases.strides?.[who.id]?.down === true;
}

/** Dropped at the limit, or felled. */
export const isOut = (who: Creature, world: World<Chases>): boolean => hasDropped(who, world) || isDown(who, world);

export function cannotAct(who: Creature, world: World<Chases>): Reasons {
  return [
    isDown(who, world) && forNow(`${who.name} is down, and must be healed first.`),
    hasDropped(who, world) && forNow(`${who.name} has dropped at the limit, and must rest.`),
  ];
}

export const absent = (who: Creature, world: World<Chases>): Reasons => (isAnimal(who) ? notWithParty(who, world) : []);

/** How someone stands, and whether they have begun this round. Rounds spent idle pay off a debt. */
export function strideOf(who: Creature, { actions }: Mobility, world: World<Chases>): [InRound, begun: boolean] {
  const body = { fatigue: who.breeds.fatigue, aloft: who.chases.aloft === true, down: hasDropped(who, world) };
  const kept = world.data.chases.strides?.[who.id];
  if (!world.scene || !kept) return [{ ...standing(0, 0), ...body }, false];
  const { round, ...stride } = kept;
  const idle = world.scene.round - round - 1;
  if (idle < 0) return [{ ...stride, ...body }, true];
  return [{ ...standing(stride.at, 0), ...body, left: Math.min(0, stride.left + idle * actions) }, false];
}

export function actionsLeft(who: Creature, mobility: Mobility, world: World<Chases>): number {
  const [{ left }, begun] = strideOf(who, mobility, world);
  return begun ? left : left + mobility.actions;
}

/** Their stride once this round is begun, which at the limit takes a Might save. */
export function begin(play: Play<Chases>, who: Creature, mobility: Mobility): InRound {
  const [stride, begun] = strideOf(who, mobility, play);
  return begun && !stride.down ? stride : beginRound(mobility, { ...stride, down: false }, play.roller);
}

/** `roundsAgo` is 1 for a chase, whose round is played as the next begins. */
export function keep(play: Play<Chases>, who: Creature, stride: InRound, roundsAgo: number = 0): void {
  who.breeds.fatigue = stride.fatigue;
  who.chases = { aloft: stride.aloft || undefined };
  if (!play.scene) return;
  play.data.chases.strides ??= {};
  play.data.chases.strides[who.id] = { ...stride, round: play.scene.round - roundsAgo };
}

/** The failed save stands for a Turn, which is the least rest that there is. */
export function drop(play: Play<Chases>, who: Creature | string): void {
  if (typeof who !== "string") who.chases.restsUntil = play.now + TURN;
  play.tell("dropped", say`${who} is at the limit, and drops to rest.`, { ...OPENLY, tone: "bad" });
}

/** "Mira sprints 80 feet, with 1 action owed. Fumbling…" */
export function movedText(who: Creature | string, wanted: Gait, { flies }: Mobility, from: Stride, to: Stride): Phrase {
  const name = gaitName(wanted, flies);
  const verb = name === "fly" ? "flies" : name === "soar" && !from.aloft ? "takes wing and soars" : `${name}s`;
  const actions = to.left === 0 ? "" : `, with ${count(Math.abs(to.left), "action")} ${to.left < 0 ? "owed" : "left"}`;
  const tired = to.fatigue > from.fatigue ? ` Fumbling adds ${stone(to.fatigue - from.fatigue)} of fatigue.` : "";
  const exposed = to.exposed ? ` Off guard: AC ${EXPOSED_AC} for the round.` : "";
  return say`${who} ${verb} ${number(to.at - from.at)} feet${actions}.${tired}${exposed}`;
}
