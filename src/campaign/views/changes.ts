import { alike } from "../../basics/alike.ts";
import { number, percent } from "../../basics/words.ts";
import type { Fields } from "../contract/field.ts";
import { WITH_THE_PARTY } from "../contract/places.ts";
import type { Block, Button } from "../contract/sheet.ts";
import { duesOf } from "../play/dues.ts";
import { withNames } from "../play/lookup.ts";
import type { WorldView } from "../play/world-view.ts";
import { type Animal, type Handler, isAnimal, type RawInput } from "../state/records.ts";
import type { CardView } from "./cards.ts";
import { overview } from "./overview.ts";
import { reachOf } from "./reach.ts";
import { pageView, sceneView } from "./scene.ts";
import { sheetOf } from "./sheet.ts";
import { valueText } from "./value-text.ts";

/** One figure that differs between two versions of a campaign. A side is absent where the figure is. */
export interface FigureChange {
  about: string;
  label: string;
  before?: string;
  after?: string;
}

const SUMMARY = "Figures";
const CHANCE = "chance of ";
/** For a figure of rules that are switched off. */
const OUT_OF_PLAY = "does not apply";

type Fact = [label: string, value: string];

const noted = (value: string | number, note: string | undefined): string => (note ? `${value} (${note})` : `${value}`);

function chanceOn(button: Button | undefined, label = button?.label): Fact[] {
  return button?.chance ? [[CHANCE + label, percent(button.chance.value)]] : [];
}

function factsIn(block: Block): Fact[] {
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
    case "table":
      return block.items.flatMap(({ cells: [first = "", ...cells], button }) => [
        [String(first), cells.filter((cell) => cell !== "").join(", ")],
        ...chanceOn(button, String(first)),
      ]);
    case "chips":
      return [["Details", [block.caption, ...block.items.map(({ label }) => label)].filter(Boolean).join(", ")]];
    case "text":
      return block.tone === "warn" || block.tone === "bad" ? [["Note", block.text]] : [];
    case "group":
      return block.items.map(({ name, badge = "there" }) => [name, badge]);
    case "road":
      return [
        ...block.days.map(({ date, label, alarm }): Fact => [date, noted(label, alarm)]),
        ...block.notices.map(({ text }): Fact => ["Note", text]),
      ];
    case "loads":
      // A page of loads says again what each one's sheet does.
      return (block.brief ? block.items : []).flatMap(({ carried, limit, rows, cart }): Fact[] => [
        ["Load", `${number(carried)}${limit === undefined ? "" : ` of ${number(limit)}`} ${block.unit}`],
        ...[...rows, ...(cart?.rows ?? [])].map(
          ({ label, weight }): Fact => [label, `${number(weight)} ${block.unit}`],
        ),
      ]);
    case "lanes":
      return block.items.map(({ name, at, note }) => [name, noted(`${at} ${block.unit}`, note)]);
    case "rolls":
      return block.items.flatMap(({ name, detail = "", note, items }): Fact[] => [
        [name, noted(detail, note)],
        ...items.flatMap((button) => chanceOn(button, noted(name, button.mode))),
      ]);
    case "buttons":
      return block.items.flatMap((button) => chanceOn(button));
    default:
      return [];
  }
}

function factsOnCards(cards: readonly CardView[]): Fact[] {
  return cards.flatMap(({ title, blocks }) =>
    blocks.flatMap(factsIn).map(([label, value]): Fact => [`${title}: ${label}`, value]),
  );
}

function factsOfFields(fields: Fields, values: RawInput, prefix: string = ""): Fact[] {
  return Object.entries(fields).flatMap(([key, { spec }]): Fact[] =>
    values[key] === undefined ? [] : [[prefix + spec.label, valueText(values[key], spec)]],
  );
}

/** A setting that only comes or goes with its rules is no change. */
const inBoth = (fields: Fields, others: Fields): Fields =>
  fields === others ? fields : Object.fromEntries(Object.entries(fields).filter(([key]) => key in others));

function portraitText({ portrait = {} }: Animal | Handler): string {
  const { picture, icon = "the usual", colour } = portrait;
  return picture ? "its own" : `${icon.replaceAll("-", " ")} icon${colour ? ` on ${colour}` : ""}`;
}

/** All that its sheet shows, what is due for it, and every figure that can be set for it both here and in `other`. */
function factsOf(subject: Animal | Handler, world: WorldView, other: WorldView): Fact[] {
  const { name, badge, line, owner, place, conditions = [], age, cards } = sheetOf(subject, world);
  const of = isAnimal(subject) ? "animal" : "handler";
  const edit = world.ruleset.editing[of];
  const head = {
    Name: name,
    Status: badge ?? "Handler",
    [SUMMARY]: line,
    Owner: owner ?? "nobody",
    Place: place ?? WITH_THE_PARTY.name,
    Conditions: conditions.join(", ") || "none",
    Age: String(age ?? "unknown"),
    Looks: (isAnimal(subject) && subject.looks) || "none",
    Picture: portraitText(subject),
    Moments: (isAnimal(subject) && subject.moments?.map(({ text }) => text).join(" / ")) || "none",
    Note: subject.note ?? "none",
    "GM note": subject.gmNote ?? "none",
  };
  const fields = inBoth(edit.fields, other.ruleset.editing[of].fields);
  const settable = factsOfFields(fields, withNames(edit.current(subject as Animal, world), world));
  const dues = duesOf(subject, world).toSorted((a, b) => a.at - b.at);
  return [
    ...Object.entries(head),
    ...factsOnCards(cards),
    ...settable.filter(([label]) => !(label in head)),
    ...dues.map(({ label, at }): Fact => [label, world.date(at)]),
  ];
}

function campaignFacts(world: WorldView, other: WorldView): Fact[] {
  const { name, date, purseText, purses, stores, decisions, scene, pages } = overview(world);
  const houseRules = world.ruleset.catalogs.flatMap((catalog) =>
    world
      .houseEntries(catalog)
      .flatMap((entry) => factsOfFields(catalog.definition.fields, { ...entry }, `${entry.name}: `)),
  );
  return [
    ["Name", name],
    ...world.ruleset.choices().map(({ name: rules, on }): Fact => [rules, on ? "on" : "off"]),
    ["Date", date],
    ["Purse", purseText],
    ...purses.map(({ name: whose, text }): Fact => [`Purse of ${whose}`, text]),
    ["Scene", scene ? `${scene.unit} ${scene.round}` : "none"],
    ...stores.flatMap(({ supply, text, whenEmpty }): Fact[] => [
      [`Stores of ${supply}`, text],
      [`With no ${supply} left`, whenEmpty === "buy" ? "buy it" : "go without"],
    ]),
    ...(world.draft.single("reminders") ?? []).map(({ at, text }): Fact => [`Reminder: ${text}`, world.date(at)]),
    ...decisions.map(({ question }): Fact => [question, "waiting"]),
    ...factsOfFields(inBoth(world.ruleset.rulings, other.ruleset.rulings), world.rulings),
    ...houseRules,
    ...(Object.values(world.data).every((part) => Object.keys(part).length === 0)
      ? []
      : factsOnCards([...sceneView(world).cards, ...pages.flatMap(({ id }) => pageView(world, id).cards)])),
  ];
}

function differences(about: string, ...sides: [before: Fact[], after: Fact[]]): FigureChange[] {
  const [before, after] = sides.map((facts) => {
    const byLabel = new Map<string, string>();
    for (const [label, value] of facts)
      byLabel.set(label, byLabel.has(label) ? `${byLabel.get(label)}; ${value}` : value);
    return byLabel;
  }) as [Map<string, string>, Map<string, string>];
  const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((label) =>
    before.get(label) === after.get(label) ? [] : { about, label, before: before.get(label), after: after.get(label) },
  );
  return changes.filter((change) => !changes.some((other) => other !== change && saysAgain(change, other)));
}

/** A figure that a card shows is not listed again as it is set, nor a button's chance beside the same forecast. */
function saysAgain(change: FigureChange, other: FigureChange): boolean {
  if (other.label.endsWith(`: ${change.label}`)) return true;
  // A sheet's first line, and what is set under a longer name, say no more than the cards do.
  if (change.label === SUMMARY) return true;
  const abridged = other.label.split(": ")[1];
  if (abridged && change.label.startsWith(abridged) && change.before === other.before && change.after === other.after)
    return true;
  const isChance = ({ label }: FigureChange): boolean => label.includes(CHANCE);
  const alsoSays = (side: "before" | "after"): boolean => other[side]?.split(", ")[0] === change[side];
  return isChance(change) && !isChance(other) && alsoSays("before") && alsoSays("after");
}

/** What the GM would see differently, on every sheet. One comparison serves corrections, rulings and house rules. */
export function changesBetween(was: WorldView, now: WorldView, reach = reachOf(was, now)): FigureChange[] {
  const everyone = [...now.everyone(), ...was.everyone()];
  const ids = new Set(everyone.map(({ id }) => id).filter((id) => reach?.has(id) ?? true));
  // That an animal's card comes to the Table, or leaves it, changes none of its figures.
  const names = new Set(everyone.map(({ name }) => name));
  const changes = differences("Campaign", campaignFacts(was, now), campaignFacts(now, was)).filter(
    ({ label, before, after }) => (before && after) || !names.has(label.split(": ")[0] as string),
  );
  // One who is renamed is the same on everyone else's sheet.
  const renamings = [...ids].flatMap((id) => {
    const [former, name] = [was.subject(id)?.name, now.subject(id)?.name];
    return former && name && former !== name ? [[former, name] as const] : [];
  });
  const renamed = (text: string): string =>
    renamings.reduce((sofar, pair) => sofar.replaceAll(pair[0], () => pair[1]), text);
  const today = (facts: Fact[], after: Fact[]): Fact[] => {
    const standing = new Set(after.map((fact) => fact.join("\n")));
    return facts.map((fact) =>
      fact[0] === "Name" || standing.has(fact.join("\n")) ? fact : (fact.map(renamed) as Fact),
    );
  };
  for (const id of ids) {
    const [before, after] = [was.subject(id), now.subject(id)];
    const about = (after ?? before)?.name ?? "";
    const facts = before && after && factsOf(after, now, was);
    if (facts) changes.push(...differences(about, today(factsOf(before, was, now), facts), facts));
    else changes.push({ about, label: "In the campaign", before: before ? "yes" : "no", after: after ? "yes" : "no" });
  }
  if (alike(was.ruleset.mix, now.ruleset.mix)) return changes;
  return changes.map(({ before = OUT_OF_PLAY, after = OUT_OF_PLAY, ...change }) => ({ ...change, before, after }));
}
