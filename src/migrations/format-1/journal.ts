import { alike } from "../../basics/alike.ts";
import { exact, type Fraction, stored } from "../../basics/exact.ts";
import { addTo } from "../../basics/grouping.ts";
import { yearLength } from "../../campaign/calendar/dates.ts";
import type { Old } from "../../campaign/contract/migration.ts";
import type { Die, Journal, JournalEntry, ProjectStart, UpkeepChange } from "../../campaign/journal/entries.ts";
import { recordId, stepId } from "../../campaign/journal/ids.ts";
import { DamagedLine } from "../../campaign/journal/lines.ts";
import { grouped, unlessEmpty } from "../../campaign/journal/steps.ts";
import type { Phrase } from "../../campaign/state/phrase.ts";
import type { Charge, Id, Posting } from "../../campaign/state/records.ts";
import { dayOf, yearsAfter, yearsBetween } from "../../campaign/state/time.ts";
import { type Conversion, Rewriter, type Scope } from "../rewrite.ts";
import { milestoneMarks } from "./milestones.ts";
import { OLD_RULESETS, reshaped } from "./records.ts";
import type { OldRuleset } from "./ruleset.ts";

// Format 1 numbered ids by entry alone, patched the clock, the purse and the stores, and posted every animal's upkeep
// in every advance.

const OLD_ID = /^(\d+)\.(\d+)$/;

/** Where its records, of any ruleset, hold ids: as the values of these keys, and as the keys of these. */
const ID_VALUES = new Set([
  "id",
  "owner",
  "handler",
  "about",
  "present",
  "master",
  "rider",
  "by",
  "animals",
  "carriers",
]);
const ID_KEYS = new Set(["bonds", "consent", "people", "riders", "strides", "commands"]);

/** A ruleset's own records were not in the header. */
const FIRST_DATA: Record<string, object> = { valenor: { commands: {} } };

function mapEntries(value: Old, change: (key: string, part: Old) => [string, unknown]): Old {
  return Object.fromEntries(Object.entries(value).map(([key, part]) => change(key, part)));
}

/** What is charged to whom from each day on, less what was being charged already. */
function upkeepChanges({ at, until = at, ledger }: Old, scope: Scope): UpkeepChange[] {
  const [first, end] = [dayOf(at), dayOf(until)];
  if (first === end) return [];
  const runs = new Map<Id, Old[]>();
  for (const posting of ledger) if (posting.days !== undefined) addTo(runs, posting.animal, posting);
  const former: Map<Id, Charge[]> = scope.recall("upkeep") ?? new Map();
  let standing = former;
  const changes: UpkeepChange[] = [];
  for (const id of new Set([...runs.keys(), ...former.keys()])) {
    const byDay = new Map<number, Charge[]>([[first, []]]);
    for (const { day, days } of runs.get(id) ?? []) if (day + days < end) byDay.set(day + days, []);
    // An animal's runs begin and end together.
    for (const { day, what, coins, supply, quantity, via } of runs.get(id) ?? [])
      addTo(byDay, day, { what, coins, supply, quantity, via });
    for (const [day, charges] of [...byDay].sort((a, b) => a[0] - b[0])) {
      if (alike(standing.get(id) ?? [], charges)) continue;
      if (standing === former) standing = new Map(former);
      if (charges.length > 0) standing.set(id, charges);
      else standing.delete(id);
      changes.push([day, [id], charges]);
    }
  }
  if (standing !== former) scope.remember("upkeep", standing);
  return changes.sort((a, b) => a[0] - b[0]);
}

/** A line edited by hand may have set the purse or a store with no posting to match. */
function adjustments({ at, ledger }: Old, { writes }: Scope): Posting[] {
  const unposted = new Map<string | undefined, Fraction>();
  const add = (supply: string | undefined, amount: Fraction): void =>
    void unposted.set(supply, amount.add(unposted.get(supply) ?? 0));
  for (const { collection, key, before, after } of writes) {
    if (collection === "stores") add(key, exact(after?.amount ?? 0).sub(before?.amount ?? 0));
    if (collection === "campaign" && key === "purse") add(undefined, exact(after).sub(before ?? 0));
  }
  for (const { coins, supply, quantity, via, days = 1 } of ledger) {
    add(undefined, exact(coins).mul(-days));
    if (via === "stores") add(supply, exact(quantity).mul(-days));
  }
  const posting = { day: dayOf(at), what: "Adjustment" };
  return [...unposted].flatMap(([supply, amount]): Posting[] => {
    if (amount.equals(0)) return [];
    return [
      supply
        ? { ...posting, coins: "0", supply, quantity: stored(amount), via: "stores" }
        : { ...posting, coins: stored(amount) },
    ];
  });
}

function beginnings({ writes }: Scope): ProjectStart[] {
  const isSame = (a: Old, b: Old): boolean => a.kind === b.kind && a.startedAt === b.startedAt;
  return writes
    .flatMap(({ collection, key, before, after }): ProjectStart[] =>
      collection === "animals" && after
        ? after.projects
            .filter((project: Old) => !before?.projects.some((other: Old) => isSame(project, other)))
            .map(({ kind, startedAt }: Old) => [key, kind, startedAt])
        : [],
    )
    .sort((a, b) => a[2] - b[2]);
}

/** Format 1's years had 365 days under any calendar. Each keeps the birthday that they had coming at `now`, and the calendar's follow it. */
function withBirthday(who: Old, now: number | undefined): Old {
  if (now === undefined || who?.bornAt === undefined) return who;
  const age = Math.max(0, yearsBetween(who.bornAt, now, undefined));
  const [since, at] = [age, age + 1].map((years) => yearsAfter(who.bornAt, years, undefined));
  return { ...who, birthday: { age: age + 1, at, since } };
}

function conversion(ruleset: OldRuleset, entries: Old[], keepAgesAt?: number): Conversion {
  // Drawn from the entry, so that two copies upgraded apart agree on the ids of all that they share, and on no other.
  const steps: string[] = [];
  const stepOf = (n: number): string => (steps[n] ??= stepId(n, `${entries[n - 1].id} ${entries[n - 1].time}`));
  const id = (old: Old): Old => {
    const [, entry, ordinal] = (typeof old === "string" && OLD_ID.exec(old)) || [];
    return entry ? recordId(stepOf(Number(entry)), Number(ordinal)) : old;
  };
  const phrase = (old: Phrase): Phrase => old.map((piece) => (typeof piece === "string" ? piece : [id(piece[0])]));
  const die = (old: Die): Die => old.with(1, id(old[1])) as Die;

  const input = (value: Old): Old => {
    if (Array.isArray(value)) return value.map(input);
    if (typeof value !== "object" || value === null) return value;
    return mapEntries(value, (key, part) => [key, key === "id" ? id(part) : input(part)]);
  };
  const record = (value: Old, within: string = ""): Old => {
    if (within === "input") return input(value);
    if (within === "question") return phrase(value);
    if (Array.isArray(value)) return value.map((item) => record(item, within));
    if (typeof value !== "object" || value === null) return ID_VALUES.has(within) ? id(value) : value;
    return mapEntries(value, (key, part) =>
      ID_KEYS.has(within) ? [id(key), within === "riders" ? id(part) : record(part)] : [key, record(part, key)],
    );
  };

  const command = (old: Old): Old => {
    const renewed = input(old);
    for (const call of renewed.commands ?? [renewed]) if (call.type === "do") ruleset.call?.(call);
    return renewed;
  };
  const event = (old: Old): Old => {
    const renewed = { ...old, text: phrase(old.text), rolls: old.rolls?.map((roll: Old) => ({ ...roll })) };
    ruleset.event?.(renewed);
    return renewed;
  };

  // A sale's price was only in the ledger. The walk is in order, so the latest sale so far is the one in question.
  const prices = new Map<string, string>();
  const priceOf = ({ id: animal, gone }: Old): string | undefined => prices.get(`${animal} ${gone.at}`);

  return {
    die,
    before({ at, until = at, ledger }) {
      for (const { what, animal, coins } of ledger)
        if (what === "Sold") for (const time of [at, until]) prices.set(`${id(animal)} ${time}`, coins);
    },
    key: (collection, key) =>
      collection === "decisions" ? key.replace(/^[^/]*/, id) : /^(animals|handlers)$/.test(collection) ? id(key) : key,
    record(collection, key, old) {
      if (collection === "names") return id(old);
      if (collection === "stores") return { whenEmpty: old.whenEmpty, warned: old.warned };
      if (collection === "campaign" && (key === "clock" || key === "purse")) return undefined;
      const plain = collection === "house" || (collection === "campaign" && key === "rulings");
      return withBirthday(reshaped(ruleset, [collection, key], plain ? old : record(old), priceOf), keepAgesAt);
    },
    corrected: (listed, replaced) => listed.map((step) => (typeof step === "number" ? replaced[step] : step)),
    step(old, scope) {
      const { origin, at, until, by, overrule, struck, lapsed, dice, events, ledger } = old;
      if (typeof at !== "number" || typeof old.command.type !== "string") throw new Error("It has no time or command.");
      const once = ledger.filter(({ days }: Old) => days === undefined);
      return {
        ...{
          id: stepOf(origin),
          origin,
          at,
          until,
          command: command(old.command),
          by: id(by),
          overrule,
          struck,
          lapsed,
        },
        dice: dice.map(die),
        events: events.map((one: Old) => ({ ...event(one), ...milestoneMarks(one, scope, id) })),
        ledger: [
          ...once.map((posting: Old) => ({ ...posting, animal: id(posting.animal) })),
          ...adjustments(old, scope),
        ],
        upkeep: unlessEmpty(
          grouped(upkeepChanges(old, scope).map(([day, ids, charges]) => [day, ids.map(id), charges])),
        ),
        begun: unlessEmpty(beginnings(scope).map(([animal, kind, began]) => [id(animal), kind, began])),
      };
    },
  };
}

export function fromFormat1({ header, entries }: { header: Old; entries: Old[] }): Journal {
  const { format, id, name, ruleset, rulings } = header;
  if (typeof rulings !== "object" || !rulings) throw new DamagedLine(1, "part of the header is missing");
  const old = Object.hasOwn(OLD_RULESETS, ruleset) ? OLD_RULESETS[ruleset] : undefined;
  if (!old) throw new DamagedLine(1, `format 1 had no ruleset called "${ruleset}"`);
  const each = <Value>(value: Value): Record<string, Value> =>
    Object.fromEntries(old.modules.map((module) => [module, value]));
  const rewritten = (keepAgesAt?: number): [Rewriter, JournalEntry[]] => {
    const rewriter = new Rewriter(conversion(old, entries, keepAgesAt), [
      [["campaign", "modules"], each(true)],
      [["campaign", "rulings"], rulings],
      [["campaign", "data"], FIRST_DATA[ruleset] ?? {}],
    ]);
    return [rewriter, entries.map((entry) => rewriter.entry(entry))];
  };
  // Whether ages must be kept is known only at the end of the story, and it seldom is so.
  const first = rewritten();
  const aged = old.modules.includes("aging") && yearLength(first[0].single("calendar")) !== yearLength(undefined);
  const [{ start }, converted] = aged ? rewritten(first[0].single("clock") ?? 0) : first;
  return {
    header: {
      format,
      version: 2,
      id,
      name,
      ruleset,
      modules: each(1),
      start,
      formatOneEntries: entries.length,
    },
    entries: converted,
  };
}
