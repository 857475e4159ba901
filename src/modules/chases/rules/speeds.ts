import { count, exactSolver, type MarchPace, number, type Spread } from "../../../kit.ts";
import type { Breed } from "../../breeds/rules/breeds.ts";
import { AT_LIMIT, type LoadBand, loadBandOf } from "../../breeds/rules/load.ts";
import { EXTRA_MPH, exhaustionFor, milesOf } from "../../breeds/rules/marching.ts";
import type { Rulings } from "../../breeds/rules/rulings.ts";
import { feetOf, GAITS, type Gait, MILE, type Mobility, moving, ROUND, ROUNDS_IN_MINUTE, tiring } from "./movement.ts";

const MARATHON = 26;
export const SPEEDS = [...GAITS, "top"] as const;
export const SPEED_NAMES = { walk: "Walk", run: "Run", sprint: "Sprint", top: "Top speed" };
type Speed = (typeof SPEEDS)[number];
type Build = Pick<Mobility, "actions" | "stride" | "encumbrance" | "load">;

const meanCosts: Partial<Record<Gait, number>> = {};

/** The actions that one move takes on average. At top speed every die shows a 1. */
export function meanCost(speed: Speed): number {
  if (speed === "top") return 1;
  meanCosts[speed] ??= (exactSolver.solve(moving(speed, 1)).spent as Spread).mean;
  return meanCosts[speed];
}

export function feetPerRound(speed: Speed, { actions, stride }: Pick<Mobility, "actions" | "stride">): number {
  return (actions * feetOf(speed === "top" ? "sprint" : speed, stride)) / meanCost(speed);
}

export function mphOf(feetARound: number): number {
  return (feetARound * ROUNDS_IN_MINUTE * 60) / MILE;
}

export function minutesForMile(feetARound: number): number {
  return MILE / feetARound / ROUNDS_IN_MINUTE;
}

/** The mean time of sprinting or fighting until a load band is reached. */
export function minutesUntil(effort: "sprint" | "fight", build: Build, band: LoadBand = AT_LIMIT): number {
  const steps = (exactSolver.solve(tiring(effort, build.encumbrance, build.load, band), 1).spent as Spread).mean;
  const rounds = effort === "fight" ? steps : (steps * meanCost("sprint")) / build.actions;
  return (rounds * ROUND) / 60;
}

/** Miles a Watch under its present load. With no breed, a person's. */
export function ladenMiles({ load, encumbrance }: Build, breed: Breed | undefined, rulings: Rulings): number {
  return milesOf(breed, rulings)[Math.min(2, loadBandOf(load, encumbrance))] as number;
}

/** A marathon by the marching rules, for one who marches `miles` a Watch. */
export function marathon(
  pace: MarchPace,
  miles: number,
  rulings: Rulings,
): { mph: number; hours: number; exhaustion: number } {
  const mph = miles / rulings.watchHours + EXTRA_MPH[pace];
  const hours = MARATHON / mph;
  return { mph, hours, exhaustion: (hours / rulings.watchHours) * exhaustionFor(pace, 0, 1, rulings) };
}

/** Minutes as "6:11", or hours as "4:20". */
export function clockText(amount: number): string {
  const sixtieths = Math.round(amount * 60);
  return `${number(Math.floor(sixtieths / 60))}:${String(sixtieths % 60).padStart(2, "0")}`;
}

export function speedText(feetARound: number): string {
  return `${count(feetARound, "ft", "ft")} · ${number(mphOf(feetARound), 1)} mph`;
}
