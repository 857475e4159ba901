import type { Distribution, Process } from "../../odds/process.ts";
import type { Animal, Audience, Handler, Parts, Project } from "../state/records.ts";
import type { Schema } from "../state/schema.ts";
import type { Reasons } from "./reasons.ts";
import type { Play, World } from "./world.ts";

/** A project that is under way, or one as it would begin. */
export interface Work<S extends Parts = Parts, Data = unknown> {
  kind: ProjectKind<S, Data>;
  animal: Animal<S>;
  /** Absent where the kind is `unattended`, or where no particular handler is needed. */
  handler: Handler<S>;
  data: Data;
  /** Absent until it has begun. */
  project?: Project;
}

/** Dated work that the clock carries on: a taming, a course. Play, the time left, the odds and the card all come from this. */
// biome-ignore lint/suspicious/noExplicitAny: each kind's state is its own business
export interface ProjectKind<S extends Parts = Parts, Data = any, State = any, Outcome extends string = string> {
  /** An animal has at most one project of each name. */
  name: string;
  schema: Schema<Data>;
  /** What happens at the end of a period, for the agenda: "check". */
  next: string;
  /** On the button that lets the period pass: "Roll the week". */
  nextLabel: string;
  /** Whether players see when its period ends. */
  public?: Audience;
  /** How much of its handler's day it takes. Work that does not fit waits its turn. */
  hours?: number | "all";
  /** In place of `hours`, where they differ from one project to the next. */
  hoursFor?(data: Data): number;
  /** The animal does it alone, so it has no handler and nothing makes it wait. */
  unattended?: boolean;
  /** Seconds to its next step. */
  period(work: Work<S, Data>, world: World<S>): number;
  /** Where its periods differ, and so its process says what each costs: the seconds in each unit that it spends. */
  unit?: number;
  /** Why it must wait, besides either of the two being away, down or starving. */
  obstacles?(work: Work<S, Data>, world: World<S>): Reasons;
  /** From where it stands, a step for each period. With none, it ends as "done" after one. */
  process?(work: Work<S, Data>, world: World<S>): Process<State, Outcome>;
  /** For one with no process that can yet end in more ways than one: its days from now by outcome, the hoped-for first. */
  foreseen?(work: Work<S, Data>, world: World<S>): Distribution[];
  /** Why it could not begin even once its animal had `done` this work well. It tells where a queue would stop. */
  barredAfter?(work: Work<S, Data>, done: readonly Work<S>[], world: World<S>): Reasons;
  /** Keeps the state that a step has reached in `work.data`, and tells of it. */
  stepped?(play: Play<S>, work: Work<S, Data>, state: State): void;
  /** `stepped` changes only `work.data`, on which no upkeep and no other work depends. Years of such steps then take far less time. */
  routine?: boolean;
  /** Called once it has been removed. */
  ended(play: Play<S>, work: Work<S, Data>, outcome: Outcome): void;
  /** Called when it is paused or has to wait. It may start the period afresh, or end the project. */
  interrupted?(play: Play<S>, work: Work<S, Data>): void;
  /** Called before an abandoned project is removed. */
  abandoned?(play: Play<S>, work: Work<S, Data>): void;
}
