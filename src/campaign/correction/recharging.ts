import { alike } from "../../basics/alike.ts";
import type { StepResult, UpkeepChange } from "../journal/entries.ts";
import type { Charge, Id } from "../state/records.ts";
import type { State } from "../state/state.ts";
import { dayOf } from "../state/time.ts";

/** One version of a step, and the state that it meets. */
type Version = [StepResult, State];

function chargesOn(day: number, animal: Id, [{ upkeep = [] }, state]: Version): Charge[] {
  return (
    upkeep.findLast(([from, animals]) => from <= day && animals.includes(animal))?.[2] ?? state.upkeep.get(animal) ?? []
  );
}

/**
 * An animal's upkeep where a correction changes what it eats but not its story, which today's rules would tell
 * otherwise. The days are those of the `kept` story; each takes the charges that the correction puts in place of its own.
 */
export function recharged(animal: Id, kept: Version, today: Version, fresh: Version): UpkeepChange[] {
  const [{ at, until = at }, state] = fresh;
  const changeDays = [kept, today, fresh].flatMap(([{ upkeep = [] }]) => upkeep.map(([day]) => day));
  const days = [...new Set([dayOf(at), ...changeDays])].filter((day) => day < dayOf(until)).sort((a, b) => a - b);
  let standing = state.upkeep.get(animal) ?? [];
  return days.flatMap((day): UpkeepChange[] => {
    const had = chargesOn(day, animal, kept);
    const like = [day, ...days.toReversed()].find((other) => alike(chargesOn(other, animal, today), had));
    const charges = like === undefined || (like !== day && had.length === 0) ? had : chargesOn(like, animal, fresh);
    if (alike(charges, standing)) return [];
    standing = charges;
    return [[day, [animal], charges]];
  });
}
