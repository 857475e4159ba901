import type { Command, Submission } from "../../campaign/contract/commands.ts";
import type { Outcome } from "../../campaign/submit.ts";
import type { DiePrompt } from "../../campaign/views/die-prompt.ts";
import type { Report } from "../../campaign/views/report.ts";
import { freshSeed } from "../../dice/random.ts";
import type { TypedDie } from "../../dice/typed.ts";
import { messageOf } from "../state/query.ts";
import type { ActOptions } from "./act.ts";

export type Posted = Submission & { id: string };

export type DieAnswer = TypedDie | "back";

/** What a submission may need of the user. Each resolves to nothing if the user backs out. */
export interface Prompts {
  die(prompt: DiePrompt, typed: readonly TypedDie[], problem?: string): Promise<DieAnswer | undefined>;
  /** Resolves to the overrule's note. */
  refusal(reasons: readonly string[]): Promise<string | undefined>;
  review(report: Report & { stale?: boolean }): Promise<true | undefined>;
  /** The command may not have arrived. Resolves true to send it again. */
  failure(message: string): Promise<true | undefined>;
}

/** A command as it is first sent. */
export function submissionOf(command: Command, { dice, review, overrule, id = freshSeed() }: ActOptions): Posted {
  return { command, id, ask: dice === "ask", preview: review, overrule };
}

/** Sends a command again and again under one id, each time with what it lacked, so that it happens at most once. */
export async function seeThrough(
  first: Posted,
  submit: (submission: Posted) => Promise<Outcome>,
  prompts: Prompts,
): Promise<Outcome | undefined> {
  const submission = { ...first };
  const typed: TypedDie[] = Array.isArray(first.dice) ? [...first.dice] : [];
  let problem: string | undefined;
  for (;;) {
    let outcome: Outcome;
    try {
      outcome = await submit({ ...submission, dice: typed.length > 0 ? [...typed] : undefined });
    } catch (fault) {
      if ((fault as Error).name !== "AbortError" && (await prompts.failure(messageOf(fault)))) continue;
      return undefined;
    }

    if (outcome.status === "needs-die") {
      const answer = await prompts.die(outcome, [...typed], problem);
      problem = undefined;
      if (answer === undefined) return undefined;
      if (answer === "back") typed.pop();
      else typed.push(answer);
    } else if (outcome.status === "invalid" && outcome.field === "dice" && typed.length > 0) {
      typed.pop();
      problem = outcome.message;
    } else if (outcome.status === "refused") {
      submission.overrule = await prompts.refusal(outcome.reasons);
      if (submission.overrule === undefined) return undefined;
    } else if (outcome.status === "preview") {
      if (!(await prompts.review(outcome))) return undefined;
      Object.assign(submission, { preview: false, asOf: outcome.asOf });
    } else return outcome;
  }
}
