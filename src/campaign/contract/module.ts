import type { Random } from "../../dice/random.ts";
import type { Animal, Audience, Departure, Handler, Parts, RawInput } from "../state/records.ts";
import type { Schema } from "../state/schema.ts";
import type { Action, FormHelp } from "./action.ts";
import type { Catalog } from "./catalog.ts";
import type { Fields, Input, Option, Values } from "./field.ts";
import type { FigureRules, Need, Supply, TravelRules } from "./figures.ts";
import type { Formats } from "./formats.ts";
import type { GearRules } from "./gear.ts";
import type { Migration } from "./migration.ts";
import type { Milestones } from "./milestones.ts";
import type { ProjectKind } from "./project.ts";
import type { Question, Verb } from "./question.ts";
import type { AnimalRoll, Card, Tone } from "./sheet.ts";
import type { Play, Rules, World } from "./world.ts";

/** The fields that `add-animal` or `add-handler` gains, and what becomes of them. */
export interface Adding<S extends Parts, F extends Fields, Who> {
  fields: F;
  /** Its species or breed, where the input gives one. An animal with no name is named after it. */
  kindOf?(input: Partial<Values<F>>): string | undefined;
  form?(world: World<S>, input: Partial<Values<F>>): FormHelp;
  /** What it knows for other modules' inputs, should they be left empty. One that nobody takes is passed over. */
  suggests?(world: World<S>, who: Who, input: Values<F>): RawInput;
  /**
   * The module's part of a new record, which so far has only the core's and earlier modules'. It may roll. When `known`,
   * another module has said what it is, or the module is joining a campaign under way: then no input may be demanded.
   */
  create(play: Play<S>, who: Who, input: Values<F>, known: boolean): unknown;
  /** Called once a new record is whole, to pay for it or to tell more. */
  added?(play: Play<S>, who: Who, input: Values<F>): void;
}

/** Every number and status that the GM can set. All its fields are optional. */
export interface Editing<S extends Parts, F extends Fields, Who> {
  fields: F;
  current(who: Who, world: World<S>): Input<F>;
  /** `input` holds only what was given and differs from `current`. */
  apply(play: Play<S>, who: Who, input: Values<F>): void;
}

/** How a list shows an animal. Players see it, so it may use a secret only where `world.sees` allows. */
export interface Standing {
  /** One lower-case word that scripts can rely on: "taming". */
  status: string;
  badge: string;
  tone: Tone;
}

/** Something that the clock will bring. It is worked out afresh from the state, so it must lie after now once it has run. */
export interface Due<S extends Parts, Subject> {
  at: number;
  /** For the agenda: "10th birthday". */
  label: string;
  public?: Audience;
  /** The kind of project whose step it is. */
  project?: string;
  /** The GM wrote it, and can remove it. */
  reminder?: boolean;
  run(play: Play<S>, subject: Subject): void;
  /** For the campaign's own: it changes the dues and upkeep only of those whose records it touches. */
  narrow?: boolean;
  /** For the campaign's own: one thing due that does the work of this and of those that follow it, given that nothing else happens until `before`, when it comes first. */
  leap?(world: World<S>, before: number): Due<S, Subject> | undefined;
  /** Once it has run: it changed nothing but when its subject is next due, so nobody else need be looked at again. */
  wasRoutine?(): boolean;
  /** For the campaign's own: it comes again after so many seconds, and throws as many dice, until something else happens. */
  every?: number;
  /** Stands in for `run` while a long advance's dice are reckoned, and may roughly do the work of those that follow it. */
  rehearse?(play: Play<S>, subject: Subject, rehearsal: Rehearsing): void;
}

/** A rough run through a long advance, which is thrown away. */
export interface Rehearsing {
  /** When it ends. */
  readonly until: number;
  /** How many steps may be taken at once. */
  readonly stride: number;
  readonly random: Random;
  /** For dice that did not come from the play's own roller. */
  countDice(dice: number): void;
}

/** What the GM can reveal or conceal of each animal. */
export interface Secret<S extends Parts = Parts> {
  label: string;
  /** Where the animal's record holds it: "strife.methods". In a list, `*` is every item and a word is the project of that kind. */
  hides: readonly string[];
  revealedAtFirst?: boolean;
  /** Under these rulings it is no secret at all. */
  open?(rules: Rules<S>): boolean;
}

/** How a wound fell. */
export interface Blow {
  /** The health that they had, where any is kept. */
  before?: number;
  /** The points that got past their temporary ones. */
  through: number;
  critical?: boolean;
}

/** What a module does for animals, or for handlers. */
export interface SubjectRules<S extends Parts, Who> {
  /** Its part of the record, which is kept under the module's id in camel case and made by `add.create`. */
  schema?: Schema;
  add?: Adding<S, Fields, Who>;
  edit?: Editing<S, Fields, Who>;
  /** Under the name, for all to see: "Large beast · CR 1". */
  line?(who: Who, world: World<S>): string;
  sheet?(who: Who, world: World<S>): Card[];
  /** Keys of its own for the sheet, and so for `show NAME --json`. Public. */
  facts?(who: Who, world: World<S>): object;
  upkeep?(who: Who, world: World<S>): Need[];
  due?(who: Who, world: World<S>): Due<S, Who>[];
  figures?: FigureRules<S, Who>;
  /** Whether a journey has taken them. Those whom it has are out of reach of those whom it has not. */
  travelling?(who: Who, world: World<S>): boolean;
  /** Each is called once the thing has happened and been told. `points` is absent where no health is kept. */
  hurt?(play: Play<S>, who: Who, points: number | undefined, blow: Blow): void;
  healed?(play: Play<S>, who: Who): void;
  moved?(play: Play<S>, who: Who): void;
}

export interface AnimalRules<S extends Parts> extends SubjectRules<S, Animal<S>> {
  standing?(animal: Animal<S>, world: World<S>, soFar: Standing): Standing;
  /** What it rolls at the table, likeliest first, for the top of its card and its row at the Table. Public, unless marked. */
  rolls?(animal: Animal<S>, world: World<S>): AnimalRoll[];
  /** What some of the figures of `edit` would be, were it not yet grown. */
  young?(animal: Animal<S>, world: World<S>): Record<string, unknown>;
  /** Changes what all the modules together charge, as a journey does. */
  adjustUpkeep?(animal: Animal<S>, world: World<S>, needs: Need[]): Need[];
  transferred?(play: Play<S>, animal: Animal<S>): void;
  departed?(play: Play<S>, animal: Animal<S>, how: Departure): void;
  returned?(play: Play<S>, animal: Animal<S>): void;
}

/** The Table screen. The core keeps who is present and counts the rounds. */
export interface SceneRules<S extends Parts> {
  /** "round" or "turn", its length, and the words on the button that begins one. The first module to say, decides. */
  timing?: { unit: string; seconds: number; startLabel: string };
  started?(play: Play<S>): void;
  joined?(play: Play<S>, animal: Animal<S>): void;
  nextRound?(play: Play<S>): void;
  /** Called while the scene still stands. */
  ended?(play: Play<S>): void;
  /** Shown in a scene and out of one. */
  cards?(world: World<S>): Card[];
}

export type Questions<S extends Parts = Parts> = Record<Verb, Record<string, Question<S>>>;

/** How the app lists a module's page. */
export interface PageLink {
  label: string;
  /** Without one, a bookmark. */
  icon?: "market" | "timing" | "gear" | "journey";
  /** It is used so often that it has a tab on a phone. */
  everyday?: boolean;
}

/** A module describes; the command and the app draw. docs/writing-a-ruleset.md builds a small one. */
export interface Module<S extends Parts = Parts> {
  id: string;
  /** The source text and its author. */
  credit?: string;
  /** Of what it stores. Any change to that, or to the name of an action, input or die, needs the next one and a migration. */
  version: number;
  /** By the version that each starts from. Only an old file needs them, so they can be loaded late. */
  migrations?(): Record<number, Migration> | Promise<Record<number, Migration>>;
  /** Switches, prices and other constants, each with a default. Those marked `.ruling()` settle a doubt in the source. */
  rulings?: Fields;
  catalogs?: Catalog[];
  /** By the id of an earlier module's table: what these rules add to an entry's line, such as that it cannot be trained. */
  remarks?: Record<string, (entry: never) => Pick<Option, "note" | "barred">>;
  secrets?: Record<string, Secret<S>>;
  /** Its part of the campaign's own record. */
  world?: { schema: Schema; create(): unknown };
  /** The schema of each thing that it keeps between one animal and one handler. */
  bond?: Record<string, Schema>;
  animal?: AnimalRules<S>;
  handler?: SubjectRules<S, Handler<S>>;
  /** The game's word for health, and how it would put someone's: "Serious, 6 boxes". The first module to say, decides. */
  health?: {
    label: string;
    describe?(who: Animal<S> | Handler<S>, world: World<S>): string | undefined;
    /** The game has temporary points, so views give them even at 0. */
    temporary?: boolean;
    /** Who is told how much is left after a wound or a healing. */
    public?: Audience;
  };
  /** What falls due for the campaign as a whole, such as a journey's next Watch. */
  due?(world: World<S>): Due<S, undefined>[];
  /** What is forecast and not yet due, for the agenda and the month: an arrival. It holds only what the viewer may know. */
  expected?(world: World<S>): Pick<Due<S, undefined>, "at" | "label">[];
  supplies?(rules: Rules<S>): Supply[];
  /** The stores were meant to last only until now, so one that is bought day by day runs out without a word. */
  provisionedUntilNow?(world: World<S>): boolean;
  gear?: GearRules<S>;
  /** The game's own rules for the road. The last module to say, decides. */
  travel?(rules: Rules<S>): TravelRules<S>;
  /** Keys of its own for the overview, and so for `show --json`. Public. */
  overview?(world: World<S>): Record<string, unknown>;
  projects?: ProjectKind<S>[];
  actions?: Action<S>[];
  /** By name: adds an input or a guard to a shared action, or to an earlier module's. One that is not there is passed over. */
  wraps?: Record<string, (inner: Action<S>) => Action<S>>;
  questions?: Partial<Questions<S>>;
  scene?: SceneRules<S>;
  /** Further screens of its own, such as a market. */
  pages?: Record<string, PageLink & { cards(world: World<S>): Card[] }>;
  /** The rules in our words, and their tables, for look-up in play. Public. */
  reference?(rules: Rules<S>): Card[];
  /** Besides the kinds that are milestones in every game, which animal/story/landmarks.ts lists. */
  milestones?: Milestones;
  formats?: Formats<S>;
  /** Called before it is switched off. It throws an `InputError` if it is in the middle of something. */
  leaving?(play: Play<S>): void;
  /** Called after each command, and whenever the clock has brought something. `touched` is absent if anything may have changed. */
  review?(play: Play<S>, touched?: ReadonlySet<string>): void;
  /**
   * Under these rules, no sheet of an animal whose record does not name this one rests on this one's record. A preview
   * draws every sheet unless all the modules say so of each animal that changes. Projects, carts and scenes are seen to.
   */
  standsApart?(animal: Animal<S>, world: World<S>): boolean;
  /** Called once as any command ends, to tell of what came and did not go again within it. It changes no record. */
  commandEnded?(play: Play<S>): void;
}
