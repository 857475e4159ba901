import { signed } from "../../basics/words.ts";
import type { Audience } from "../../campaign/state/records.ts";
import { type Modifier, type Roll, type Roller, sumOf } from "../../dice/roller.ts";
import type { Process } from "../../odds/process.ts";

// Every roll of these rules. Play, the sheets, the questions and the plans all run the steps below.

/** With a lead this great the other side's d12 can at best tie; this far behind, one's own can. */
export const SURE_LEAD = 11;

/** A d12 for the handler against a d12 for the animals. */
export interface RollOff {
  ours: Roll;
  theirs: Roll;
}

export interface Side {
  label: string;
  modifiers: readonly Modifier[];
  public?: Audience;
}

export function rollOffFor(rule: string, ours: Side, theirs: Side, subject?: string): RollOff {
  const roll = (name: string, side: Side): Roll => ({
    rule: name,
    label: side.label,
    dice: "d12",
    modifiers: side.modifiers,
    public: side.public,
    subject,
  });
  return { ours: roll(rule, ours), theirs: roll(`${rule}-against`, theirs) };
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

export function winsNeeded(threat: number): number {
  return threat + 1;
}

export const FAILED = -1;

/** One hour of taming or breaking. The dice fall even for a wrong method, so that nobody can tell it from bad luck. */
export function tamingHour(won: number, terms: Terms, roller: Roller): number {
  const result = roller.rollOff(terms.ours, terms.theirs);
  if (result === "loss" || !terms.answers) return FAILED;
  return result === "win" ? won + 1 : won;
}

/** One week of training: anything but a win leaves things as they were. */
export function trainingWeek(won: number, terms: Terms, roller: Roller): number {
  return roller.rollOff(terms.ours, terms.theirs) === "win" && terms.answers ? won + 1 : won;
}

export function requirementOf(threats: readonly number[]): number {
  let sum = 0;
  for (const threat of threats) sum += threat + 1;
  return sum;
}

/** The least stat at which no control roll is made. */
export function thresholdOf(requirement: number, advantage: number): number {
  return requirement + SURE_LEAD - advantage;
}

export function cannotBeLost(rollOff: RollOff): boolean {
  return leadOf(rollOff) >= SURE_LEAD;
}

/** Whether the handler keeps control. A tie does, and no die is thrown when the animals cannot win. */
export function keepsControl(rollOff: RollOff, roller: Roller): boolean {
  return cannotBeLost(rollOff) || roller.rollOff(rollOff.ours, rollOff.theirs) !== "loss";
}

const itself = (won: number): number => won;
const TAMING_ENDS = ["tamed", "failed"] as const;

export function taming(terms: Terms, start: number = 0): Process<number, "tamed" | "failed"> {
  return {
    start,
    outcomes: TAMING_ENDS,
    key: itself,
    outcome: (won) => (won === FAILED ? "failed" : won >= terms.needed ? "tamed" : undefined),
    step: (won, roller) => tamingHour(won, terms, roller),
  };
}

/** An attempt each day, from no hours, until one succeeds. It spends days. */
export function tamingDaily(terms: Terms, start: number = 0): Process<number, "tamed"> {
  return {
    start,
    outcomes: ["tamed"],
    key: itself,
    outcome: (won) => (won >= terms.needed ? "tamed" : undefined),
    step(won, roller) {
      const after = tamingHour(won, terms, roller);
      roller.spend(after === FAILED || after >= terms.needed ? 1 : 0);
      return Math.max(0, after);
    },
  };
}

export function training(terms: Terms, start: number = 0): Process<number, "trained"> {
  return {
    start,
    outcomes: ["trained"],
    key: itself,
    outcome: (won) => (won >= terms.needed ? "trained" : undefined),
    step: (won, roller) => trainingWeek(won, terms, roller),
  };
}
