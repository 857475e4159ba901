import type { EventView } from "./events.ts";

/**
 * What came of a command, apart from the routine that led there. Good or bad news with no dice of its own is a
 * conclusion ("Fern is tame"), and goes first. A roll is routine if others of its kind stand beside it,
 * or if it went well and there are conclusions to tell.
 */
export function outcomesOf(events: readonly EventView[]): { outcomes: EventView[]; routine: EventView[] } {
  const told = events.filter(({ kind }) => kind !== "time");
  const ofKind = new Map<string, number>();
  for (const { kind } of told) ofKind.set(kind, (ofKind.get(kind) ?? 0) + 1);
  const isNews = ({ tone = "plain" }: EventView): boolean => tone !== "plain";
  const isWarning = ({ tone }: EventView): number => Number(tone === "warn");
  const times = ({ kind }: EventView): number => ofKind.get(kind) ?? 0;
  const conclusions = told.filter((event) => isNews(event) && event.rolls.length === 0);
  const day = ({ date }: EventView): number => told.findIndex((event) => event.date === date);
  const outcomes = [
    // Warnings last, and otherwise the rarest and then the latest first, so that one taming is not lost in a herd's news.
    ...conclusions.toSorted((a, b) => isWarning(a) - isWarning(b) || times(a) - times(b) || day(b) - day(a)),
    ...told.filter(
      (event) => event.rolls.length > 0 && times(event) === 1 && (conclusions.length === 0 || event.tone === "bad"),
    ),
  ];
  const chosen = new Set(outcomes.length > 0 ? outcomes : told.slice(-1));
  return { outcomes: [...chosen], routine: told.filter((event) => !chosen.has(event)) };
}
