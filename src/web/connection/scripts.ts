import { ifStorable } from "../state/preferences.ts";
import { currentStatus, report } from "./status.ts";

// A browser remembers that a script failed to load, and after an update the old ones are gone. Only a reload mends
// either, so the page stays up until it can have one without losing anything.

const RELOADED = "menagerie:reloaded";
const LOOK_MS = 1_000;
const STUCK_MS = 15_000;
/** If a reload so lately did not help, the next is left to the user. */
const LATELY_MS = 20_000;

const wait = (): Promise<void> => new Promise((resume) => setTimeout(resume, LOOK_MS));

async function canReload(): Promise<boolean> {
  const page = await fetch("./", { cache: "no-store", signal: AbortSignal.timeout(5_000) }).catch(() => undefined);
  return page?.ok === true;
}

function isBusy(): boolean {
  const typing = document.activeElement?.matches("input, textarea, select");
  return Boolean(typing || currentStatus().sending > 0 || document.querySelector("dialog[open]"));
}

/** Reloads once the app can be reached, and nothing is being filled in or sent. */
export async function reloadWhenIdle(): Promise<void> {
  if (currentStatus().reload) return;
  report({ reload: "unreachable" });
  while (!(await canReload())) await wait();
  report({ reload: "due" });
  if (Date.now() - Number(ifStorable(() => sessionStorage.getItem(RELOADED))) < LATELY_MS) return;
  while (isBusy() || !(await canReload()) || isBusy()) await wait();
  ifStorable(() => sessionStorage.setItem(RELOADED, String(Date.now())));
  location.reload();
}

/** A browser has six connections to a server, and never gives up on a script. Those that hang on dead ones would leave none for the outbox. */
export function unlessStuck<Module>(loading: Promise<Module>): Promise<Module> {
  const watch = setInterval(() => currentStatus().link === "down" && window.stop(), STUCK_MS);
  return loading.finally(() => clearInterval(watch));
}

/** A script that is wanted now. If it cannot be had, the user is told, and this never settles. */
export function script<Module>(load: () => Promise<Module>): Promise<Module> {
  return load().catch((fault) => {
    console.warn(fault);
    void reloadWhenIdle();
    return new Promise<never>(() => undefined);
  });
}
