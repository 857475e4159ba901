import { InputError } from "../../basics/errors.ts";
import { type Amount, approximately } from "../../basics/exact.ts";
import { didYouMean, meantOrChoices, number, slug } from "../../basics/words.ts";
import type { Catalog, Entry } from "../contract/catalog.ts";
import { type Field, keyIn, type Lookup, type Option, readField, readFields } from "../contract/field.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Rules } from "../contract/world.ts";
import type { Animal, Handler, RawInput } from "../state/records.ts";

const MOST_LISTED = 20;

function needsCampaign(): never {
  throw new InputError("Animals and handlers can be named only within a campaign.");
}

/** For fields that name nothing. */
export const NO_NAMES: Lookup = {
  fromJournal: false,
  animal: needsCampaign,
  animals: needsCampaign,
  handler: needsCampaign,
  entry: needsCampaign,
};

const defaults = new WeakMap<Ruleset, RawInput>();

export function defaultRulings(ruleset: Ruleset): RawInput {
  const known = defaults.get(ruleset) ?? readFields(ruleset.rulings, {}, NO_NAMES);
  defaults.set(ruleset, known);
  return known;
}

/** Checks rulings given by name, and returns them by key. */
export function readRulings(ruleset: Ruleset, given: RawInput): RawInput {
  const values: RawInput = {};
  for (const name in given) {
    const key = keyIn(ruleset.rulings, name, "ruling");
    values[key] = readField(key, ruleset.rulings[key] as Field, given[name], NO_NAMES);
  }
  return values;
}

/** A ruleset's rulings and tables with no campaign behind them. A campaign's world adds its house rules to these. */
export class RuleBook implements Rules {
  constructor(
    protected readonly base: Ruleset,
    private readonly chosen: RawInput = defaultRulings(base),
  ) {}

  get ruleset(): Ruleset {
    return this.base;
  }

  get rulings(): RawInput {
    return this.chosen;
  }

  entry<E extends Entry>(catalog: Catalog<E>, name: string): E | undefined {
    return catalog.builtIn.get(name) ?? catalog.builtIn.get(slug(name));
  }

  entries<E extends Entry>(catalog: Catalog<E>): E[] {
    return [...catalog.builtIn.values()];
  }

  money(amount: Amount): string {
    const value = approximately(amount);
    // A small price is given in full, but a third of a coin is rounded to its first two figures.
    const [size, ends] = [Math.abs(value), Math.abs(value * 1e4 - Math.round(value * 1e4)) < 1e-9];
    const digits = number(value, size >= 1 ? 2 : ends || size < 0.01 ? 4 : size < 0.1 ? 3 : 2);
    return `${/\.\d$/.test(digits) ? `${digits}0` : digits} ${this.ruleset.coin}`;
  }

  catalog(id: string): Catalog {
    const catalog = this.ruleset.catalogs.find((one) => one.definition.id === id);
    if (!catalog) throw new InputError(`These rules have no table of the kind "${id}".`);
    return catalog;
  }

  /** An entry's line for lists and pickers, with every module's remark on it. */
  describe({ definition }: Catalog, entry: Entry): Pick<Option, "note" | "barred"> {
    const remarks = this.ruleset.modules.flatMap(({ remarks }) => remarks?.[definition.id]?.(entry as never) ?? []);
    const parts = [definition.describe(entry), ...remarks];
    const note = parts.flatMap((part) => part.note || []).join(" · ");
    return { note, barred: parts.findLast(({ barred }) => barred !== undefined)?.barred };
  }

  /** The entry that a person's input may name. */
  namedEntry(catalog: Catalog, name: string): Entry | undefined {
    return this.entry(catalog, name);
  }
}

/** Finds table entries by name. Within a campaign, `CampaignLookup` finds animals and handlers too. */
export class EntryLookup implements Lookup {
  readonly fromJournal: boolean = false;

  constructor(private readonly rules: RuleBook) {}

  animal(_reference: unknown): Animal {
    return needsCampaign();
  }

  animals(_reference: unknown): Animal[] {
    return needsCampaign();
  }

  handler(_reference: unknown): Handler {
    return needsCampaign();
  }

  entry(id: string, reference: unknown): Entry {
    const catalog = this.rules.catalog(id);
    const name = typeof reference === "string" ? reference : "";
    const found = this.rules.namedEntry(catalog, name);
    if (found) return found;
    const names = this.rules.entries(catalog).map((entry) => entry.name);
    const mend = names.length <= MOST_LISTED ? meantOrChoices(name, names) : didYouMean(name, names);
    throw new InputError(`There is no ${id.replace(/-/g, " ")} called "${name}".${mend}`);
  }
}
