import { InputError } from "../basics/errors.ts";
import { meantOrChoices, slug } from "../basics/words.ts";
import type { Mix, ModuleChoice, ModuleListing, RulesetListing } from "../campaign/contract/ruleset.ts";

// Which modules can stand together. It needs only their listings, so the app can ask before anything is loaded.

type Listings = Readonly<Record<string, ModuleListing>>;

export const inUse = (mix: Mix): string[] => Object.keys(mix).filter((id) => mix[id]);

export function ownMix({ modules }: RulesetListing): Mix {
  return Object.fromEntries(modules.map((id) => [id, true]));
}

function rivalOf(id: string, mix: Mix, listings: Listings): string | undefined {
  const { role } = listings[id] as ModuleListing;
  return role && inUse(mix).find((other) => other !== id && listings[other]?.role === role);
}

function optionalNamed(name: string, listings: Listings, field: string): string {
  const optional = Object.keys(listings).filter((id) => listings[id]?.optional);
  if (optional.includes(slug(name))) return slug(name);
  const mend = meantOrChoices(name, optional);
  throw new InputError(`There are no rules called "${name}" to switch on or off.${mend}`, field);
}

/** Throws an `InputError` that names whatever cannot stand. */
export function mixed(
  ruleset: RulesetListing,
  listings: Listings,
  from: Mix,
  add: readonly string[],
  remove: readonly string[],
): Mix {
  const mix = { ...from };
  for (const id of remove.map((name) => optionalNamed(name, listings, "remove"))) {
    if (ruleset.modules.includes(id))
      throw new InputError(`"${id}" is part of ${ruleset.name}, and cannot be switched off.`, "remove");
    if (mix[id]) mix[id] = false;
  }
  for (const id of add.map((name) => optionalNamed(name, listings, "add"))) {
    const { name, role, needs = [] } = listings[id] as ModuleListing;
    const rival = rivalOf(id, mix, listings);
    if (rival)
      throw new InputError(
        `${name} (${id}) cannot stand beside ${listings[rival]?.name} (${rival}): a campaign has one way of ${role}.`,
        "add",
      );
    for (const each of [...needs, id]) mix[each] = true;
  }
  // In the order of the listings, where each comes after those that it needs.
  return Object.fromEntries(Object.keys(listings).flatMap((id) => (id in mix ? [[id, mix[id] as boolean]] : [])));
}

/** The switches that a ruleset has. A module that could never join it has none. */
export function choicesFor(ruleset: RulesetListing, listings: Listings, mix: Mix): ModuleChoice[] {
  return Object.entries(listings).flatMap(([id, { name, summary, optional, role }]) => {
    if (!optional || ruleset.modules.includes(id) || rivalOf(id, ownMix(ruleset), listings)) return [];
    const rival = rivalOf(id, mix, listings);
    const barred = rival && `One way of ${role} at a time: switch off ${listings[rival]?.name} first.`;
    return { id, name, summary, on: mix[id] === true, barred };
  });
}
