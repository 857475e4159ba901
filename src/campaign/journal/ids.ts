import { seededRandom } from "../../dice/random.ts";
import type { Id } from "../state/records.ts";

const TAG_LENGTH = 10;

/** "7-k3f9x2mq1a". Two copies can each have an entry 7, so a tag drawn from `unique` tells their steps apart. */
export function stepId(entry: number, unique: string): string {
  const random = seededRandom(`step ${unique}`);
  return `${entry}-${Array.from({ length: TAG_LENGTH }, () => (random.face(36) - 1).toString(36)).join("")}`;
}

/** The id of a step's first, second… animal or handler. */
export function recordId(step: string, ordinal: number): Id {
  return `${step}.${ordinal}`;
}

/** Names the first, second… thing that a step has begun or queued for one animal. */
export function orderOf(step: string, ordinal: number): string {
  return `${step}/${ordinal}`;
}

/** "7.2": an id without its tag, which is the same in any campaign that is played the same way. */
export function untagged(id: Id): string {
  return id.replace(/-\w+/, "");
}

/** Numbers for the steps that a merge brings in: 12.1 to 12.9, or 12.01 and on. None ends in 0, which would not be printed. */
export function broughtNumbers(entry: number, count: number): number[] {
  const ordinals = Array.from({ length: count }, (_, index) => String(index + 1 + Math.floor(index / 9)));
  return ordinals.map((ordinal) => Number(`${entry}.${ordinal.padStart(ordinals.at(-1)?.length ?? 0, "0")}`));
}
