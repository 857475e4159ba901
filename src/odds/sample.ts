import type { Distribution, Spread } from "./process.ts";

/** Standard errors on each side of a 95% interval. */
const Z = 1.959963984540054;

/** Wilson's 95% interval for a chance, which stays honest when there were no hits or no misses. */
export function wilson(hits: number, trials: number): [number, number] {
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return [hits === 0 ? 0 : centre - reach, hits === trials ? 1 : centre + reach];
}

interface Sampled {
  trials?: number;
  intervals?: Record<string, [number, number]>;
}

/** What an answer adds when its chances were derived from so many trials; nothing when they are exact. */
export function sampled(outcomes: Record<string, number>, trials: number | undefined): Sampled {
  if (trials === undefined) return {};
  const intervals = Object.entries(outcomes).map(([name, chance]) => [
    name,
    wilson(Math.round(chance * trials), trials),
  ]);
  return { trials, intervals: Object.fromEntries(intervals) };
}

/** The outcomes of a deadline that is met with this chance. */
export function inTime(
  ready: number,
  trials: number | undefined,
): Sampled & { outcomes: Record<"ready" | "late", number> } {
  const outcomes = { ready, late: 1 - ready };
  return { outcomes, ...sampled(outcomes, trials) };
}

/** How often each value came up. */
export class Sample {
  size = 0;
  private readonly counts: Record<number, number> = {};

  static merged(samples: readonly Sample[]): Sample {
    const all = new Sample();
    for (const sample of samples) for (const [value, times] of sample.entries()) all.add(value, times);
    return all;
  }

  add(value: number, times: number = 1): void {
    this.counts[value] = (this.counts[value] ?? 0) + times;
    this.size += times;
  }

  distribution(trials: number): Distribution {
    return Object.fromEntries(this.entries().map(([value, times]) => [value, times / trials]));
  }

  /** The mean and its interval are those of the values seen; the distribution is a share of all the trials. */
  spread(trials: number = this.size): Spread {
    const entries = this.entries();
    const mean = entries.reduce((sum, [value, times]) => sum + value * times, 0) / this.size;
    const squares = entries.reduce((sum, [value, times]) => sum + (value - mean) ** 2 * times, 0);
    const reach = Z * Math.sqrt(squares / Math.max(1, this.size - 1) / this.size);
    return { mean, distribution: this.distribution(trials), interval: [mean - reach, mean + reach] };
  }

  private entries(): [value: number, times: number][] {
    return Object.entries(this.counts).map(([value, times]) => [Number(value), times]);
  }
}
