import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { fold } from "../basics/words.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Command, DoCommand } from "../campaign/contract/commands.ts";
import { type FieldSpec, isBlank } from "../campaign/contract/field.ts";
import { readAsPlayer } from "../campaign/permission.ts";
import { actionNamed } from "../campaign/play/calls.ts";
import { secondsOf } from "../campaign/play/step.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import type { Id } from "../campaign/state/records.ts";
import { DAY } from "../campaign/state/time.ts";
import { prepare } from "../campaign/submit.ts";
import { commandTitle } from "../campaign/views/titles.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import type { PlayerRequest, RequestPreview } from "../host/sharing.ts";
import type { KeptRequest } from "./keyring.ts";

const MOST_ACTIONS = 50;
const LONGEST_WAIT_DAYS = 400;

export const handlerName = (campaign: Campaign, handler: Id): string | undefined =>
  campaign.state.handlers.get(handler)?.name;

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
    const advance = { ...command, pauseAfter: undefined, from: undefined, span: secondsOf(command.span, world) };
    if (Number(advance.span) > LONGEST_WAIT_DAYS * DAY)
      throw new InputError(`Ask for at most ${LONGEST_WAIT_DAYS} days at once.`, "span");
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

function withSubjects(value: unknown, spec: FieldSpec | undefined, change: (name: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => withSubjects(item, spec?.of ?? spec, change));
  if (typeof value === "string") return spec?.kind === "animal" || spec?.kind === "handler" ? change(value) : value;
  if (typeof value !== "object" || value === null || !spec?.columns) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, cell]) => [key, withSubjects(cell, spec.columns?.[key], change)]),
  );
}

/** The command, with each name of an animal or a handler put through `change`. */
function withEachName(command: Command, { ruleset }: WorldView, change: (name: string) => string): Command {
  const inCall = (call: DoCommand): DoCommand => {
    const fields = ruleset.actions[call.action]?.fields ?? {};
    const input = Object.entries(call.input).map(([key, value]) => [
      key,
      withSubjects(value, fields[key]?.spec, change),
    ]);
    return { ...call, input: Object.fromEntries(input) };
  };
  if (command.type === "batch") return { ...command, commands: command.commands.map(inCall) };
  return command.type === "do" ? inCall(command) : command;
}

/** Whom a request's names stand for, so that it outlasts a rename. */
export function subjectsIn(command: Command, world: WorldView): [name: string, id: Id][] {
  const subjects = new Map<string, Id>();
  withEachName(command, world, (name) => {
    const id = world.draft.peek("names", fold(name));
    if (id) subjects.set(name, id);
    return name;
  });
  return [...subjects];
}

/** Where the player can no longer read it, as when its animal has been hidden, only the GM's copy follows a rename. */
export function underPresentNames(kept: KeptRequest, campaign: Campaign, reader: "gm" | "player"): Wording {
  const world = worldOf(campaign);
  const names = new Map(kept.subjects?.map(([name, id]) => [name, world.subject(id)?.name ?? name]));
  if ([...names].every(([was, is]) => fold(was) === fold(is))) return kept;
  const command = withEachName(kept.command, world, (name) => names.get(name) ?? name);
  try {
    return wordRequest(command, worldOf(campaign, handlerName(campaign, kept.handler) ?? ""));
  } catch {
    if (reader === "player") return kept;
    const renamed = [...names].flatMap(([was, is]) => (fold(was) === fold(is) ? [] : `${was} is now called ${is}`));
    return { command, title: kept.title, details: [...kept.details, ...renamed] };
  }
}

/** Plays a request as the GM would, with dice of no account, and keeps nothing. */
export function previewRequest(campaign: Campaign, command: Command): RequestPreview {
  const { outcome, entry } = prepare(campaign, { command, overrule: "" }, { privateSeed: "prospect" });
  if (outcome.status === "invalid") return { warning: outcome.message };
  if (outcome.status !== "done" || entry?.type !== "step") return {};
  const { dice, overrule, events } = entry.step;
  const world = worldOf(campaign);
  const amount = `${dice.length > 0 ? "about " : ""}${outcome.coins?.slice(1)}`;
  const price =
    outcome.coins &&
    `${outcome.coins.startsWith("+") ? "Brings in" : "Costs"} ${amount}. The purse holds ${world.money(world.purse)}.`;
  const debt = events.some(({ kind }) => kind === "debt") ? ["That would put it in debt."] : [];
  return { price, warning: [...debt, ...(overrule?.reasons ?? [])].join(" ") || undefined };
}
