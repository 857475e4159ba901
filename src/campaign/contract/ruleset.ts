import type { Amount } from "../../basics/exact.ts";
import type { Animal, Audience, Departure, Handler, Parts, Project, RawInput } from "../state/records.ts";
import type { Catalog } from "./catalog.ts";
import type { Submission } from "./commands.ts";
import type { Fields, Input, Option, Values } from "./field.ts";
import type { Question, Verb } from "./question.ts";
import type { Card, Tone } from "./sheet.ts";
import type { Stored } from "./stored.ts";
import type { Play, Rules, World } from "./world.ts";

/** What a form adds to an action's fields, given what has been filled in so far. */
export interface FormHelp {
  /** Starting values, which are sent unless they are changed. */
  values?: RawInput;
  /** What holds if an input is left empty. It is shown and not sent, so that it follows a later correction. */
  derived?: RawInput;
  /** Choices that fit this subject, in place of a field's own. */
  options?: Record<string, Option[]>;
  /** The odds or the cost of doing it. */
  hint?: string;
  /** Whether players get any of this. */
  public?: Audience;
}

export interface Action<S extends Parts = Parts, F extends Fields = Fields> {
  label: string;
  summary: string;
  /** With a field `animal`, it stands on that animal's sheet and can be done for several at once. */
  fields: F;
  /** A player may do it for their own animals without asking the GM, so long as no secret roll or refusal comes up. */
  players?: boolean;
  /** Players are not offered it, even as a request. */
  gmOnly?: boolean;
  /** Marked in the journal as the GM's word over the rules'. */
  overrules?: boolean;
  /** It can be done for an animal that has been sold or has died. */
  forDeparted?: boolean;
  /** Whether it is worth offering for this animal. Uses no secret. `run` still does its own refusing. */
  offered?(animal: Animal<S>, world: World<S>): boolean;
  /** Whether it is worth offering at all just now. */
  available?(world: World<S>): boolean;
  form?(world: World<S>, input: Partial<Values<F>>): FormHelp;
  run(play: Play<S>, input: Values<F>): void;
}

/** How a record is made: the fields that `add-animal` or `add-handler` gains, and what becomes of them. */
interface Creation<S extends Parts, F extends Fields, Made, Subject> {
  fields: F;
  /** The default name, where the input suggests one: the species. */
  suggestName?(input: Partial<Values<F>>): string | undefined;
  form?(world: World<S>, input: Partial<Values<F>>): FormHelp;
  /** Called once for each record; it may roll. */
  create(play: Play<S>, input: Values<F>): Made;
  /** Called once the record exists, to pay for it or to tell more. */
  added?(play: Play<S>, subject: Subject, input: Values<F>): void;
}

export interface AnimalCreation<S extends Parts, F extends Fields = Fields>
  extends Creation<S, F, { kind: string; data: S["animal"] }, Animal<S>> {}

export interface HandlerCreation<S extends Parts, F extends Fields = Fields>
  extends Creation<S, F, S["handler"], Handler<S>> {}

/** Every number and status that the GM can set by hand. All its fields are optional. */
export interface Editing<S extends Parts, F extends Fields, Subject> {
  fields: F;
  current(subject: Subject, world: World<S>): Input<F>;
  /** `input` holds only what was given and differs from `current`. */
  apply(play: Play<S>, subject: Subject, input: Values<F>): void;
}

/** How a list shows a record. Players see all of it, so it may use a secret only where `world.sees` allows. */
export interface Standing {
  /** One lower-case word that scripts can rely on: "taming". */
  status: string;
  badge: string;
  tone: Tone;
  /** Under the name on its sheet: "Large beast · CR 1 · 5 hit dice". */
  line: string;
}

/** Something that the clock will bring. It is worked out afresh from the state, so it must lie after now once it has run. */
export interface Due<S extends Parts, Subject> {
  at: number;
  /** For the agenda: "10th birthday". */
  label: string;
  public?: Audience;
  /** The kind of project whose step it is. */
  project?: string;
  run(play: Play<S>, subject: Subject): void;
}

export interface ProjectKind<S extends Parts = Parts> {
  /** What happens at `nextAt`, for the agenda: "check". */
  next: string;
  /** Whether players see the date of its next step. */
  public?: Audience;
  /** Either finishes the project or moves its `nextAt` on. */
  step(play: Play<S>, animal: Animal<S>, project: Project<S>): void;
  /** Called before an abandoned project is removed. */
  abandoned?(play: Play<S>, animal: Animal<S>, project: Project<S>): void;
}

/** Something that animals use up, which can be bought ahead into the stores. */
export interface Supply {
  /** Lower case: "meat". */
  name: string;
  /** "lb", "ration". */
  unit: string;
  price: Amount;
  /** A place's grazing covers it. */
  grazed?: boolean;
}

/** A part of one day's upkeep, charged at each midnight. */
export type Need = { supply: string; amount: Amount } | { fee: string; coins: Amount };

export type Questions<S extends Parts = Parts> = Record<Verb, Record<string, Question<S>>>;

/** A ruleset describes; the command and the app draw. docs/writing-a-ruleset.md builds a small one. */
export interface Ruleset<S extends Parts = Parts> {
  id: string;
  /** The main coin: "gp". */
  coin: string;
  /** The source text and its author. */
  credit: string;
  /** Switches, prices and other constants, each with a default. Those marked `.ruling()` settle a doubt in the source. */
  rulings: Fields;
  catalogs: Catalog[];
  /** What the GM can reveal or conceal of each animal. */
  secrets: Record<string, { label: string; revealedAtFirst?: boolean }>;
  stored: Stored<S>;
  /** The ruleset's own part of a new campaign. */
  world(): S["world"];
  animal: {
    add: AnimalCreation<S>;
    edit: Editing<S, Fields, Animal<S>>;
    standing(animal: Animal<S>, world: World<S>): Standing;
    sheet(animal: Animal<S>, world: World<S>): Card[];
    upkeep?(animal: Animal<S>, world: World<S>): Need[];
    due?(animal: Animal<S>, world: World<S>): Due<S, Animal<S>>[];
    /** What it sells for. */
    value?(animal: Animal<S>, world: World<S>): Amount;
    /** Called once it has its new owner. */
    transferred?(play: Play<S>, animal: Animal<S>): void;
    departed?(play: Play<S>, animal: Animal<S>, how: Departure): void;
  };
  handler: {
    add: HandlerCreation<S>;
    edit: Editing<S, Fields, Handler<S>>;
    /** "Animal Handling +7 · Nature". Public. */
    line(handler: Handler<S>, world: World<S>): string;
    sheet(handler: Handler<S>, world: World<S>): Card[];
    due?(handler: Handler<S>, world: World<S>): Due<S, Handler<S>>[];
  };
  /** What falls due for the campaign as a whole, such as a journey's next Watch. */
  due?(world: World<S>): Due<S, undefined>[];
  supplies?(rules: Rules<S>): Supply[];
  projects: Record<string, ProjectKind<S>>;
  /** By name, lower case with hyphens. */
  actions: Record<string, Action<S>>;
  questions: Questions<S>;
  /** The Table screen. The core keeps who is present and counts the rounds. */
  scene: {
    /** "round" or "turn", and its length. */
    unit: string;
    seconds: number;
    /** On the button that begins one: "Start combat". */
    startLabel: string;
    started?(play: Play<S>): void;
    nextRound?(play: Play<S>): void;
    /** Called while the scene still stands. */
    ended?(play: Play<S>): void;
    /** Shown in a scene and out of one. */
    cards(world: World<S>): Card[];
  };
  /** Further screens of the ruleset's own, such as a market. */
  pages?: Record<string, { label: string; cards(world: World<S>): Card[] }>;
  /** The rules in our words, and their tables, for look-up at the table. Public. */
  reference(rules: Rules<S>): Card[];
  /** A small campaign, already under way, that shows the ruleset at its best. Its dice are typed or seeded. */
  example: { name: string; script(): Submission[] };
}
