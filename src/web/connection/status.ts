import { useSyncExternalStore } from "react";
import type { Outcome } from "../../campaign/submit.ts";
import { Listeners } from "../state/listeners.ts";

/** An action in the outbox. */
export interface Waiting {
  id: string;
  title: string;
  cancel(): void;
  /** Present while it is held back until the user says. */
  send?(): void;
}

export interface Status {
  link: "up" | "down" | "refused";
  /** Submissions that have not been answered yet. */
  sending: number;
  outbox: Waiting[];
  /** The page lacks a script, or belongs to an older version: a reload is due, or will be once the app can be reached. */
  reload?: "due" | "unreachable";
  /** Why the last change was not stored. */
  unsaved?: string;
  /** Present when a new version of the app is waiting. */
  update?: () => void;
  /** Present when the browser offers to install the app. */
  install?: () => void;
  /** The whole app is stored, and will open with no signal. */
  offline?: boolean;
}

let status: Status = { link: "up", sending: 0, outbox: [] };
const listeners = new Listeners();

export function report(changes: Partial<Status>): void {
  if (Object.entries(changes).every(([key, value]) => status[key as keyof Status] === value)) return;
  status = { ...status, ...changes };
  listeners.notify();
}

export function currentStatus(): Status {
  return status;
}

export function useStatus(): Status {
  return useSyncExternalStore(listeners.subscribe, currentStatus);
}

/** Follows a submission, so that one that fails to be stored is never passed over in silence. */
export async function followed(submitting: Promise<Outcome>): Promise<Outcome> {
  report({ sending: status.sending + 1 });
  try {
    const outcome = await submitting;
    if (outcome.status === "done") report({ unsaved: undefined });
    return outcome;
  } catch (fault) {
    if ((fault as Error).name !== "AbortError") report({ unsaved: (fault as Error).message });
    throw fault;
  } finally {
    report({ sending: status.sending - 1 });
  }
}
