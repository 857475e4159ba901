import type { Distribution, Spread } from "./process.ts";

export function addChance(distribution: Distribution, value: number, chance: number): void {
  distribution[value] = (distribution[value] ?? 0) + chance;
}

/** Values and their chances, from the lowest value up. */
export function ascending(distribution: Distribution): [value: number, chance: number][] {
  return Object.entries(distribution)
    .map(([value, chance]): [number, number] => [Number(value), chance])
    .sort(([a], [b]) => a - b);
}

/** The spread of `value × factor + offset`: checks as days, or days as gold. */
export function scaled(spread: Spread, factor: number, offset: number = 0): Spread {
  // Without a prototype it is a plain table, to which a fractional key is added far more quickly.
  const distribution: Distribution = Object.create(null);
  for (const key of Object.keys(spread.distribution)) {
    const value = Number(key);
    // Rounding keeps 3 × 2.48 from being listed as 7.4399999999999995.
    const scaledKey = String(Math.round((value * factor + offset) * 1e8) / 1e8) as `${number}`;
    distribution[scaledKey] = (distribution[scaledKey] ?? 0) + (spread.distribution[value] as number);
  }
  Object.setPrototypeOf(distribution, Object.prototype);
  const mean = factor === 0 ? offset : spread.mean * factor + offset;
  if (!spread.interval) return { mean, distribution };
  const [a, b] = spread.interval.map((end) => end * factor + offset) as [number, number];
  return { mean, distribution, interval: [Math.min(a, b), Math.max(a, b)] };
}

/** A distribution with its mean. If the chances do not sum to 1, the mean is of the cases they cover. */
export function spreadOf(distribution: Distribution): Spread {
  let weighted = 0;
  let sum = 0;
  for (const key of Object.keys(distribution)) {
    const value = Number(key);
    weighted += value * (distribution[value] as number);
    sum += distribution[value] as number;
  }
  return { mean: sum === 0 ? 0 : weighted / sum, distribution };
}

/** The least value by which the chances add up to `share`, or undefined if those listed never do. */
export function quantile(distribution: Distribution, share: number): number | undefined {
  let sum = 0;
  for (const [value, chance] of ascending(distribution)) {
    sum += chance;
    if (sum >= share * (1 - 1e-12)) return value;
  }
  return undefined;
}

/** The chance of `value` or less. */
export function atMost(distribution: Distribution, value: number): number {
  let sum = 0;
  for (const [key, chance] of Object.entries(distribution)) if (Number(key) <= value) sum += chance;
  return Math.min(1, sum);
}

/** The sum of two independent values, leaving out sums above `limit`. */
export function convolve(a: Distribution, b: Distribution, limit: number = Number.POSITIVE_INFINITY): Distribution {
  const sums: Distribution = {};
  const others = ascending(b);
  for (const [value, chance] of ascending(a)) {
    for (const [other, otherChance] of others) {
      if (value + other > limit) break;
      addChance(sums, value + other, chance * otherChance);
    }
  }
  return sums;
}
