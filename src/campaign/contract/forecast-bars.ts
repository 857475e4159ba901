import type { Distribution } from "../../odds/process.ts";
import type { Series, Tone } from "./sheet.ts";

/** The share that gets bars of its own: while there is room for a bar each, and once values must share. */
const SHARE_SHOWN = { singly: 0.999, gathered: 0.98 };

/**
 * Stacked bars for a forecast, from distributions over the same whole numbers.
 * Neighbouring values share a bar when there are many, and a long tail is gathered into the last.
 */
export function forecastBars(
  parts: readonly { label: string; tone: Tone; distribution: Distribution }[],
  label: (value: number) => string,
  mostBars: number = 10,
): { labels: string[]; series: Series[] } {
  const together = new Map<number, number>();
  let whole = 0;
  for (const { distribution } of parts)
    for (const [value, chance] of Object.entries(distribution)) {
      if (chance > 0) together.set(+value, (together.get(+value) ?? 0) + chance);
      whole += chance;
    }
  const values = [...together.keys()].sort((a, b) => a - b);

  let shown = 0;
  for (
    let sum = 0;
    shown < values.length && sum < whole * SHARE_SHOWN[shown < mostBars ? "singly" : "gathered"];
    shown++
  )
    sum += together.get(values[shown] as number) ?? 0;
  const width = Math.ceil(shown / mostBars);
  const bars = Array.from({ length: Math.ceil(shown / width) }, (_, bar) =>
    values.slice(bar * width, (bar + 1) * width),
  );
  const tail = values.slice(bars.length * width);
  bars.at(-1)?.push(...tail);

  return {
    labels: bars.map((bar, index) => {
      if (tail.length > 0 && index === bars.length - 1) return `${label(bar[0] as number)}+`;
      return `${bar.length > 1 ? "to " : ""}${label(bar.at(-1) as number)}`;
    }),
    series: parts.map(({ distribution, ...series }) => ({
      ...series,
      chances: bars.map((bar) => bar.reduce((sum, value) => sum + (distribution[value] ?? 0), 0)),
    })),
  };
}
