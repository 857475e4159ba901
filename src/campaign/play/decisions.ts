import type { JournalEvent } from "../journal/entries.ts";
import type { Draft } from "../state/draft.ts";
import { idsIn, say } from "../state/phrase.ts";
import type { Decision, Id } from "../state/records.ts";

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

export function decisionKey(about: Id | undefined, topic: string): string {
  return `${about ?? ""}/${topic}`;
}

/** The decisions that wait during one command, and which of them have come up in it. */
export class Decisions {
  private readonly halting = new Set<string>();
  private readonly unanswered = new Set<string>();
  /** Every topic that a decision may have, so that a departure need not look through them all. */
  private topics?: Set<string>;

  constructor(private readonly draft: Draft) {}

  /** One has come up that stops an advance, and is still waiting. */
  get halted(): boolean {
    for (const key of this.halting) if (this.draft.peek("decisions", key)) return true;
    return false;
  }

  raise(decision: Decision, halts: boolean = false): void {
    const key = decisionKey(decision.about, decision.topic);
    this.draft.put("decisions", key, decision);
    this.topics?.add(decision.topic);
    this.unanswered.add(key);
    if (halts) this.halting.add(key);
  }

  close(about: Id | undefined, topic: string): void {
    const key = decisionKey(about, topic);
    if (this.draft.peek("decisions", key)) this.draft.put("decisions", key, undefined);
  }

  closeAllAbout(id: Id): void {
    this.topics ??= new Set(this.draft.values("decisions").map(({ topic }) => topic));
    for (const topic of this.topics) this.close(id, topic);
  }

  /** Those from earlier commands are to be answered too. */
  includeEarlier(): void {
    for (const [key] of this.draft.all("decisions")) this.unanswered.add(key);
  }

  /** Answers and closes each that has come up since this was last called. An answer may raise the same one anew. */
  answerEach(answer: (decision: Decision) => void): void {
    for (const key of this.unanswered) {
      this.unanswered.delete(key);
      const decision = this.draft.peek("decisions", key);
      if (!decision) continue;
      answer(decision);
      if (this.draft.peek("decisions", key) === decision) this.draft.put("decisions", key, undefined);
    }
  }
}
