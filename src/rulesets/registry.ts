import { alike } from "../basics/alike.ts";
import { InputError } from "../basics/errors.ts";
import { didYouMean, listed, slug } from "../basics/words.ts";
import type { Module } from "../campaign/contract/module.ts";
import {
  type Mix,
  type ModuleListing,
  NotLoaded,
  type Ruleset,
  type RulesetListing,
} from "../campaign/contract/ruleset.ts";
import { compose } from "./compose.ts";
import { MODULES, RULESETS } from "./list.ts";
import { choicesFor, inUse, mixed, ownMix } from "./mixing.ts";

/** Rulesets and modules by name. Each module is loaded when first wanted, so that a command or a page pays only for its own. */
export class Registry {
  private readonly loaded = new Map<string, Module>();
  private readonly composed = new Map<string, Ruleset>();

  constructor(
    readonly rulesets: Readonly<Record<string, RulesetListing>>,
    readonly modules: Readonly<Record<string, ModuleListing>>,
  ) {}

  /** The id that a name stands for, in any letter case. */
  rulesetId(name: string): string {
    if (Object.hasOwn(this.rulesets, name)) return name;
    const ids = Object.keys(this.rulesets);
    if (ids.includes(slug(name))) return slug(name);
    throw new InputError(
      `There is no ruleset called "${name}".${didYouMean(name, ids) || ` The choices are ${listed(ids)}.`}`,
    );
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

  load(ids: readonly string[]): Promise<Module[]> {
    return Promise.all(
      ids.map(async (id) => {
        if (!Object.hasOwn(this.modules, id))
          throw new InputError(
            `This campaign uses rules called "${id}", which this Menagerie does not have. Nothing was changed.`,
          );
        if (!this.loaded.has(id)) this.loaded.set(id, await (this.modules[id] as ModuleListing).load());
        return this.loaded.get(id) as Module;
      }),
    );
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
