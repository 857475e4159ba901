import { InputError } from "../../basics/errors.ts";
import { didYouMean, slug } from "../../basics/words.ts";
import type { Catalog, Entry } from "../contract/catalog.ts";
import type { Rules } from "../contract/world.ts";

/** The names that an entry rests on, whether it has been read or is still as it was typed. */
function needsOf({ definition: { prerequisites } }: Catalog, entry: object): string[] {
  const given: unknown = prerequisites && Reflect.get(entry, prerequisites);
  return [given ?? []].flat().flatMap((names) =>
    String(names)
      .split(/\s*[,;]\s*/)
      .filter(Boolean),
  );
}

/** Refuses an entry that needs one which is not there, or which in turn needs it. */
export function checkPrerequisites(catalog: Catalog, entry: Entry, rules: Rules): void {
  const { id, prerequisites } = catalog.definition;
  for (const name of needsOf(catalog, entry)) {
    const reached = new Set([slug(name)]);
    for (const one of reached)
      for (const next of needsOf(catalog, rules.entry(catalog, one) ?? {})) reached.add(slug(next));
    if (reached.has(slug(entry.name)))
      throw new InputError(`${entry.name} cannot need ${name}: it would have to come before itself.`, prerequisites);
    if (rules.entry(catalog, name)) continue;
    const names = rules.entries(catalog).map((other) => other.name);
    throw new InputError(`There is no ${id} called "${name}" for it to need.${didYouMean(name, names)}`, prerequisites);
  }
}

/** The entries that name this one as a prerequisite. */
export function dependants(catalog: Catalog, { name }: Entry, rules: Rules): Entry[] {
  if (!catalog.definition.prerequisites) return [];
  return rules.entries(catalog).filter((other) => needsOf(catalog, other).some((need) => slug(need) === slug(name)));
}

/** The items of a file, each after those that it needs. */
export function inOrderOfNeed<Item>(catalog: Catalog, items: readonly Item[], inputOf: (item: Item) => object): Item[] {
  if (!catalog.definition.prerequisites) return [...items];
  const inputs = new Map(items.map((item) => [item, inputOf(item)]));
  const named = new Map([...inputs].map(([item, input]) => [slug(String(Reflect.get(input, "name"))), item]));
  const [begun, ordered] = [new Set<Item>(), new Set<Item>()];
  const waiting = items.toReversed();
  for (let item = waiting.pop(); item !== undefined; item = waiting.pop()) {
    if (begun.has(item)) ordered.add(item);
    else {
      begun.add(item);
      const first = needsOf(catalog, inputs.get(item) ?? {}).flatMap((name) => named.get(slug(name)) ?? []);
      waiting.push(item, ...first.filter((one) => !begun.has(one)));
    }
  }
  return [...ordered];
}
