import type { Old } from "../../campaign/contract/migration.ts";

/**
 * How one format-1 ruleset's records become its modules'. Each part is given a copy that already has today's ids, and
 * changes it in place. It must give the same result for ever, so it calls no rule.
 */
export interface OldRuleset {
  modules: readonly string[];
  /** `data` was the ruleset's part. The record has `bonds: {}`, and its projects and queue as they were. */
  animal(animal: Old, data: Old): void;
  handler(handler: Old, data: Old): void;
  /** Each module's part of the campaign's own record. */
  world(data: Old): Old;
  rulings?(rulings: Old): void;
  entry?(entry: Old, catalog: string): void;
  /** A call in the journal, a queue or a decision. */
  call?(call: Old): void;
  /** Such as to mend the audience of a roll that is now judged when it is shown. */
  event?(event: Old): void;
}
