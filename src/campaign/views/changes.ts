import type { Block } from "../contract/sheet.ts";
import type { Reading } from "../play/reading.ts";
import type { Animal, Handler } from "../state/records.ts";
import { overview } from "./overview.ts";
import { sheetOf } from "./sheet.ts";

/** One figure that differs between two versions of a campaign. A side is absent where the figure is. */
export interface Change {
  about: string;
  label: string;
  before?: string;
  after?: string;
}

/** Sheets carry forecasts, which take time; past this many, a line says how many more may differ. */
const MOST_SHEETS = 60;

type Facts = Map<string, string>;

function factsIn(block: Block): [label: string, value: string][] {
  switch (block.type) {
    case "stats":
      return block.items.map(({ label, value }) => [label, String(value)]);
    case "tracks":
      return block.items.map(({ label, filled, of }) => [label, `${filled} of ${of}`]);
    case "tree":
      return block.items.flatMap(({ label, state }) =>
        state === "locked" || state === "open" ? [] : [[label, state]],
      );
    case "forecast":
      return [[block.title, [block.figure, block.caption].filter(Boolean).join(", ")]];
    default:
      return [];
  }
}

function factsOf(subject: Animal | Handler | undefined, world: Reading): Facts {
  if (!subject) return new Map();
  const { name, badge, line, owner, cards } = sheetOf(subject, world);
  const facts: Facts = new Map(
    Object.entries({ Name: name, Status: badge ?? "Handler", Figures: line, Owner: owner ?? "nobody" }),
  );
  for (const { title, blocks } of cards)
    for (const [label, value] of blocks.flatMap(factsIn)) facts.set(`${title}: ${label}`, value);
  return facts;
}

function campaignFacts(world: Reading): Facts {
  const { date, purseText, stores, decisions } = overview(world);
  return new Map([
    ["Date", date],
    ["Purse", purseText],
    ...stores.map(({ supply, text }): [string, string] => [`Stores of ${supply}`, text]),
    ...decisions.map(({ question }): [string, string] => [question, "waiting"]),
  ]);
}

function differences(about: string, before: Facts, after: Facts): Change[] {
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((label) =>
    before.get(label) === after.get(label) ? [] : { about, label, before: before.get(label), after: after.get(label) },
  );
}

/** What the GM would see differently on every sheet. One comparison serves corrections, rulings and house rules. */
export function changesBetween(was: Reading, now: Reading): Change[] {
  const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
  const surroundings = (world: Reading): unknown[] => [
    world.rulings,
    world.data,
    world.draft.all("house"),
    world.handlers(),
  ];
  const onlyOwnRecordsMatter = same(surroundings(was), surroundings(now));
  const ids = new Set([now, was].flatMap((world) => [...world.roster(), ...world.handlers()].map(({ id }) => id)));
  const differs = (id: string): boolean => !same(was.subject(id), now.subject(id));
  const suspects = [...ids].filter(differs);
  if (!onlyOwnRecordsMatter) suspects.push(...[...ids].filter((id) => !differs(id)));

  const changes = differences("Campaign", campaignFacts(was), campaignFacts(now));
  for (const id of suspects.slice(0, MOST_SHEETS)) {
    const [before, after] = [was.subject(id), now.subject(id)];
    const about = (after ?? before)?.name ?? "";
    if (before && after) changes.push(...differences(about, factsOf(before, was), factsOf(after, now)));
    else changes.push({ about, label: "In the campaign", before: before ? "yes" : "no", after: after ? "yes" : "no" });
  }
  if (suspects.length > MOST_SHEETS)
    changes.push({
      about: "Campaign",
      label: "Further sheets that may differ",
      after: String(suspects.length - MOST_SHEETS),
    });
  return changes;
}
