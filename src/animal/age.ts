import { field } from "../campaign/contract/fields.ts";

export const ageField = field.integer("Age (years)", { min: 0, max: 1_000 }).optional();
