import { useSyncExternalStore } from "react";
import { Listeners } from "./listeners.ts";

/** This device's habits. No campaign data is kept here. */
interface Preferences {
  theme: "light" | "dark";
  /** "app" lets the app roll every die without asking. */
  dice: "ask" | "app";
  /** Where the app was left. */
  place: string;
  /** The handler to whom the last campaign that was open was turned. */
  turned: string;
  /** For each campaign, the handler whose view is turned to the players, so that a reload gives nothing away. */
  [viewer: `viewer:${string}`]: string;
  /** For each campaign, the goal of an advance that the GM chose not to go on with. */
  [goal: `stayed:${string}`]: string;
}

const listeners = new Listeners();
const chosen = new Map<string, string | undefined>();

/** A browser that blocks storage still keeps preferences until the page is closed. */
export function ifStorable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function preference<Key extends keyof Preferences>(key: Key): Preferences[Key] | undefined {
  if (!chosen.has(key)) chosen.set(key, ifStorable(() => localStorage.getItem(`menagerie:${key}`)) ?? undefined);
  return chosen.get(key) as Preferences[Key] | undefined;
}

export function prefer<Key extends keyof Preferences>(key: Key, value: Preferences[Key] | undefined): void {
  chosen.set(key, value);
  ifStorable(() =>
    value === undefined ? localStorage.removeItem(`menagerie:${key}`) : localStorage.setItem(`menagerie:${key}`, value),
  );
  listeners.notify();
}

export function usePreference<Key extends keyof Preferences>(key: Key): Preferences[Key] | undefined {
  return useSyncExternalStore(listeners.subscribe, () => preference(key));
}
