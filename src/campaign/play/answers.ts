import type { JournalEvent } from "../journal/entries.ts";
import { idsIn, say } from "../state/phrase.ts";
import type { Decision } from "../state/records.ts";

/** "…Keep it on? Answer: Keep it." It is seen by those who could see the question. */
export function answerEvent({ about, question, public: audience }: Decision, answer: string, at: number): JournalEvent {
  // The journal knows whom an event concerns only by whom it names.
  const whose = about && !idsIn(question).includes(about) ? say`${{ id: about }}: ` : [];
  return {
    kind: "decided",
    at,
    text: say`${{ phrase: whose }}${{ phrase: question }} Answer: ${answer}.`,
    public: audience,
  };
}
