import { InputError } from "../../basics/errors.ts";
import { kebab, slug, withArticle } from "../../basics/words.ts";
import type { Action, Actions } from "../contract/action.ts";
import type { Catalog } from "../contract/catalog.ts";
import { allOptional, Field, readFields } from "../contract/field.ts";
import { field } from "../contract/fields.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { EntryLookup, readRulings } from "../play/rule-book.ts";
import { say } from "../state/phrase.ts";
import type { RawInput } from "../state/records.ts";
import { valueText } from "../views/value-text.ts";
import { checkPrerequisites, dependants } from "./prerequisites.ts";
import { sharedAction } from "./shared.ts";

function houseAction(catalog: Catalog): Action {
  const { id, fields, public: open } = catalog.definition;
  const what = id.replace(/-/g, " ");
  return sharedAction({
    label: `Add or change ${withArticle(what)}`,
    summary: "A house rule, from now on. Under a name that exists, it changes only the figures given.",
    gmOnly: true,
    fields: {
      ...allOptional(fields),
      name: field.name(),
      replace: field
        .flag("Start afresh")
        .advanced()
        .help(`Keep nothing from ${withArticle(what)} of the same name.`),
    },
    form(world, { name }) {
      const existing = name ? world.entry(catalog, name) : undefined;
      const defaults = Object.fromEntries(Object.entries(fields).map(([key, { spec }]) => [key, spec.default]));
      return {
        label: `${existing ? "Change" : "Add"} ${withArticle(what)}`,
        values: existing ? { ...existing, replace: true } : { ...defaults, ...catalog.definition.starts },
      };
    },
    run(play, { replace, ...given }) {
      const existing = play.entry(catalog, given.name);
      const merged = { ...(replace ? {} : existing), ...given, name: existing?.name ?? given.name };
      const entry = readFields(fields, merged, new EntryLookup(play)) as { name: string };
      checkPrerequisites(catalog, entry, play);
      play.draft.put("house", catalog.keyOf(entry.name), entry);
      play.tell("house-rule", say`House rule: the ${what} ${entry.name} is ${existing ? "changed" : "added"}.`, {
        public: open === "all",
      });
    },
  });
}

export function houseRuleActions(ruleset: Ruleset): Actions {
  const catalogs = ruleset.catalogs;
  return {
    rule: sharedAction({
      label: "Change a ruling",
      summary: "It applies from now on; the past stands.",
      gmOnly: true,
      fields: {
        name: field.text("Ruling", { suggestions: Object.keys(ruleset.rulings).map(kebab) }),
        // The ruling's own field reads it, whatever its kind.
        value: new Field({ kind: "text", label: "Value", required: true }, (raw) => raw),
      },
      run(play, { name, value }) {
        const chosen: RawInput = readRulings(ruleset, { [name]: value });
        play.draft.putSingle("rulings", { ...play.draft.single("rulings"), ...chosen });
        for (const key in chosen) {
          const { spec } = ruleset.rulings[key] as Field;
          play.tell("ruling", say`From now on, ${spec.label}: ${valueText(chosen[key], spec)}.`, { public: true });
        }
      },
    }),

    ...Object.fromEntries(catalogs.map((catalog) => [catalog.action.name, houseAction(catalog)])),

    "remove-house-rule": sharedAction({
      label: "Remove a house rule",
      summary: "An added entry goes; a changed one returns to its built-in figures.",
      gmOnly: true,
      fields: {
        kind: field.choice(
          "Kind",
          catalogs.map(({ definition }) => definition.id),
        ),
        name: field.name(),
      },
      run(play, { kind, name }) {
        const catalog = play.catalog(kind);
        const entry = play.houseEntry(catalog, name);
        if (!entry) throw new InputError(`There is no house rule for "${name}".`, "name");
        const [needy] = catalog.builtIn.has(slug(name)) ? [] : dependants(catalog, entry, play);
        if (needy) throw new InputError(`${needy.name} needs ${entry.name}. Change that first.`, "name");
        play.draft.put("house", catalog.keyOf(name), undefined);
        play.tell("house-rule", say`The house rule for ${entry.name} is removed.`, {
          public: catalog.definition.public === "all",
        });
      },
    }),
  };
}
