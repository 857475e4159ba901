import { parentPort } from "node:worker_threads";
import { InputError } from "../basics/errors.ts";
import { loadingAsNeeded } from "../basics/on-demand.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import type { Prepared, Submitter } from "../campaign/submit.ts";
import { queryRuleset } from "../host/host.ts";
import { preparedHere } from "../host/open-campaign.ts";
import { type Loaded, peek, withAdditions } from "../host/opening.ts";
import { FileStore } from "../storage/file-store.ts";
import { type ChangeTask, carryOut, type Job, type JobResult, timed } from "./jobs.ts";

/** The last campaign that was asked about. A change is on the disk before anyone hears of it, so the file is never behind. */
let held: { file: string; store: FileStore; loaded: Loaded } | undefined;

async function campaignIn(file: string): Promise<Campaign> {
  const last = held?.file === file ? held : undefined;
  held = undefined;
  const store = last?.store ?? new FileStore(file);
  const loaded = await withAdditions(last?.loaded, await store.read(), () => store.read({ afresh: true }));
  held = { file, store, loaded };
  return loaded.campaign;
}

/** The last correction that was worked out, so that taps need not wait for it again when its preview is applied. */
let corrected: { campaign: Campaign; key: string; prepared: Prepared } | undefined;

async function correction(campaign: Campaign, submission: Submission, submitter: Submitter): Promise<Prepared> {
  const { length } = campaign.entries;
  const { preview, asOf = length, ...whole } = submission;
  const key = JSON.stringify([length, whole, submitter]);
  if (corrected?.campaign !== campaign || corrected.key !== key)
    corrected = { campaign, key, prepared: await preparedHere(campaign, whole, submitter) };
  const { outcome, entry } = corrected.prepared;
  if (outcome.status !== "done" || !entry) return { outcome };
  const stale = asOf !== length || undefined;
  if (preview || stale) return { outcome: { ...outcome, status: "preview", asOf: length, stale } };
  return { outcome, entry: { ...entry, time: new Date().toISOString() } };
}

async function drafted(draft: ChangeTask, campaign: Campaign): Promise<unknown> {
  if (draft.name === "nothing") return void campaign.state;
  if (draft.name === "submission") {
    const { submission, submitter, pause } = draft;
    if (submission.command.type !== "advance") return correction(campaign, submission, submitter);
    return preparedHere(campaign, submission, { ...submitter, isWanted: pause && (() => Atomics.load(pause, 0) > 0) });
  }
  const { copy, options } = draft;
  const [{ prepareMerge }, copies] = await Promise.all([
    import("../campaign/merge/merge.ts"),
    import("../storage/copies.ts"),
  ]);
  const other = typeof copy === "string" ? await peek(new FileStore(copy)) : (await copies.campaignIn(copy)).campaign;
  return loadingAsNeeded(() => prepareMerge(campaign, other, options));
}

async function work(job: Job): Promise<JobResult> {
  if ("ruleset" in job) return timed(() => queryRuleset(job, job.task.name, job.task.args));
  const campaign = await campaignIn(job.file);
  return timed(() => ("draft" in job ? drafted(job.draft, campaign) : carryOut(job.task, campaign)));
}

/** Does the server's jobs, one at a time, and writes nothing. */
export function serveJobs(): void {
  const port = parentPort;
  if (!port) throw new InputError('That is for the server\'s own use. See "menagerie --help".');
  port.on("message", (job: Job) =>
    work(job).then(
      (done) => port.postMessage({ done }),
      (fault) => port.postMessage({ fault }),
    ),
  );
}
