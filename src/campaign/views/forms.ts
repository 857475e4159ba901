import { percent, titled } from "../../basics/words.ts";
import type { Action } from "../contract/action.ts";
import { doing } from "../contract/commands.ts";
import { type Field, type FieldSpec, type Fields, isBlank, type Option, readField } from "../contract/field.ts";
import { actionNamed } from "../play/calls.ts";
import { CampaignLookup } from "../play/lookup.ts";
import type { WorldView } from "../play/world-view.ts";
import { type Animal, type Handler, isAnimal, type RawInput } from "../state/records.ts";
import { needsGm } from "./cards.ts";
import { prospectFor, unlessUnready } from "./chances.ts";

export interface ActionRow {
  name: string;
  label: string;
  summary: string;
  group: string;
  /** Which of its inputs names whom it is done for. */
  subject?: "animal" | "handler";
  /** It can be done for several animals at once. */
  forAnimals: boolean;
  /** It is worth offering now; the others can still be tried, and overruled. */
  offered: boolean;
  /** It takes nothing but its subject, so it needs no form. */
  immediate: boolean;
  /** For a player: it takes the GM's say. */
  asks?: boolean;
}

export interface FormView {
  action: string;
  label: string;
  summary: string;
  fields: Record<string, FieldSpec>;
  /** To start the form with. */
  values: RawInput;
  /** Which of the values hold by themselves if left empty, and so need not be sent. */
  derived: string[];
  /** The odds or the cost, for the input so far. */
  hint?: string;
  /** For a player: as it stands, it takes the GM's say. */
  asks?: boolean;
}

function isOffered(action: Action, animal: Animal, world: WorldView): boolean {
  return (!animal.gone || action.forDeparted === true) && action.offered?.(animal, world) !== false;
}

/** What can be done: for one animal or handler, or in the campaign at large. */
export function actionRows(world: WorldView, about?: Animal | Handler): ActionRow[] {
  const animals = isAnimal(about) ? [about] : world.roster();
  return Object.entries(world.ruleset.groups).flatMap(([group, actions]) =>
    Object.entries(actions).flatMap(([name, action]) => {
      const { label, summary, fields, gmOnly } = action;
      if (gmOnly && world.player) return [];
      const subject = about
        ? isAnimal(about)
          ? "animal"
          : "handler"
        : (["animal", "handler"] as const).find((key) => fields[key]?.spec.required);
      if ((subject && !fields[subject]) || (subject === "handler" && fields.animal?.spec.required)) return [];
      const offered =
        action.available?.(world) !== false &&
        (subject !== "animal" || animals.some((animal) => isOffered(action, animal, world)));
      return {
        name,
        label,
        summary,
        group,
        subject,
        forAnimals: "animal" in fields,
        offered,
        asks: needsGm(doing(name, about && subject ? { [subject]: about.name } : {}), world) || undefined,
        immediate: Object.keys(fields).every((key) => key === subject),
      };
    }),
  );
}

/** Specs with all that the viewer can pick filled in. */
export function specsWithOptions(fields: Fields, world: WorldView, action?: Action): Record<string, FieldSpec> {
  const optionsFor = ({ kind, catalog: id = "", options = [] }: FieldSpec): Option[] | undefined => {
    if (kind === "handler") return [...world.handlers().map(({ name }) => ({ value: name, label: name })), ...options];
    if (kind === "animal")
      return world
        .roster()
        .filter(({ gone }) => !gone || action?.forDeparted)
        .map((animal) => ({
          value: animal.name,
          label: animal.name,
          note: animal.kind,
          barred: action && !isOffered(action, animal, world),
        }));
    if (kind !== "entry") return options.length > 0 ? options : undefined;
    const catalog = world.catalog(id);
    return world
      .entries(catalog)
      .map((entry) => ({ value: entry.name, label: entry.name, ...world.describe(catalog, entry) }));
  };
  const filled = (spec: FieldSpec): FieldSpec => ({
    ...spec,
    options: optionsFor(spec),
    of: spec.of && filled(spec.of),
    columns:
      spec.columns && Object.fromEntries(Object.entries(spec.columns).map(([key, column]) => [key, filled(column)])),
  });
  return Object.fromEntries(Object.entries(fields).map(([key, { spec }]) => [key, filled(spec)]));
}

/** A form shows a day by its date. */
function withDates(values: RawInput, fields: Record<string, FieldSpec>, world: WorldView): RawInput {
  const shown = (key: string, value: unknown): unknown =>
    fields[key]?.kind === "date" && typeof value === "number" ? world.dayText(value) : value;
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, shown(key, value)]));
}

/** For the `past`, an animal that has left can be picked too. */
export function formView(viewer: WorldView, name: string, input: RawInput, past: boolean = false): FormView {
  const world = viewer.guarded();
  const [key, action] = actionNamed(world.ruleset.actions, name);
  const lookup = new CampaignLookup(world);
  const values: RawInput = {};
  for (const [fieldKey, one] of Object.entries(action.fields) as [string, Field][]) {
    const given = input[fieldKey];
    const single =
      one.spec.kind === "animal" && Array.isArray(given) ? (given.length === 1 ? given[0] : undefined) : given;
    if (!isBlank(single) || one.spec.default !== undefined)
      values[fieldKey] = unlessUnready(() => readField(fieldKey, one, single, lookup));
  }

  const help = (world.player && action.gmOnly ? undefined : unlessUnready(() => action.form?.(world, values))) ?? {};
  const given = { ...help.values, ...input };
  const foreseen = !past && (action.guards || action.roll || action.starts);
  const { reasons = [], hope } =
    (foreseen && prospectFor(action, world, { ...given, animal: (values.animal as Animal)?.name })) || {};
  const fields = specsWithOptions(action.fields, viewer, past ? { ...action, forDeparted: true } : action);
  for (const [fieldKey, options] of Object.entries(help.options ?? {})) {
    const spec = fields[fieldKey];
    if (spec) (spec.of ?? spec).options = options;
  }
  return {
    action: key,
    label: help.label ?? action.label,
    summary: action.summary,
    fields,
    values: { ...withDates({ ...help.values, ...help.derived }, fields, world), ...input },
    asks: needsGm(doing(key, given), viewer) || undefined,
    derived: Object.keys(help.derived ?? {}).filter((derivedKey) => !(derivedKey in input)),
    hint: reasons.join(" ") || (help.hint ?? (hope && `${titled(hope.outcome)}: ${percent(hope.value)}.`)),
  };
}
