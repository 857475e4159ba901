/** One line of the report. */
export interface Row {
  readonly name: string;
  /** Microseconds for one call. */
  readonly ours: number;
  /** The same for the peer, where there is one. */
  readonly peer?: { readonly name: string; readonly microseconds: number };
  /** How many times faster than the peer it is meant to be. */
  readonly target?: number;
}

/** Does the thing measured once. `call` counts up without repeating, so that the input can change every time. */
export type Work = (call: number) => unknown;

const ROUNDS = 7;
const ROUND_MILLISECONDS = 60;
const WARMING_MILLISECONDS = 300;

/** Holds each result, so that the compiler cannot drop the work. */
const sink: { result?: unknown } = {};

/**
 * The median microseconds a call for each piece of work. They take turns, so that a busy machine slows all alike.
 */
export function measure<const Works extends readonly Work[]>(works: Works): { [Key in keyof Works]: number } {
  const timers = works.map(timerFor);
  for (const timer of timers) timer(WARMING_MILLISECONDS);
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((timer) => timer(ROUND_MILLISECONDS)));
  const medians = works.map((_, i) => rounds.map((round) => round[i] as number).sort((a, b) => a - b)[ROUNDS >> 1]);
  return medians as { [Key in keyof Works]: number };
}

function timerFor(work: Work): (milliseconds: number) => number {
  let call = 0;
  let batch = 1;
  return (milliseconds) => {
    const first = call;
    const start = performance.now();
    let elapsed = 0;
    while (elapsed < milliseconds) {
      const before = elapsed;
      for (const end = call + batch; call < end; call++) sink.result = work(call);
      elapsed = performance.now() - start;
      if (elapsed - before < 1) batch *= 2;
    }
    return (elapsed * 1000) / (call - first);
  };
}
