import type { Actions } from "./action.ts";
import type { Catalog } from "./catalog.ts";
import type { Submission } from "./commands.ts";
import type { Fields } from "./field.ts";
import type { Module, Questions, SceneRules, Secret } from "./module.ts";
import type { ProjectKind } from "./project.ts";

/** Each module that a campaign has had, and whether it is in use. One that is not keeps its part of each record. */
export type Mix = Readonly<Record<string, boolean>>;

/** What is known of a module without loading it. */
export interface ModuleListing {
  name: string;
  summary: string;
  /** Modules that come with it. */
  needs?: readonly string[];
  /** It cannot stand beside another that has this role: "training". */
  role?: string;
  /** It can be added to any ruleset that has no module of its role. */
  optional?: boolean;
  /** The ids of its `formats.writers`, for the command's help. */
  exports?: readonly string[];
  /** The command's flags for import options that matter to it alone, by the option that each sets. */
  importFlags?: Readonly<Record<string, { flag: string; help: string }>>;
  load(): Promise<Module>;
}

/** A small campaign, already under way, that shows a ruleset at its best. Its dice are typed or seeded. */
export interface Example {
  name: string;
  script(): Submission[];
}

export interface RulesetListing {
  name: string;
  summary: string;
  /** The main coin: "gp". */
  coin: string;
  modules: readonly string[];
  example(): Promise<Example>;
}

/** An optional module, as a switch. */
export interface ModuleChoice {
  id: string;
  name: string;
  summary: string;
  on: boolean;
  /** Why it cannot be switched on. */
  barred?: string;
}

/** A named list of modules, with any that a campaign adds, and all that they declare gathered together. */
export interface Ruleset {
  id: string;
  coin: string;
  mix: Mix;
  /** Those in use, in order, after the one that every game shares. */
  modules: readonly Module[];
  unused: readonly Module[];
  rulings: Fields;
  catalogs: Catalog[];
  secrets: Record<string, Secret>;
  projects: Record<string, ProjectKind>;
  actions: Actions;
  /** The same actions under their headings. The modules' own come first. */
  groups: Record<string, Actions>;
  questions: Questions;
  timing: NonNullable<SceneRules<never>["timing"]>;
  pages: NonNullable<Module["pages"]>;
  /** What the GM can set for an animal or a handler. */
  editing: Record<"animal" | "handler", Required<NonNullable<Module["handler"]>>["edit"]>;
  /** The same ruleset with another mix. Throws `NotLoaded`. */
  with(mix: Mix): Ruleset;
  /** Its mix with these modules switched on and off. Throws an `InputError` for one that cannot stand. */
  mixed(add: readonly string[], remove: readonly string[]): Mix;
  choices(): ModuleChoice[];
}
