import { field } from "../campaign/contract/fields.ts";
import type { Subject } from "../campaign/state/records.ts";
import { DAY, dayOf } from "../campaign/state/time.ts";

export const ageField = field.integer("Age (years)", { min: 0, max: 1_000 }).optional();

export const bornField = field.date("Date of birth", { early: true, when: "past" }).optional().advanced();

export const birthDay = ({ bornAt }: Subject): number | undefined => (bornAt === undefined ? undefined : dayOf(bornAt));

export function setBirth(who: Subject, day: number | undefined): void {
  if (day !== undefined) Object.assign(who, { bornAt: day * DAY, birthday: undefined });
}
