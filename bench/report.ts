import { number } from "../src/basics/words.ts";
import { columns } from "../src/cli/text/layout.ts";
import type { Row } from "./measure.ts";

export interface ReportRow extends Omit<Row, "ours"> {
  /** Absent for a row that measures only size. */
  readonly ours?: number;
  /** How many times slower than the peer it may be. */
  readonly within?: number;
  /** Anything else that was measured: "131 MB". */
  readonly note?: string;
}

export function timeText(microseconds: number): string {
  if (microseconds >= 1e6) return `${number(microseconds / 1e6)} s`;
  return microseconds >= 1e3 ? `${number(microseconds / 1e3, 1)} ms` : `${number(microseconds)} µs`;
}

export const verdict = (met: boolean): string => (met ? "met" : "MISSED");

function comparison({ ours = 0, peer, target, within }: ReportRow): string {
  if (!peer) return "";
  const faster = peer.microseconds / ours;
  const ratio = within ? `${number(1 / faster)}× the time of` : `${number(faster, 1)}× as fast as`;
  const goal = within ?? target;
  const met = goal ? `; target ${goal}×, ${verdict(within ? 1 / faster <= within : faster >= goal)}` : "";
  return `${ratio} ${peer.name} (${timeText(peer.microseconds)})${met}`;
}

export function reportLines(rows: readonly ReportRow[]): string[] {
  return columns(
    rows.map((row) => [
      row.name,
      row.ours === undefined ? "" : timeText(row.ours),
      [comparison(row), row.note].filter(Boolean).join("; "),
    ]),
  );
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** Microseconds for one run. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) * 1000;
}
