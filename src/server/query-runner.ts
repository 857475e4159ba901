import { join } from "node:path";
import { setImmediate as othersFirst } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import type { Campaign } from "../campaign/campaign.ts";
import { queryRuleset } from "../host/host.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import { Drafting } from "./drafting.ts";
import { carryOut, type JobResult, type Query, type Task, timed } from "./jobs.ts";
import { WorkerPool } from "./worker-pool.ts";

/** At a table with players, a view that takes longer than this is worked out on another thread. */
const LONGEST_VIEW_MS = 8;
const QUESTIONS_AT_ONCE = 3;
const MOST_REMEMBERED = 500;

/** There is no telling beforehand what a question will take. */
export const isQuestion = (name: string): name is "answers" | "dice" => name === "answers" || name === "dice";

interface Memory {
  /** By the task's name: the milliseconds that its last two took. A first is slow only for being the first. */
  costs: Map<string, [number, number]>;
  entries: number;
  /** What has been worked out since the campaign had so many entries. */
  done: Map<string, Promise<JobResult>>;
}

/**
 * Works out views and questions so that none holds up a tap. Questions have threads of their own and can be cancelled;
 * slow views share one; quick ones take turns on the serving thread, with a look at the network between any two.
 */
export class QueryRunner {
  private readonly questions?: WorkerPool;
  private readonly views?: WorkerPool;
  private readonly drafts?: WorkerPool;
  private readonly memories = new WeakMap<Campaign, Memory>();
  private turn: Promise<unknown> = Promise.resolve();

  /** Without a way to start a thread, all is done on this one. */
  constructor(
    private readonly folder: string,
    startWorker?: () => Worker,
  ) {
    this.questions = startWorker && new WorkerPool(startWorker, QUESTIONS_AT_ONCE);
    this.views = startWorker && new WorkerPool(startWorker, 1);
    this.drafts = startWorker && new WorkerPool(startWorker, 1);
  }

  drafting(key: string, open: OpenCampaign): Drafting | undefined {
    return this.drafts && new Drafting(open, this.drafts, (one) => join(this.folder, one), key);
  }

  ofRuleset(target: { ruleset: string; players?: boolean }, task: Query, signal: AbortSignal): Promise<JobResult> {
    if (task.name === "questions") this.questions?.warm();
    if (isQuestion(task.name) && this.questions) return this.questions.run({ ...target, task }, { signal });
    return timed(() => queryRuleset(target, task.name, task.args));
  }

  /** `crowded` says that others are at the table, who would have to wait. */
  of(
    key: string,
    campaign: Campaign,
    task: Task,
    { crowded, signal }: { crowded: boolean; signal?: AbortSignal },
  ): Promise<JobResult> {
    const job = { file: join(this.folder, key), task };
    if (task.name === "questions") this.questions?.warm();
    if (isQuestion(task.name)) return this.questions?.run(job, { signal }) ?? this.inTurn(task, campaign);
    if (!crowded && task.name !== "prospect") return timed(() => carryOut(task, campaign));

    const { costs, done } = this.memoryOf(campaign);
    const asked = JSON.stringify(task);
    const known = done.get(asked);
    if (known) return known.then((result) => ({ ...result, took: 0 }));
    const costOf = (): number => Math.min(...(costs.get(task.name) ?? [0]));
    // Its cost is looked at when its turn comes, so that a burst of slow views learns from the first.
    const elsewhere = (): Promise<JobResult> | undefined =>
      task.name === "prospect" || costOf() > LONGEST_VIEW_MS ? this.views?.run(job, { cost: costOf() }) : undefined;
    const working = this.inTurn(task, campaign, elsewhere).then((result) => {
      costs.set(task.name, [result.took, costs.get(task.name)?.[0] ?? 0]);
      return result;
    });
    if (done.size >= MOST_REMEMBERED) done.clear();
    done.set(asked, working);
    working.catch(() => done.delete(asked));
    return working;
  }

  async close(): Promise<void> {
    await Promise.all([this.questions?.close(), this.views?.close(), this.drafts?.close()]);
  }

  private memoryOf(campaign: Campaign): Memory {
    const memory = this.memories.get(campaign) ?? { costs: new Map(), entries: 0, done: new Map() };
    this.memories.set(campaign, memory);
    if (memory.entries !== campaign.entries.length)
      Object.assign(memory, { entries: campaign.entries.length, done: new Map() });
    return memory;
  }

  private inTurn(task: Task, campaign: Campaign, elsewhere?: () => Promise<JobResult> | undefined): Promise<JobResult> {
    const started = this.turn
      .then(() => othersFirst())
      .then(() => ({ working: elsewhere?.() ?? timed(() => carryOut(task, campaign)) }));
    this.turn = started;
    return started.then(({ working }) => working);
  }
}
