import type { Fields } from "../campaign/contract/field.ts";
import type { RawInput } from "../campaign/state/records.ts";

/** Several modules' fields as one form. Where two use a key, it is the earlier one's, and the later goes without. */
export function gathered<Part extends { fields: Fields }>(
  parts: readonly Part[],
  taken: readonly string[] = [],
): { fields: Fields; inputOf(part: Part, input: RawInput): RawInput } {
  const fields: Fields = {};
  const owners = new Map<string, Part>();
  for (const part of parts)
    for (const [key, one] of Object.entries(part.fields)) {
      if (key in fields || taken.includes(key)) continue;
      fields[key] = one;
      owners.set(key, part);
    }
  return {
    fields,
    inputOf(part, input) {
      const own: RawInput = {};
      for (const key in input) if (owners.get(key) === part) own[key] = input[key];
      return own;
    },
  };
}
