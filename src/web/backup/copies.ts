import { useSyncExternalStore } from "react";
import { Listeners } from "../state/listeners.ts";
import { ifStorable } from "../state/preferences.ts";

const listeners = new Listeners();
addEventListener("storage", () => listeners.notify());

const nameFor = (campaign: string): string => `menagerie:copied:${campaign}`;

/** Notes that a file holds all of the campaign as it was at that time. */
export function noteCopy(campaign: string, at: number): void {
  ifStorable(() => localStorage.setItem(nameFor(campaign), String(at)));
  listeners.notify();
}

/** When a copy was last saved, from any tab. */
export function useLastCopy(campaign: string): number | undefined {
  return useSyncExternalStore(
    listeners.subscribe,
    () => Number(ifStorable(() => localStorage.getItem(nameFor(campaign)))) || undefined,
  );
}

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function ageText(milliseconds: number): string {
  const [unit, length] = UNITS.find(([, size]) => milliseconds >= size) ?? [];
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(milliseconds / length), unit);
}
