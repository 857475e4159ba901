import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import type { Command, DoCommand } from "../campaign/contract/commands.ts";
import { type FieldSpec, isBlank } from "../campaign/contract/field.ts";
import { readAsPlayer } from "../campaign/permission.ts";
import { actionNamed } from "../campaign/play/calls.ts";
import { secondsOf } from "../campaign/play/step.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import { commandTitle } from "../campaign/views/titles.ts";
import type { PlayerRequest } from "../host/sharing.ts";

const MOST_ACTIONS = 50;

type Wording = Pick<PlayerRequest, "command" | "title" | "details">;

function inWords(value: unknown, spec?: FieldSpec): string {
  if (spec?.kind === "picture") return "a new one";
  if (Array.isArray(value)) return value.map((item) => inWords(item, spec?.of)).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null)
    return spec?.options?.find((option) => option.value === value)?.label ?? String(value);
  return Object.entries(value)
    .map(([key, cell]) => `${key} ${inWords(cell)}`)
    .join(" ");
}

function wordAction(given: DoCommand, world: WorldView): Wording & { command: DoCommand } {
  const [action, { fields, label }] = actionNamed(world.ruleset.actions, given.action);
  const input = Object.fromEntries(Object.entries(given.input).filter(([, value]) => !isBlank(value)));
  const { command } = readAsPlayer({ type: "do", action, input, queued: given.queued }, world);
  const details = Object.entries(command.input).map(([key, value]) => {
    const spec = fields[key]?.spec;
    return `${spec?.label}: ${inWords(value, spec)}`;
  });
  return { command, title: label, details: command.queued ? [...details, "Once the animal is free"] : details };
}

/** Puts a player's command into words for the GM. It is read as that player, so the words hold no secret. */
export function wordRequest(command: Command, world: WorldView): Wording {
  // A picture has a limit of its own.
  const words = JSON.stringify(command, (key, value) => (key === "picture" && command.type === "do" ? "" : value));
  if (words.length > LIMITS.textLength) throw new InputError("That is too much to ask at once.");
  if (command.type === "do") return wordAction(command, world);
  if (command.type === "advance") {
    const advance = { ...command, span: secondsOf(command.span, world) };
    const details = command.through ? ["Without stopping for decisions"] : [];
    return { command: advance, title: commandTitle(advance, world), details };
  }
  if (command.type === "undo") return { command, title: "Undo", details: [] };
  if (command.type !== "batch") throw new InputError("Only the GM can redo or correct the journal.");
  if (command.commands.length > MOST_ACTIONS) throw new InputError(`Ask for at most ${MOST_ACTIONS} things at once.`);
  const parts = command.commands.map((one) => wordAction(one, world));
  return {
    command: { type: "batch", label: command.label, commands: parts.map((part) => part.command) },
    title: command.label,
    details: parts.map(({ title, details }) => `${title} (${details.join("; ")})`),
  };
}
