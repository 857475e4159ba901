import type { Campaign } from "../campaign/campaign.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import type { Merged, MergeOptions } from "../campaign/merge/merge.ts";
import type { Outcome } from "../campaign/submit.ts";
import { freshSeed } from "../dice/random.ts";
import { type Drafted, type OpenCampaign, preparedHere } from "../host/open-campaign.ts";
import type { Copy } from "../storage/copies.ts";
import { type ChangeTask, jsonOf } from "./jobs.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** An advance that is not over in this time is begun again on another thread. */
const LONGEST_ADVANCE_MS = 15;
/** A story with no more events than this is corrected in less time than a thread takes to start. */
const SHORT_STORY = 2_000;

async function isHeavy(campaign: Campaign, submission: Submission): Promise<boolean> {
  const { command } = submission;
  if (command.type === "fix" || command.type === "insert")
    return campaign.steps.reduce((sum, { events, patch }) => sum + events.length + patch.length, 0) > SHORT_STORY;
  if (command.type !== "advance") return false;
  const trial = { ...submission, preview: false, command: { ...command, pauseAfter: LONGEST_ADVANCE_MS } };
  const { outcome } = await preparedHere(campaign, trial, { privateSeed: "trial" });
  return outcome.status === "done" && outcome.unfinished !== undefined && !outcome.stopped;
}

/** One that applies a preview which is out of date is only previewed again, unless it has been applied already. */
function onlyPreviews(
  { entries }: Campaign,
  { preview, asOf = entries.length, id }: Omit<Submission, "command">,
): boolean {
  return preview === true || (asOf < entries.length && !entries.slice(asOf).some((entry) => entry.id === id));
}

/**
 * Works out the GM's long changes to one campaign on another thread. A preview holds up nobody. While a change is
 * worked out everyone reads on, and a long advance pauses for anybody's tap.
 */
export class Drafting {
  constructor(
    private readonly open: OpenCampaign,
    private readonly threads: WorkerPool,
    private readonly fileOf: (key: string) => string,
    private readonly key: string,
  ) {}

  /** `unwanted` ends a preview that nobody waits for any more. */
  async submit(submission: Submission, unwanted?: AbortSignal): Promise<Outcome> {
    const campaign = await this.open.current();
    if (!(await isHeavy(campaign, submission))) return this.open.submit(submission);
    if (onlyPreviews(campaign, submission)) {
      const submitter = this.open.submitterOf(submission.id ?? freshSeed());
      return (await this.run<Outcome>({ name: "submission", submission, submitter }, unwanted)).outcome;
    }
    await this.warm();
    return this.open.submit(submission, undefined, (latest, named, submitter) =>
      this.open.lend(latest, (wanted) => {
        const pause = new Int8Array(new SharedArrayBuffer(1));
        wanted.addEventListener("abort", () => Atomics.store(pause, 0, 1));
        return this.run({ name: "submission", submission: named, submitter, pause });
      }),
    );
  }

  async merge(copy: Copy, options: MergeOptions, unwanted?: AbortSignal): Promise<Merged> {
    const draft: ChangeTask = { name: "merge", copy: typeof copy === "string" ? this.fileOf(copy) : copy, options };
    if (onlyPreviews(await this.open.current(), options)) return (await this.run<Merged>(draft, unwanted)).outcome;
    await this.warm();
    return this.open.change((campaign) => this.open.lend(campaign, () => this.run<Merged>(draft)));
  }

  /** Has the thread read the campaign, so that no tap waits for that. */
  private async warm(): Promise<void> {
    await this.run({ name: "nothing" });
  }

  private async run<Result>(draft: ChangeTask, signal?: AbortSignal): Promise<Drafted<Result>> {
    return JSON.parse(jsonOf(await this.threads.run({ file: this.fileOf(this.key), draft }, { signal })));
  }
}
