import { type Modifier, type Process, type Roll, type Roller, signed, sumOf } from "../../../kit.ts";

// Every roll of these rules. Play, the sheets, the questions and the plans all run the steps below.

/** With a lead this great the other side's d12 can at best tie; this far behind, one's own can. */
export const SURE_LEAD = 11;

/** A d12 for the handler against a d12 for the animals. */
export interface RollOff {
  ours: Roll;
  theirs: Roll;
}

/** One that is only asked about, and never thrown. */
export function supposedRollOff(modifiers: readonly Modifier[], label: string, value: number): RollOff {
  return {
    ours: { rule: "question", label: "Handler", dice: "d12", modifiers },
    theirs: { rule: "question-against", label: "Animal", dice: "d12", modifiers: [{ label, value }] },
  };
}

export function leadOf({ ours, theirs }: RollOff): number {
  return sumOf(ours.modifiers) - sumOf(theirs.modifiers);
}

/** "d12 +11 Strength against d12 +8 Resolve". */
export function rollOffText({ ours, theirs }: RollOff): string {
  const side = ({ modifiers = [] }: Roll): string =>
    modifiers.reduce((text, { label, value }) => `${text} ${signed(value)} ${label}`, "d12");
  return `${side(ours)} against ${side(theirs)}`;
}

/** A taming, a breaking or a course. */
export interface Terms extends RollOff {
  /** Hours or weeks to be won. */
  needed: number;
  /** Whether the animal answers to the method. */
  answers: boolean;
}

export const winsNeeded = (threat: number): number => threat + 1;

export const FAILED = -1;

/** One hour of taming or breaking. The dice fall even for a wrong method, so that nobody can tell it from bad luck. */
export function tamingHour(won: number, terms: Terms, roller: Roller): number {
  const result = roller.rollOff(terms.ours, terms.theirs);
  if (result === "loss" || !terms.answers) return FAILED;
  return result === "win" ? won + 1 : won;
}

export function oneAttempt(terms: Terms, start: number = 0): Process<number, "tamed" | "failed"> {
  return {
    start,
    outcomes: ["tamed", "failed"],
    key: (won) => won,
    outcome: (won) => (won === FAILED ? "failed" : won >= terms.needed ? "tamed" : undefined),
    step: (won, roller) => tamingHour(won, terms, roller),
  };
}

/**
 * A new attempt each day until one succeeds. It spends days, the first included. An attempt that begins with only
 * `hoursToday` roll-offs before midnight may run into the next day, and then uses that one up.
 */
export function dailyAttempts(
  terms: Terms,
  start: number = 0,
  hoursToday: number = Number.POSITIVE_INFINITY,
): Process<[won: number, hoursLeft: number], "tamed"> {
  return {
    start: [start, hoursToday],
    outcomes: ["tamed"],
    key: ([won, left]) => won + (Number.isFinite(left) ? (left + 1) * (terms.needed + 1) : 0),
    outcome: ([won]) => (won >= terms.needed ? "tamed" : undefined),
    step([won, left], roller) {
      const after = tamingHour(won, terms, roller);
      const over = after === FAILED || after >= terms.needed;
      roller.spend(Number(over) + Number(left === 0));
      return [Math.max(0, after), over || left === 0 ? Number.POSITIVE_INFINITY : left - 1];
    },
  };
}

/** A roll-off each week: anything but a win leaves things as they were. */
export function course(terms: Terms, start: number = 0): Process<number, "trained"> {
  return {
    start,
    outcomes: ["trained"],
    key: (won) => won,
    outcome: (won) => (won >= terms.needed ? "trained" : undefined),
    step: (won, roller) => (roller.rollOff(terms.ours, terms.theirs) === "win" && terms.answers ? won + 1 : won),
  };
}

export function requirementOf(threats: readonly number[]): number {
  return threats.reduce((sum, threat) => sum + threat + 1, 0);
}

/** The least stat at which no control roll is made. */
export const thresholdFor = (requirement: number, advantage: number): number => requirement + SURE_LEAD - advantage;

export function thresholdOf({ ours, theirs }: RollOff): number {
  const [, ...advantages] = ours.modifiers ?? [];
  return thresholdFor(sumOf(theirs.modifiers), sumOf(advantages));
}

export const cannotBeLost = (rollOff: RollOff): boolean => leadOf(rollOff) >= SURE_LEAD;

export const CONTROL_OUTCOMES = ["held", "lost"] as const;

/** One roll for each group; held only if all are. A tie holds, and no die is thrown when the animals cannot win. */
export function controlOutcome(groups: readonly RollOff[], roller: Roller): "held" | "lost" {
  const holds = (group: RollOff): boolean => cannotBeLost(group) || roller.rollOff(group.ours, group.theirs) !== "loss";
  return groups.every(holds) ? "held" : "lost";
}
