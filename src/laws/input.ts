import { doesNotMatch } from "node:assert";
import type { Catalog } from "../campaign/contract/catalog.ts";
import { doing } from "../campaign/contract/commands.ts";
import { VERBS } from "../campaign/contract/question.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import type { RawInput } from "../campaign/state/records.ts";
import { playRecklessly } from "./any-input.ts";
import { type Law, type LawContext, none, same } from "./context.ts";
import { Game } from "./game.ts";

const EVERY_COMMANDS_FLAGS = ["json", "campaign", "help", "seed"];
const ACTION_FLAGS = [...EVERY_COMMANDS_FLAGS, "dice", "ask", "overrule", "dryRun", "on", "before", "queue"];
const QUESTION_FLAGS = [...EVERY_COMMANDS_FLAGS, "ruling", "as", "adopt", "simulate"];

function checkDrawn(...views: unknown[]): void {
  doesNotMatch(JSON.stringify(views), /undefined|NaN|\[object /);
}

function checkEntries(ruleset: Ruleset, catalog: Catalog): void {
  const game = new Game(ruleset);
  const entries = game.world().entries(catalog);
  if (entries.length === 0) return;
  const commands = entries.map((entry) => doing(catalog.action.name, { ...entry, replace: true }));
  game.submit({ type: "batch", label: "Copy", commands });
  // The form may fill in a default that the built-in entry leaves unsaid.
  const within = (copy: unknown, entry: unknown): unknown => {
    if (typeof entry !== "object" || entry === null || typeof copy !== "object" || copy === null) return copy;
    const part = (key: string | number): unknown => within((copy as RawInput)[key], (entry as RawInput)[key]);
    if (Array.isArray(copy)) return copy.map((_, index) => part(index));
    return Object.fromEntries(
      Object.entries(entry).map(([key, value]) => [key, value === undefined ? value : part(key)]),
    );
  };
  same(within(game.world().entries(catalog), entries), entries);
}

function checkFlags({ actions, questions }: Ruleset): void {
  const taking = (flags: string[], declared: Record<string, { fields: object }>): string[] =>
    Object.values(declared).flatMap(({ fields }) => Object.keys(fields).filter((name) => flags.includes(name)));
  none(
    [...taking(ACTION_FLAGS, actions), ...VERBS.flatMap((verb) => taking(QUESTION_FLAGS, questions[verb]))],
    "Taken",
  );
}

function checkNames({ modules, groups }: Ruleset): void {
  const names = modules.flatMap(
    ({ actions = [], projects = [], catalogs = [], rulings = {}, secrets = {}, bond = {} }) => [
      ...actions.map(({ name }) => name),
      ...projects.map(({ name }) => `project ${name}`),
      ...catalogs.map(({ definition }) => `table ${definition.id}`),
      ...Object.entries({ rulings, secrets, bond }).flatMap(([kind, all]) =>
        Object.keys(all).map((key) => `${kind} ${key}`),
      ),
    ],
  );
  const [, ...shared] = Object.values(groups);
  names.push(...shared.flatMap(Object.keys));
  none(
    names.filter((name, index) => names.indexOf(name) !== index),
    "Given twice",
  );
}

export function inputLaws(setting: LawContext): Law[] {
  const { ruleset } = setting;
  return [
    setting.law("every screen can be drawn for every player", (game) => {
      for (const { name } of game.query("roster").handlers)
        checkDrawn(game.standing(name), game.query("journal", {}, name));
      checkDrawn(game.standing(), game.query("journal"), game.query("rules"));
    }),

    {
      name: "any action with any input, overruled or not, leaves a campaign that can be drawn and played again",
      check: () =>
        setting.forEachRun((seed) => {
          const game = playRecklessly(setting.start(), seed, 40);
          checkDrawn(game.standing(), game.standing(game.query("roster").handlers[0]?.name));
          const first = doing("note", { text: "First." });
          const { changes, lapsed, lost } = game.submit({ type: "insert", day: 0, command: first }, { preview: true });
          same({ changes, lapsed, lost }, { changes: [], lapsed: [], lost: [] });
        }),
    },

    setting.law("setting every figure to what it is changes nothing", (game) => {
      const before = game.standing();
      for (const { name } of before.animals)
        game.do("set", game.query("form", { action: "set", input: { animal: name } }).values);
      for (const { name } of before.handlers)
        game.do("set-handler", game.query("form", { action: "set-handler", input: { handler: name } }).values);
      same(game.standing(), before);
    }),

    ...ruleset.catalogs.map((catalog) => ({
      name: `every built-in entry passes through its own form unchanged: ${catalog.definition.label}`,
      check: () => checkEntries(ruleset, catalog),
    })),

    { name: "no input takes the name of one of the command's own flags", check: () => checkFlags(ruleset) },

    {
      name: "no two modules give one name to an action, a project, a ruling, a secret or a table",
      check: () => checkNames(ruleset),
    },
  ];
}
