import TinyQueue from "tinyqueue";
import type { Id } from "../../campaign/state/records.ts";

/** A project that waits only for room in its handler's day. */
export interface Turn {
  animal: Id;
  kind: string;
  startedAt: number;
  /** The animal's place in the roster, which settles a tie. */
  rank: number;
}

const older = (a: Turn, b: Turn): number => a.startedAt - b.startedAt || a.rank - b.rank;

/** One handler's waiting work, kept apart by its hours so that finding what fits does not walk the whole line. */
export class WorkQueue {
  private readonly byHours = new Map<number, TinyQueue<Turn>>();

  join(turn: Turn, hours: number): void {
    const queue = this.byHours.get(hours) ?? new TinyQueue([], older);
    this.byHours.set(hours, queue);
    queue.push(turn);
  }

  /** Takes out the oldest that fits. Work that takes no hours always does. */
  next(free: number): Turn | undefined {
    const fitting = [...this.byHours].flatMap(([hours, queue]) =>
      queue.length > 0 && hours <= Math.max(0, free) ? [queue] : [],
    );
    return fitting.sort((a, b) => older(a.peek() as Turn, b.peek() as Turn))[0]?.pop();
  }
}
