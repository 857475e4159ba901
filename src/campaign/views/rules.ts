import { kebab } from "../../basics/words.ts";
import type { Catalog } from "../contract/catalog.ts";
import type { FieldSpec, Option } from "../contract/field.ts";
import { VERBS, type Verb } from "../contract/question.ts";
import type { ModuleChoice } from "../contract/ruleset.ts";
import type { WorldView } from "../play/world-view.ts";
import type { RawInput } from "../state/records.ts";
import { type CardView, shownCards } from "./cards.ts";
import { specsWithOptions } from "./forms.ts";
import { valueText } from "./value-text.ts";

export interface RulingView {
  /** As blocks and the library name it, and as the command does. */
  key: string;
  name: string;
  /** `spec.ruling` is present where it settles a doubt in the source; the rest are prices and constants. */
  spec: FieldSpec;
  value: unknown;
  text: string;
  defaultText: string;
}

export interface RulesView {
  credit: string;
  /** Those that can be switched on and off. */
  modules: ModuleChoice[];
  reference: CardView[];
  rulings: RulingView[];
  /** `action` adds or changes an entry. */
  catalogs: { id: string; label: string; action: string; size: number; credit?: string }[];
}

export interface CatalogRow extends Pick<Option, "note" | "barred"> {
  name: string;
  origin: "built-in" | "changed" | "added";
}

export interface QuestionView {
  verb: Verb;
  name: string;
  label: string;
  summary: string;
  fields: Record<string, FieldSpec>;
  example: RawInput;
}

export function rulesView(world: WorldView): RulesView {
  const { ruleset } = world;
  return {
    credit: [...new Set(ruleset.modules.flatMap(({ credit }) => credit ?? []))].join(" "),
    modules: ruleset.choices(),
    reference: shownCards(
      ruleset.modules.flatMap((module) => module.reference?.(world) ?? []).map((card) => ({ public: true, ...card })),
      world,
    ),
    rulings: Object.entries(ruleset.rulings).map(([key, { spec }]) => ({
      key,
      name: kebab(key),
      spec,
      value: world.rulings[key],
      text: valueText(world.rulings[key], spec),
      defaultText: valueText(spec.default, spec),
    })),
    catalogs: ruleset.catalogs
      .filter(({ definition }) => !world.player || definition.public)
      .map((catalog) => ({
        id: catalog.definition.id,
        label: catalog.definition.label,
        action: catalog.action.name,
        credit: catalog.definition.credit,
        size: world.entries(catalog).length,
      })),
  };
}

export function catalogRows(world: WorldView, catalog: Catalog): CatalogRow[] {
  const builtIn = new Set(catalog.builtIn.values());
  const builtInNames = new Set([...builtIn].map(({ name }) => name));
  return world.entries(catalog).map((entry) => ({
    name: entry.name,
    ...world.describe(catalog, entry),
    origin: builtIn.has(entry) ? "built-in" : builtInNames.has(entry.name) ? "changed" : "added",
  }));
}

export function questionViews(world: WorldView): QuestionView[] {
  return VERBS.flatMap((verb) =>
    Object.entries(world.ruleset.questions[verb])
      .sort(([, a], [, b]) => Number(!!a.listedLast) - Number(!!b.listedLast))
      .map(([name, { label, summary, fields, example }]) => ({
        verb,
        name,
        label,
        summary,
        fields: specsWithOptions(fields, world),
        example,
      })),
  );
}
