import { alike } from "../basics/alike.ts";
import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { loadPartsUnlessSparing, NotLoaded } from "../basics/on-demand.ts";
import { camel, meantOrChoices, slug } from "../basics/words.ts";
import type { Module } from "../campaign/contract/module.ts";
import type { Example, Mix, ModuleListing, Ruleset, RulesetListing } from "../campaign/contract/ruleset.ts";
import { recordSchemas } from "../campaign/state/schema.ts";
import { compose } from "./compose.ts";
import { MODULES, RULESETS } from "./list.ts";
import { choicesFor, inUse, mixed, ownMix } from "./mixing.ts";

/** How a program's own module is listed. */
export interface Registration extends Pick<ModuleListing, "name" | "needs" | "role"> {
  summary?: string;
  /** The main coin where it is the ruleset; "gp" by default. */
  coin?: string;
  example?: Example;
}

/** The core's own modules, and the question that belongs to no ruleset. */
const CORE_NAMES = ["animal", "gear", "dice"];

/** A module's part of a record lies beside the core's own keys. */
function isReserved(id: string): boolean {
  const bare = recordSchemas({ animal: {}, handler: {}, world: {}, bond: {}, projects: {}, rulings: {}, catalogs: {} });
  const { entries } = bare("animals", "") as unknown as { entries: object };
  return CORE_NAMES.includes(id) || camel(id) in entries;
}

const unknownRules = (id: string): InputError =>
  new InputError(
    `This campaign uses rules called "${id}", which this Menagerie does not have. Open it with a newer one, or with the program that registers them. Nothing was changed.`,
  );

/** Rulesets and modules by name. Each module is loaded when first wanted, so that a command or a page pays only for its own. */
export class Registry {
  private readonly loaded = new Map<string, Module>();
  private readonly composed = new Map<string, Ruleset>();

  constructor(
    private rulesets: Readonly<Record<string, RulesetListing>>,
    private modules: Readonly<Record<string, ModuleListing>>,
  ) {}

  /** A program's own module becomes a switch in every ruleset that can have it, and a ruleset under its own id. */
  register(module: Module, { coin = "gp", example, ...about }: Registration): void {
    const { id } = module;
    if (!/^[a-z][a-z\d]*(-[a-z][a-z\d]*)*$/.test(id) || id.length > LIMITS.nameLength)
      throw new InputError(`A module's id is lower-case words joined by hyphens, not "${id}".`);
    if (id in this.modules || id in this.rulesets || isReserved(id))
      throw new InputError(`The name "${id}" is taken. Give the module another id.`);
    if (!Number.isInteger(module.version) || module.version < 1)
      throw new InputError(`The version of "${id}" must be a whole number from 1.`);
    const unknown = about.needs?.find((need) => !Object.hasOwn(this.modules, need));
    if (unknown) throw new InputError(`"${id}" needs "${unknown}", which is not registered. Register that first.`);

    const wanted = new Set(about.needs?.flatMap((need) => [need, ...(this.modules[need]?.needs ?? [])]));
    const needs = Object.keys(this.modules).filter((other) => wanted.has(other));
    const listing = { summary: "", ...about, needs, optional: true, load: async () => module };
    const { name, summary } = listing;
    const own = {
      name,
      summary,
      coin,
      modules: [...needs, id],
      example: async () => example ?? { name, script: () => [] },
    };
    this.modules = { ...this.modules, [id]: listing };
    this.rulesets = { ...this.rulesets, [id]: own };
    this.loaded.set(id, module);
  }

  /** The id that a name stands for, in any letter case. */
  rulesetId(name: string): string {
    if (Object.hasOwn(this.rulesets, name)) return name;
    const ids = Object.keys(this.rulesets);
    if (ids.includes(slug(name))) return slug(name);
    throw new InputError(`There is no ruleset called "${name}".${meantOrChoices(name, ids)}`);
  }

  /** For a campaign that is being opened. */
  checkRuleset(id: string): void {
    if (!Object.hasOwn(this.rulesets, id)) throw unknownRules(id);
  }

  listing(name: string): RulesetListing {
    return this.rulesets[this.rulesetId(name)] as RulesetListing;
  }

  /** With its own modules and any that are `added`. */
  async ruleset(name: string, added: readonly string[] = []): Promise<Ruleset> {
    const listing = this.listing(name);
    return this.mixedRuleset(name, mixed(listing, this.modules, ownMix(listing), added, []));
  }

  async mixedRuleset(name: string, mix: Mix): Promise<Ruleset> {
    await this.load(Object.keys(mix));
    return this.with(this.rulesetId(name), mix);
  }

  async load(ids: readonly string[]): Promise<Module[]> {
    const modules = await Promise.all(
      ids.map(async (id) => {
        if (!Object.hasOwn(this.modules, id)) throw unknownRules(id);
        if (!this.loaded.has(id)) this.loaded.set(id, await (this.modules[id] as ModuleListing).load());
        return this.loaded.get(id) as Module;
      }),
    );
    await loadPartsUnlessSparing();
    return modules;
  }

  private with(id: string, mix: Mix): Ruleset {
    const key = id + JSON.stringify(mix);
    const known = this.composed.get(key);
    if (known) return known;
    const all = Object.keys(mix);
    if (all.some((one) => !this.loaded.has(one))) throw new NotLoaded(() => this.load(all));
    const listing = this.listing(id);
    const modulesOf = (ids: string[]): Module[] => ids.map((one) => this.loaded.get(one) as Module);
    const ruleset: Ruleset = compose(
      {
        id,
        coin: listing.coin,
        mix,
        unused: modulesOf(all.filter((one) => !mix[one])),
        with: (other) => (alike(other, mix) ? ruleset : this.with(id, other)),
        mixed: (add, remove) => mixed(listing, this.modules, mix, add, remove),
        choices: () => choicesFor(listing, this.modules, mix),
      },
      modulesOf(inUse(mix)),
    );
    this.composed.set(key, ruleset);
    return ruleset;
  }
}

export const registry: Registry = new Registry(RULESETS, MODULES);
