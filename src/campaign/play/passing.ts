import type { Due } from "../contract/module.ts";
import type { Play } from "../contract/world.ts";
import type { UpkeepChange } from "../journal/entries.ts";
import type { Animal, Handler, Id, Parts } from "../state/records.ts";
import type { Decisions } from "./decisions.ts";
import type { DiceRecorder } from "./dice-recorder.ts";
import type { Scheduled } from "./dues.ts";
import type { WorldView } from "./world-view.ts";

/** What the clock and upkeep need of the session in which time passes. */
export interface Passing extends Play, Pick<WorldView, "draft" | "roster" | "subject"> {
  readonly view: WorldView;
  readonly recorder: DiceRecorder;
  readonly touched: Set<Id>;
  readonly upkeep: UpkeepChange[];
  readonly decisions: Decisions;
  readonly options: { isOverdue?(): boolean };
  /** Is called after each instant at which anything happened. */
  watch?(): void;
  /** What to keep in place of something due. */
  standIn?(due: Due<Parts, Scheduled>): Due<Parts, Scheduled>;
  review(everyone: boolean): void;
  takeDefaults(): void;
  editable(id: Id): Animal | Handler | undefined;
  concerning(id: Id, work: () => void): void;
}
