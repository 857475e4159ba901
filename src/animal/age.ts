import { field } from "../campaign/contract/fields.ts";
import type { Subject } from "../campaign/state/records.ts";
import { ageOf, YEAR } from "../campaign/state/time.ts";

export const ageField = field.integer("Age (years)", { min: 0, max: 1_000 }).optional();

/** One who has a birthday keeps it. Anyone else has theirs today. */
export function setAge(who: Subject, years: number | undefined, now: number): void {
  if (years !== undefined) who.bornAt = (who.bornAt ?? now) - (years - (ageOf(who, now) ?? 0)) * YEAR;
}
