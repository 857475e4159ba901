import { listed } from "../../basics/words.ts";
import type { Command } from "../contract/commands.ts";
import type { JournalEntry } from "../journal/entries.ts";
import { withNames } from "../play/lookup.ts";
import type { WorldView } from "../play/world-view.ts";
import { spanText } from "../state/time.ts";

const MOST_NAMES = 3;

/** "Tame: Ash", "Advance 5 days". An advance's years are counted from `at`. */
export function commandTitle(command: Command, world: WorldView, at: number = world.now): string {
  if (command.type === "batch") return command.label;
  if (command.type === "advance") {
    const { span } = command;
    return span === "next"
      ? "Advance to the next event"
      : `Advance ${typeof span === "number" ? spanText(span, { now: at, calendar: world.calendar }) : span}`;
  }
  if (command.type === "fix") return `Correct entry ${command.entry}`;
  if (command.type === "insert") return `Insert ${commandTitle(command.command, world)}`;
  if (command.type !== "do") return command.type === "undo" ? "Undo" : "Redo";
  const { animal, handler, name } = command.input;
  const names = [withNames(animal ?? name ?? handler ?? [], world)].flat().map(String).filter(Boolean);
  const few = names.length > MOST_NAMES ? `${names.length} animals` : listed(names);
  const label = world.ruleset.actions[command.action]?.label ?? command.action;
  return few ? `${label}: ${few}` : label;
}

export function entryTitle(entry: JournalEntry, world: WorldView): string {
  if (entry.type === "fix") return entry.title;
  return entry.type === "step" ? commandTitle(entry.step.command, world, entry.step.at) : commandTitle(entry, world);
}
