import type { Amount, Fraction } from "../../basics/exact.ts";
import type { Roller } from "../../dice/roller.ts";
import type { Calendar } from "../calendar/calendar.ts";
import type { Grouping, GroupKey } from "../state/indexes.ts";
import type { Phrase } from "../state/phrase.ts";
import type {
  Animal,
  Audience,
  Choice,
  Decision,
  Departure,
  Handler,
  Id,
  Parts,
  Project,
  Scene,
  Subject,
} from "../state/records.ts";
import type { Catalog, Entry } from "./catalog.ts";
import type { ActionRef } from "./commands.ts";
import type { Figures } from "./figures.ts";
import type { Place } from "./places.ts";
import type { Reasons } from "./reasons.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Tone } from "./sheet.ts";

/** The rulings and tables in force: a campaign's, or the defaults. */
export interface Rules<S extends Parts = Parts> {
  readonly ruleset: Ruleset;
  readonly rulings: S["rulings"];
  /** The house entry of this name, else the built-in one. */
  entry<E extends Entry>(catalog: Catalog<E>, name: string): E | undefined;
  entries<E extends Entry>(catalog: Catalog<E>): E[];
  /** "142.80 gp". */
  money(amount: Amount): string;
}

/** A campaign as one viewer may read it. Nothing that it returns may be changed. */
export interface World<S extends Parts = Parts> extends Rules<S> {
  /** Seconds since the start of day 0. */
  readonly now: number;
  readonly today: number;
  /** Absent while days are just counted. */
  readonly calendar: Calendar | undefined;
  /** The handler whose player is looking. The GM has none. */
  readonly player?: Id;
  readonly purse: Fraction;
  readonly data: S["world"];
  readonly scene: Scene | undefined;
  animal(id: Id): Animal<S>;
  handler(id: Id): Handler<S>;
  /** Those that are not gone, less any that are hidden from this viewer. */
  animals(where?: (animal: Animal<S>) => boolean): Animal<S>[];
  /** Likewise, those for which `grouping` gives `key`. It is quick in a herd, so long as `grouping` is a constant and reads only the animal. */
  animalsBy(grouping: Grouping<Animal<S>>, key?: GroupKey): Animal<S>[];
  /** Likewise, of these. */
  animalsAmong(ids: readonly Id[]): Animal<S>[];
  /** Those in the scene, if there is one. */
  present(): Animal<S>[];
  handlers(): Handler<S>[];
  /** Its owner, if that is a handler. */
  ownerOf(animal: Animal<S>): Handler<S> | undefined;
  /** The handler given, else its owner, else the viewer, else the only one there is; otherwise it is an input error. */
  handlerFor(animal: Animal<S>, given?: Handler<S>): Handler<S>;
  placeOf(who: Subject): Place;
  /** As the campaign's modules give it between them; undefined if none does. */
  figure<Name extends keyof Figures>(who: Animal<S> | Handler<S>, name: Name): Figures[Name] | undefined;
  /** What the stores hold of a supply, or undefined if it has never been stocked. */
  stock(supply: string): Fraction | undefined;
  decision(about: Subject | undefined, topic: string): Decision | undefined;
  /** "Day 15, 3:00", or the date by the GM's calendar. */
  date(at: number): string;
  /** Likewise, with no time of day. */
  dayText(day: number): string;
  /** Whether the viewer knows this secret of the subject's. The GM knows all. */
  sees(subject: Subject, secret: string): boolean;
  /** What the viewer may know of `work`'s result: nothing, if it reads one of their secrets. It must use what it is given. */
  ifKnown<Who extends Subject, Result>(who: Who, work: (who: Who, world: World<S>) => Result): Result | undefined;
}

export interface Telling {
  /** The GM's alone unless this says otherwise. Secrets are those of the animals that the phrase names. */
  public?: Audience;
  tone?: Tone;
  /** A word for the outcome: "success". */
  badge?: string;
  /** When it happened, if that was earlier in this command. */
  at?: number;
  /** Those in whose journals, and stories, it stands, though it does not name them. */
  about?: Id[];
  /** A further sentence with its own, narrower audience. */
  aside?: { text: string; public?: Audience };
}

export interface Asking {
  about?: Subject;
  /** Doing the action of this name for the same subject closes the decision; so does `settle`. */
  topic: string;
  question: Phrase;
  /** The first is the default, and its input must be complete. Inputs name animals and handlers by name. */
  choices: Choice[];
  /** An advance stops when this comes up. Leave it out where nothing is lost by answering later. */
  halts?: boolean;
  public?: Audience;
}

/** A campaign during one command. Records that it returns are changed in place; nothing lasts if the command fails. */
export interface Play<S extends Parts = Parts> extends World<S> {
  readonly roller: Roller;
  /** Journals an event, with the rolls made since the last one. */
  tell(kind: string, text: Phrase, telling?: Telling): void;
  /** For what an action's `guards` cannot foresee. It ends the command unless the GM overrules; then the rule must carry on. */
  refuse(reasons: string | Reasons): void;
  ask(asking: Asking): void;
  settle(about: Subject | undefined, topic: string): void;
  /** Posts to the ledger. Spending is negative. The purse is a handler's, or else the party's. */
  post(what: string, coins: Amount, animal?: Animal<S>, purse?: Id): void;
  /** Adds to the stores, or takes from them, and posts it with what it cost (negative). */
  restock(what: string, supply: string, quantity: Amount, coins?: Amount, animal?: Animal<S>): void;
  /** For `startProject`: takes a project onto the animal, in place of any of its kind. */
  begin(animal: Animal<S>, project: Project): void;
  /** Notes how a roll or a project came out, for the laws. */
  conclude(subject: Subject | undefined, outcome: string): void;
  /** The animal leaves the campaign; its projects and decisions end. The caller tells of it. */
  depart(animal: Animal<S>, how: Departure, price?: Amount, purse?: Id): void;
  /** Lets time go by within an action. All that falls due happens, and nothing stops it. */
  pass(seconds: number): void;
  /** Does another action as part of this one. */
  run<Input>(action: ActionRef<Input>, input: NoInfer<Input>): void;
}
