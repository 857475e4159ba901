import type { Formats } from "../campaign/contract/formats.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";

/** The first module that has one, reads. */
export function readerOf({ modules }: Ruleset): Formats["reader"] {
  return modules.find(({ formats }) => formats?.reader)?.formats?.reader;
}
