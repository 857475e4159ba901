import type { Check, Process, Roll, Roller } from "../../../kit.ts";
import { BASE_ACTIONS } from "../../breeds/figures.ts";
import { AT_LIMIT, FUMBLES, type LoadBand, loadBandOf } from "../../breeds/rules/load.ts";

export const ROUND = 6;
export const ROUNDS_IN_MINUTE = 10;
export const MILE = 5_280;
export const PERSON_STRIDE = 40;
const WALK = 5;
export const EXPOSED_AC = 6;
const MOST_ACTIONS = 7;

export const GAITS = ["walk", "run", "sprint"] as const;
export type Gait = (typeof GAITS)[number];

const RUN: Roll = { rule: "run", label: "Actions for a run", dice: "d4", public: true };
const SPRINT: Roll = { rule: "sprint", label: "Actions for a sprint", dice: "2d4kl1", public: true };
export const ATTACK: Roll = { rule: "attack", label: "Attack", dice: "d20", public: true };

/** What decides how someone moves. */
export interface Mobility {
  actions: number;
  /** Feet for one run or sprint. */
  stride: number;
  flies: boolean;
  encumbrance: number;
  /** All that weighs on them except fatigue. */
  load: number;
  strength: number;
  might: Check;
}

/** How someone stands between moves. */
export interface Stride {
  /** Feet covered. */
  at: number;
  /** Actions left in this round; below 0, the debt carried into the next. */
  left: number;
  fatigue: number;
  aloft: boolean;
  /** They failed a sprint's STR check in this round. */
  exposed: boolean;
  /** They failed a Might save at the limit, and must rest. */
  down: boolean;
}

export function standing(at: number, fatigue: number, aloft: boolean = false, down: boolean = false): Stride {
  return { at, left: 0, fatigue, aloft, exposed: false, down };
}

export function actionsFor(dexModifier: number): number {
  return Math.max(1, Math.min(MOST_ACTIONS, BASE_ACTIONS + dexModifier));
}

export function feetOf(gait: Gait, stride: number): number {
  return gait === "walk" ? WALK : stride;
}

function moveCost(gait: Gait, roller: Roller): number {
  return gait === "walk" ? 1 : roller.total(gait === "run" ? RUN : SPRINT);
}

const STEADY = 0;
const FUMBLED = 2;
/** A STR that no face exceeds. Only fumbles tire a sprinter, so forecasts use it to halve their branches. */
export const SURE_FOOTED = 20;
const footings: { roll: Roll; steps: number[] }[] = [];

function footingFor(band: LoadBand, strength: number): (typeof footings)[number] {
  const fumblesFrom = 21 - FUMBLES[band];
  const label = `STR check (${strength} or less; fumbles from ${fumblesFrom})`;
  const steps = [Math.min(strength + 1, fumblesFrom), fumblesFrom];
  return { roll: { rule: "footing", label, dice: "d20", public: true }, steps };
}

/** One d20 is both a sprint's STR check and its chance to fumble: 0 is steady, 1 off guard and 2 a fumble. */
function footing(band: LoadBand, strength: number, roller: Roller): number {
  const known = strength * FUMBLES.length + band;
  footings[known] ??= footingFor(band, strength);
  return roller.band(footings[known].roll, footings[known].steps);
}

/** At the limit, going on for another round takes a Might save. */
export function keepsGoing(mobility: Mobility, fatigue: number, roller: Roller): boolean {
  return loadBandOf(mobility.load + fatigue, mobility.encumbrance) !== AT_LIMIT || roller.check(mobility.might);
}

/** A new round's actions, less any debt. Actions left over from the last are lost. */
export function beginRound(mobility: Mobility, { at, left, fatigue, aloft, down }: Stride, roller: Roller): Stride {
  const drops = down || !keepsGoing(mobility, fatigue, roller);
  return { at, left: drops ? 0 : Math.min(left, 0) + mobility.actions, fatigue, aloft, exposed: false, down: drops };
}

/** One move. A bird flies where others sprint and soars where they run, but it must fly before it can soar. */
export function move(mobility: Mobility, wanted: Gait, stride: Stride, roller: Roller): Stride {
  const gait = mobility.flies && wanted === "run" && !stride.aloft ? "sprint" : wanted;
  const left = stride.left - moveCost(gait, roller);
  const feet =
    gait === "sprint"
      ? footing(loadBandOf(mobility.load + stride.fatigue, mobility.encumbrance), mobility.strength, roller)
      : STEADY;
  return {
    at: stride.at + feetOf(gait, mobility.stride),
    left,
    fatigue: feet === FUMBLED ? stride.fatigue + 1 : stride.fatigue,
    aloft: mobility.flies && gait !== "walk",
    exposed: stride.exposed || feet !== STEADY,
    down: false,
  };
}

export function fumbles(face: number, band: LoadBand): boolean {
  return face <= FUMBLES[band];
}

/** The actions that so many moves cost. */
export function moving(gait: Gait, moves: number): Process<number, "arrived"> {
  return {
    start: 0,
    outcomes: ["arrived"],
    key: (made) => made,
    outcome: (made) => (made >= moves ? "arrived" : undefined),
    step(made, roller) {
      roller.spend(moveCost(gait, roller));
      return made + 1;
    },
  };
}

/** Sprints, or rounds of fighting, until fatigue brings the load up to `until`: by default, the limit. */
export function tiring(
  effort: "sprint" | "fight",
  encumbrance: number,
  load: number,
  until: LoadBand = AT_LIMIT,
): Process<number, "spent"> {
  return {
    start: 0,
    outcomes: ["spent"],
    key: (fatigue) => fatigue,
    outcome: (fatigue) => (loadBandOf(load + fatigue, encumbrance) >= until ? "spent" : undefined),
    step(fatigue, roller) {
      const band = loadBandOf(load + fatigue, encumbrance);
      const fumbled =
        effort === "fight" ? fumbles(roller.total(ATTACK), band) : footing(band, SURE_FOOTED, roller) === FUMBLED;
      return fumbled ? fatigue + 1 : fatigue;
    },
  };
}

export function gaitName(gait: Gait, flies: boolean): string {
  return flies ? { walk: "walk", run: "soar", sprint: "fly" }[gait] : gait;
}
