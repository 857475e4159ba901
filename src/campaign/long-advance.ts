import { InputError } from "../basics/errors.ts";
import type { AdvanceCommand } from "./contract/commands.ts";
import type { Step } from "./journal/entries.ts";
import type { WorldView } from "./play/world-view.ts";
import { spanText } from "./state/time.ts";

/** What is left of an advance that stopped short. */
export interface Unfinished {
  /** Where it was going: by the campaign's clock, and as a date. */
  goal: number;
  date: string;
  /** From now, in seconds and in words. */
  seconds: number;
  wait: string;
  through?: boolean;
}

const isAdvance = ({ command, struck }: Step): boolean => command.type === "advance" && !struck;

/** The parts of the advance that stopped short, in their order. */
export function partsSoFar(steps: readonly Step[]): Step[] {
  const advances = steps.filter(isAdvance);
  const goals = advances.map(({ command }) => (command as AdvanceCommand).goal);
  return advances.slice(goals.findLastIndex((goal) => goal !== goals.at(-1)) + 1);
}

/** Any later advance takes its place, and undoing it forgets it. */
export function unfinishedIn(steps: readonly Step[], world: WorldView): Unfinished | undefined {
  const last = steps.findLast(isAdvance);
  const { goal = 0, through } = (last?.command ?? {}) as AdvanceCommand;
  const seconds = goal - world.now;
  return seconds > 0 ? { goal, date: world.date(goal), seconds, wait: spanText(seconds, world), through } : undefined;
}

/** "on" takes up the advance that stopped short. */
export function goingOn(command: AdvanceCommand, steps: readonly Step[], world: WorldView): AdvanceCommand {
  if (String(command.span).trim().toLowerCase() !== "on") return command;
  if ((command.from ?? world.now) !== world.now)
    throw new InputError("The advance has stopped, since the clock was moved meanwhile, as by an Undo.");
  const unfinished = unfinishedIn(steps, world);
  if (!unfinished) throw new InputError("No advance has stopped short. Say how long to advance, such as 1d.", "span");
  return { ...command, span: unfinished.seconds, through: command.through ?? unfinished.through };
}
