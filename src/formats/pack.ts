import { Document, isMap, isNode, isSeq, type Pair } from "yaml";
import { forField, InputError, Refusal } from "../basics/errors.ts";
import { approximately, stored } from "../basics/exact.ts";
import { didYouMean, kebab, listed, slug } from "../basics/words.ts";
import { inOrderOfNeed } from "../campaign/actions/prerequisites.ts";
import type { Catalog } from "../campaign/contract/catalog.ts";
import { doing } from "../campaign/contract/commands.ts";
import { type Field, type FieldSpec, keyIn, specsOf } from "../campaign/contract/field.ts";
import type { TextFile } from "../campaign/contract/formats.ts";
import type { ModuleChoice, Ruleset } from "../campaign/contract/ruleset.ts";
import { defaultRulings, readRulings } from "../campaign/play/rule-book.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import type { RawInput } from "../campaign/state/records.ts";
import { valueText } from "../campaign/views/value-text.ts";
import { yamlDocuments } from "./documents.ts";
import { at, isRecord, line, record } from "./loose.ts";
import { type ImportPlan, type ImportRow, kindOf } from "./plan/plan.ts";

const FORMAT = "menagerie-pack";

/** The kind of row that switches modules on. */
export const MODULE = "optional rule";

/** The rulings that differ from the defaults and every house entry, as YAML. */
export function writePack(world: WorldView): string {
  const { ruleset, rulings } = world;
  const defaults = defaultRulings(ruleset);
  const changed = Object.entries(rulings).filter(
    ([key, value]) => key in defaults && JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  const tables = ruleset.catalogs.flatMap((catalog) => {
    const specs = specsOf(catalog.definition.fields);
    const entries = world.houseEntries(catalog).map((entry) => ({ ...written({ ...entry }, specs), replace: true }));
    return entries.length > 0 ? [[slug(catalog.definition.label), entries]] : [];
  });
  const modules = ruleset.modules.filter(
    ({ id, rulings: own = {}, catalogs = [] }) =>
      ruleset.mix[id] &&
      (changed.some(([key]) => key in own) || catalogs.some((catalog) => world.houseEntries(catalog).length > 0)),
  );
  const pack = new Document(
    {
      format: FORMAT,
      ruleset: ruleset.id,
      modules: modules.map(({ id }) => id).join(", ") || undefined,
      rulings: written(Object.fromEntries(changed), specsOf(ruleset.rulings)),
      ...Object.fromEntries(tables),
    },
    { aliasDuplicateObjects: false },
  );
  pack.commentBefore = ` House rules. Import this file into any Menagerie campaign that plays by the same rules.`;
  return pack.toString({ lineWidth: 0 });
}

/** Values as a person would write them, under the names of their flags. */
function written(values: RawInput, specs: Record<string, FieldSpec>): RawInput {
  const one = (value: unknown, spec: FieldSpec): unknown => {
    if (Array.isArray(value))
      return value.map((item) => (spec.of ? one(item, spec.of) : written(item, spec.columns ?? {})));
    if (spec.kind === "entry") return at(value, "name");
    if (spec.kind !== "amount" || typeof value !== "string") return value;
    return stored(approximately(value)) === value ? approximately(value) : value;
  };
  const given = Object.entries(specs).filter(([key]) => values[key] !== undefined);
  return Object.fromEntries(given.map(([key, spec]) => [kebab(key), one(values[key], spec)]));
}

export interface PackRules {
  /** Empty if the pack does not say. */
  ruleset: string;
  /** Those whose rulings and tables it holds. */
  modules: string[];
}

/** The rules that a text says it is a pack for; nothing if it is not a pack. */
export function rulesOfPack(text: string): PackRules | undefined {
  const isMarked = new RegExp(String.raw`format["']? *:\s{0,20}["']?${FORMAT}`, "i").test(text);
  if (!isMarked && (!/^(?:ruleset|rulings):/im.test(text) || /^\s{0,8}(?:```|stats:)/m.test(text))) return undefined;
  const lineFor = (key: string, value: string): string =>
    new RegExp(
      String.raw`(?:^[ \t]{0,8}|[{,] ?)["']?${key}["']? *:(?:[ \t]*\n[ \t])?[ \t]*["'[]?(${value}*)`,
      "im",
    ).exec(text)?.[1] ?? "";
  return { ruleset: lineFor("ruleset", "[\\w-]"), modules: lineFor("modules", "[\\w, -]").match(/[\w-]+/g) ?? [] };
}

/** A pack goes into its own ruleset, and into any other that has its modules or can take them. Returns those to switch on. */
function modulesToJoin({ ruleset: named, modules }: PackRules, { id, mix, choices }: Ruleset): ModuleChoice[] {
  const lacking = modules.filter((one) => !mix[slug(one)]);
  const isOwn = !named || slug(named) === id || mix[slug(named)];
  if (lacking.length === 0 && (isOwn || modules.length > 0)) return [];
  const found = lacking.map((one) => choices().find((choice) => choice.id === slug(one)));
  if (found.length > 0 && found.every((choice) => choice !== undefined)) return found;
  if (!isOwn) throw new InputError(`This pack is for the ${named} rules, but the campaign plays by ${id}.`);
  const names = lacking.map((one, place) => found[place]?.name ?? one);
  throw new InputError(`This pack needs ${listed(names)}, which the campaign does not play by.`);
}

/** The row that switches on what a pack needs, if it needs anything. */
function planModules(plan: ImportPlan, rules: PackRules, file: string): ImportRow | undefined {
  const joining = modulesToJoin(rules, plan.world.ruleset);
  if (joining.length === 0) return undefined;
  for (const { name, barred } of joining)
    if (barred) throw new InputError(`This pack needs ${name}, which cannot be switched on. ${barred}`);
  const name = listed(joining.map((one) => one.name));
  const command = doing("use-rules", { add: joining.map(({ id }) => id) });
  return plan.offer(
    { name, kind: MODULE, standing: "new", note: "Switched on, since the pack needs it." },
    command,
    file,
  );
}

/** Adds a pack's house rules to a plan. Any fault throws, naming its line, so that a bad pack changes nothing. */
export function planPack(plan: ImportPlan, file: TextFile, rules: PackRules): void {
  const { ruleset } = plan.world;
  // Under the failsafe schema every value is text, which the fields then read; no tag is acted on.
  const { documents, lineAt } = inFile(file.name, () =>
    yamlDocuments(file.text, { uniqueKeys: true, schema: "failsafe" }),
  );
  const [document, another] = documents.filter(({ contents }) => isMap(contents));
  const whereIs = (node: unknown): string => `${file.name}, line ${lineAt((isNode(node) && node.range?.[0]) || 0)}`;
  const dataOf = (node: unknown): unknown => (isNode(node) && document ? node.toJS(document) : node);
  const nameOf = (pair: Pair): string => line(dataOf(pair.key));
  const within = <Result>(node: unknown, work: () => Result): Result =>
    inFile(whereIs(node), work, (field) => {
      const pair = (isMap(node) ? node.items : []).find(
        (item) => slug(nameOf(item)) === kebab(field) || nameOf(item) === field,
      );
      return pair && whereIs(pair.key);
    });
  if (!isMap(document?.contents))
    throw new InputError(`${file.name}, line 1: A pack is a list of "name: value" lines.`);
  if (another) throw new InputError(`${whereIs(another.contents)}: A second pack begins here. Keep one to a file.`);

  const heading = document.contents.items.find((pair) => within(pair.key, () => slug(nameOf(pair))) === "ruleset");
  const switching = within(heading?.key, () => planModules(plan, rules, file.name));
  if (switching?.standing === "left-out") {
    plan.problems.push(`${file.name}: This pack needs ${switching.name}, and is left out with it.`);
    return;
  }
  const firstRow = plan.rows.length;

  for (const pair of document.contents.items) {
    const section = slug(within(pair.key, () => nameOf(pair)));
    const { value } = pair;
    if (section === "rulings" && isMap(value)) {
      for (const ruling of value.items) {
        within(ruling.key, () => planRuling(plan, nameOf(ruling), dataOf(ruling.value), whereIs(ruling.key)));
      }
      continue;
    }
    const catalog = within(pair.key, () => sectionOf(plan, section, isSeq(value) ? [] : dataOf(value)));
    if (!catalog || !isSeq(value)) continue;
    const named = new Set<string>();
    const items = inOrderOfNeed(catalog, value.items, (item) => within(item, () => lowerKeys(dataOf(item))));
    for (const item of items) within(item, () => planEntry(plan, catalog, dataOf(item), whereIs(item), named));
  }
  if (switching) for (const row of plan.rows.slice(firstRow)) row.needs = switching.key;
  if (!heading) {
    throw new InputError(
      `${file.name}, line 1: Say which rules the pack is for, with the line "ruleset: ${ruleset.id}".`,
    );
  }
}

function lowerKeys(value: unknown): object {
  return Object.fromEntries(Object.entries(record(value)).map(([key, part]) => [key.toLowerCase(), part]));
}

/** Checks a line at the pack's margin, and returns the table that it opens, if it opens one. */
function sectionOf({ world: { ruleset } }: ImportPlan, section: string, value: unknown): Catalog | undefined {
  const catalogs = ruleset.catalogs;
  const catalog = catalogs.find(({ definition }) =>
    [definition.id, `${definition.id}s`, slug(definition.label)].includes(section),
  );
  const isEmpty = !Array.isArray(value) && ["", "~", "null"].includes(line(value));
  if (catalog && !Array.isArray(value) && !isEmpty)
    throw new InputError(`Begin each of the ${section} with "- name:".`);
  if (section === "rulings" && !isEmpty)
    throw new InputError('Give each ruling on a line of its own, as "name: value".');
  const known = [
    "format",
    "ruleset",
    "modules",
    "name",
    "about",
    "rulings",
    ...catalogs.map((one) => slug(one.definition.label)),
  ];
  if (catalog || known.includes(section)) return catalog;
  throw new InputError(
    `A pack has no part called "${section}".${didYouMean(section, known) || ` It can have ${listed(known)}.`}`,
  );
}

function planRuling(plan: ImportPlan, name: string, given: unknown, where: string): void {
  const { ruleset, rulings } = plan.world;
  const key = keyIn(ruleset.rulings, name, "ruling");
  const { spec } = ruleset.rulings[key] as Field;
  if (given === null || given === "") throw new InputError(`${spec.label} has no value.`);
  const value = readRulings(ruleset, { [key]: given })[key];
  const standing = JSON.stringify(value) === JSON.stringify(rulings[key]) ? "present" : "changed";
  const cells = (item: unknown): unknown => (isRecord(item) ? Object.values(item).join(":") : item);
  const command = doing("rule", { name: key, value: Array.isArray(value) ? `${value.map(cells).join(",")},` : value });
  plan.offer({ name: spec.label, kind: "ruling", standing, note: valueText(value, spec) }, command, where);
}

/** `named` holds the entries of its table that the pack has already given. */
function planEntry(plan: ImportPlan, catalog: Catalog, given: unknown, where: string, named: Set<string>): void {
  if (!isRecord(given)) throw new InputError(`Begin each ${kindOf(catalog)} with "- name:".`);
  const { fields } = catalog.definition;
  const input: RawInput = {};
  for (const [name, value] of Object.entries(given))
    input[slug(name) === "replace" ? "replace" : forField(name, () => keyIn(fields, name, "figure"))] = value;
  const key = catalog.keyOf(line(input.name));
  if (named.has(key)) throw new InputError(`"${line(input.name)}" is listed twice. Keep one.`);
  named.add(key);
  const command = doing(catalog.action.name, input);
  const figures = (entry: unknown): string => JSON.stringify(written(record(entry), specsOf(fields)));
  const before = plan.world.entry(catalog, line(input.name));
  const after = plan.entryAfter(command, catalog, line(input.name));
  const standing = !before ? "new" : figures(before) === figures(after) ? "present" : "changed";
  plan.offer(
    { name: after?.name ?? "", kind: kindOf(catalog), standing, ...(after && plan.world.describe(catalog, after)) },
    command,
    where,
  );
}

/** Puts the place before a fault's message; `placeOf` may know a closer one for the figure at fault. */
function inFile<Result>(where: string, work: () => Result, placeOf?: (field: string) => string | undefined): Result {
  try {
    return work();
  } catch (fault) {
    // The library refuses a missing or endlessly repeated alias with a ReferenceError.
    if (!(fault instanceof InputError || fault instanceof Refusal || fault instanceof ReferenceError)) throw fault;
    const closer = fault instanceof InputError && fault.field ? placeOf?.(fault.field) : undefined;
    throw new InputError(`${closer ?? where}: ${fault.message}`);
  }
}
