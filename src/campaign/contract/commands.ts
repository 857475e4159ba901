import type { TypedDie } from "../../dice/typed.ts";
import type { RawInput } from "../state/records.ts";

/** An action, by name, with the type of its input. */
export interface ActionRef<Input = unknown> {
  /** Lower case, with hyphens. */
  readonly name: string;
  /** Never present: it only carries the type. */
  readonly takes?: Input;
}

export interface DoCommand {
  type: "do";
  action: string;
  input: RawInput;
  /** If the animal is busy, wait until its projects have ended. */
  queued?: boolean;
}

export interface AdvanceCommand {
  type: "advance";
  /** Seconds, a span such as "5d", a date, "next" for the next thing due, or "on" for the rest of one that stopped short. */
  span: number | string;
  /** Take each decision's default instead of stopping. */
  through?: boolean;
  /** Stop short after about so many milliseconds of work, so that a long advance can show its progress and be stopped. */
  pauseAfter?: number;
  /** For the next part of a long advance: the moment that the last part reached. It is refused if the clock has moved since. */
  from?: number;
  /** Kept in the journal for one that stopped short: the moment that it was going to. */
  goal?: number;
}

/** Several actions as one entry, which one undo takes back. */
export interface BatchCommand {
  type: "batch";
  label: string;
  /** `where` ("Line 12") starts the message if that action fails. */
  commands: (DoCommand & { where?: string })[];
  /** Journal the label alone, and not each action's events. */
  quiet?: boolean;
  /** For a plan: it is refused if those whom it names have changed since it was worked out. */
  basis?: string;
}

/** A command that plays rules, and that a correction re-runs. */
export type PlayCommand = DoCommand | AdvanceCommand | BatchCommand;

export interface FixCommand {
  type: "fix";
  entry: number;
  /** All of the entry's dice, anew. */
  dice?: string | TypedDie[];
  /** New faces for some of its dice, by position from 1. */
  faces?: Record<number, number>;
  /** Inputs to change; for an advance, `span`. */
  input?: RawInput;
  strike?: boolean;
}

/** A moment of the past: just before the entry numbered `before`, or else after all that was done on `day`. */
export interface Moment {
  /** Its number, or its date. */
  day?: number | string;
  before?: number;
}

/** A forgotten action, done in the past. */
export interface InsertCommand extends Moment {
  type: "insert";
  command: DoCommand;
}

export type Command = PlayCommand | FixCommand | InsertCommand | { type: "undo" } | { type: "redo" };

/** A command, and how its dice are to be come by. */
export interface Submission {
  command: Command;
  /** Faces in order, as `--dice` takes them. For a correction, the dice that turn out to be missing. */
  dice?: string | TypedDie[];
  /** Stop at the first die that `dice` does not give, and say which it is. */
  ask?: boolean;
  seed?: string | number;
  /** Carry on past any refusal, with this note. */
  overrule?: string;
  /** Say what would change, and change nothing. */
  preview?: boolean;
  /** From a preview. If the journal has grown since, the submission is only previewed again. */
  asOf?: number;
  /** Names this submission: sent twice it happens once, and each re-run with more typed dice rolls the same faces. */
  id?: string;
}

/** The action itself if no moment is given, else its insertion there. */
export function doneAt(moment: Moment, command: DoCommand): DoCommand | InsertCommand {
  return moment.day === undefined && moment.before === undefined ? command : { type: "insert", ...moment, command };
}

/** By name for what a person or a program asks, and by reference within the rules. */
export function doing(action: string, input?: RawInput): DoCommand;
export function doing<Input>(action: ActionRef<Input>, input: NoInfer<Input>): DoCommand;
export function doing(action: string | ActionRef, input: unknown = {}): DoCommand {
  return { type: "do", action: typeof action === "string" ? action : action.name, input: input as RawInput };
}

export function callsIn(command: PlayCommand): DoCommand[] {
  return command.type === "batch" ? command.commands : command.type === "do" ? [command] : [];
}
