import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import type { LeapRule } from "../../campaign/calendar/calendar.ts";
import { modulo } from "../../campaign/calendar/dates.ts";
import { type Loose, line } from "../loose.ts";
import { whole } from "./reading.ts";

// Fantasy-Calendar writes a leap day's years as "400,!100,4", where the first that fits a year decides. Ours add up.

const MOST_INTERVALS = 50;

/** Every so many years, or times that a month comes. */
export interface Cycle {
  every: number;
  offset: number;
}

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** The years that are in both, if any are. */
function inBoth(a: Cycle, b: Cycle, name: string): Cycle | undefined {
  const every = (a.every / commonFactor(a.every, b.every)) * b.every;
  if (every > LIMITS.yearsAway) throw new InputError(`The rule for ${name} takes too many years to repeat.`);
  for (let offset = a.offset; offset < every; offset += a.every)
    if (offset % b.every === b.offset) return { every, offset };
  return undefined;
}

function intervalsOf(
  { interval, offset, cyclic_interval: cyclic }: Loose,
  name: string,
): (Cycle & { adds: boolean })[] {
  const what = `The rule for ${name}`;
  const parts = (line(interval) || "1").split(",");
  if (parts.length > MOST_INTERVALS) throw new InputError(`${what} has over ${MOST_INTERVALS} parts.`);
  return parts.map((part) => {
    const [own, shared] = [whole(part.replace(/[!+]/g, ""), what), whole(offset, what, 0)];
    // A cyclic rule lists years within a cycle whose length is kept as its offset. "+" ignores the offset.
    const [every, from] =
      cyclic === true ? [Math.max(1, shared), own] : [Math.max(1, own), part.includes("+") ? 0 : shared];
    return { every, offset: modulo(from, every), adds: !part.includes("!") };
  });
}

/** The years of a leap day. They are counted by the times that its month has come, which is in the years of `month`. */
export function leapRules(leapDay: Loose, name: string, month: Cycle, hasYearZero: boolean): LeapRule[] {
  let rules: (Cycle & { days: number })[] = [];
  for (const { adds, ...cycle } of intervalsOf(leapDay, name).reverse()) {
    const undone = rules.flatMap((rule) => {
      const shared = inBoth(rule, cycle, name);
      return shared ? { ...shared, days: -rule.days } : [];
    });
    const sums = new Map<string, Cycle & { days: number }>();
    for (const rule of [...rules, ...undone, ...(adds ? [{ ...cycle, days: 1 }] : [])]) {
      const key = `${rule.every} ${rule.offset}`;
      sums.set(key, { ...rule, days: rule.days + (sums.get(key)?.days ?? 0) });
    }
    rules = [...sums.values()].filter(({ days }) => days !== 0);
    if (rules.length > MOST_INTERVALS) throw new InputError(`The rule for ${name} is too involved.`);
  }
  // The month's first coming is numbered as the first year is.
  const first = hasYearZero ? 0 : 1;
  const firstYear = first + modulo(month.offset - first, month.every);
  return rules.map(({ every, offset, days }) => ({
    every: every * month.every,
    offset: modulo(firstYear + (offset - first) * month.every, every * month.every) || undefined,
    days,
  }));
}
