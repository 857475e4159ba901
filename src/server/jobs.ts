import { InputError, Refusal } from "../basics/errors.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Command, Submission } from "../campaign/contract/commands.ts";
import type { MergeOptions } from "../campaign/merge/merge.ts";
import type { Submitter } from "../campaign/submit.ts";
import { type QueryName, runQuery } from "../host/queries.ts";
import { previewRequest } from "./requests.ts";

/** Reading that may take long: a view or a question, or what a request would come to. */
export type Task = Query | { name: "prospect"; command: Command };

export interface Query {
  name: QueryName;
  args: object;
  as?: string;
}

/** A change to be worked out, and not stored. A copy is a file or its path; `pause` is set when somebody is waiting. */
export type ChangeTask =
  | { name: "submission"; submission: Submission; submitter: Submitter; pause?: Int8Array }
  | { name: "merge"; copy: Uint8Array | string; options: MergeOptions }
  | { name: "nothing" };

/** What a task gave, as JSON, or why it is bad input; and the milliseconds that it took. */
export type JobResult = { took: number } & ({ json: string } | { message: string; field?: string });

/** A task for another thread, which reads the campaign's file for itself. */
export type Job =
  | { task: Task; file: string }
  | { draft: ChangeTask; file: string }
  | { task: Query; ruleset: string; players?: boolean };

export function carryOut(task: Task, campaign: Campaign): unknown {
  return "command" in task ? previewRequest(campaign, task.command) : runQuery(campaign, task.name, task.args, task.as);
}

export async function timed(work: () => unknown): Promise<JobResult> {
  const started = performance.now();
  try {
    const json = JSON.stringify((await work()) ?? null);
    return { json, took: performance.now() - started };
  } catch (fault) {
    if (!(fault instanceof InputError || (fault instanceof Refusal && fault.open))) throw fault;
    return { message: fault.message, field: (fault as InputError).field, took: performance.now() - started };
  }
}

export function jsonOf(done: JobResult): string {
  if ("json" in done) return done.json;
  throw new InputError(done.message, done.field);
}
