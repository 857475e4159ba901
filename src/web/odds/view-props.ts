import type { RulingView } from "../../campaign/views/rules.ts";
import type { Enquiry, Supposition } from "./link.ts";
import type { AnswersQuery } from "./use-answers.ts";

/** What each way of asking is given. */
export interface ViewProps {
  asking: AnswersQuery;
  rulings: RulingView[];
  enquiry: Enquiry & { a: Supposition };
  change(changes: Partial<Enquiry>): void;
}
