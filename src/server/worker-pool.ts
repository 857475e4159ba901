import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { InputError } from "../basics/errors.ts";
import type { Job, JobResult } from "./jobs.ts";

/** A job that is cancelled may run this much longer, since a new thread costs more than most jobs do. */
const GRACE_MS = 250;
/** A thread holds a whole campaign, so one with nothing to do is let go. */
const IDLE_MS = 300_000;

interface Waiting {
  job: Job;
  /** About how long it will take. The shortest goes first. */
  cost: number;
  signal?: AbortSignal;
  resolve(done: JobResult): void;
  reject(fault: unknown): void;
}

/** Up to so many worker threads, started when wanted, and the jobs that wait for them. */
export class WorkerPool {
  private readonly all = new Set<Worker>();
  private readonly idle = new Map<Worker, NodeJS.Timeout>();
  private stopping?: InputError;
  private readonly waiting: Waiting[] = [];

  constructor(
    private readonly start: () => Worker,
    private readonly most: number,
  ) {}

  run(job: Job, { cost = 0, signal }: { cost?: number; signal?: AbortSignal } = {}): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      this.waiting.splice(this.waiting.findLastIndex((one) => one.cost <= cost) + 1, 0, {
        job,
        cost,
        signal,
        resolve,
        reject,
      });
      this.next();
    });
  }

  /** So that the first job need not wait for a thread to start. */
  warm(): void {
    if (this.all.size === 0) this.rest(this.started());
  }

  async close(): Promise<void> {
    this.stopping = new InputError("The server is stopping.");
    this.next();
    await Promise.all([...this.all].map((worker) => this.end(worker)));
  }

  private started(): Worker {
    const worker = this.start();
    this.all.add(worker);
    // A fault reaches whoever waits for the job.
    worker.on("error", () => undefined).on("exit", () => this.end(worker).then(() => this.next()));
    worker.unref();
    return worker;
  }

  private rest(worker: Worker): void {
    this.idle.set(worker, setTimeout(() => this.end(worker), IDLE_MS).unref());
  }

  private wake(worker: Worker): void {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
  }

  private end(worker: Worker): Promise<unknown> {
    this.wake(worker);
    this.all.delete(worker);
    return worker.terminate();
  }

  private next(): void {
    if (this.stopping) for (const { reject } of this.waiting.splice(0)) reject(this.stopping);
    while (this.waiting.length > 0 && (this.idle.size > 0 || this.all.size < this.most)) {
      const { job, signal, resolve, reject } = this.waiting.shift() as Waiting;
      if (signal?.aborted) reject(signal.reason);
      else
        this.runOn([...this.idle.keys()][0] ?? this.started(), job, signal)
          .then(resolve, reject)
          .finally(() => this.next());
    }
  }

  private async runOn(worker: Worker, job: Job, signal?: AbortSignal): Promise<JobResult> {
    this.wake(worker);
    const over = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      grace = setTimeout(() => this.end(worker), GRACE_MS);
    };
    signal?.addEventListener("abort", cancel, { signal: over.signal });
    try {
      worker.postMessage(job);
      const ended = once(worker, "exit", over).then(() => [
        { fault: signal?.reason ?? this.stopping ?? new Error("A worker thread ended.") },
      ]);
      const [{ done, fault }] = await Promise.race([once(worker, "message", over), ended]);
      if (this.all.has(worker)) this.rest(worker);
      if (!done) throw fault;
      return done;
    } finally {
      clearTimeout(grace);
      over.abort();
    }
  }
}
