import { type ReactNode, useSyncExternalStore } from "react";
import { Listeners } from "../state/listeners.ts";

// One gesture is one action. For a moment after a button is pressed a shield covers the spot, so a second tap reaches
// nothing, whatever has slid under the finger meanwhile.

const LASTING_MS = 400;

let spot: { left: number; top: number } | undefined;
let lowering: number | undefined;
const listeners = new Listeners();

function raise(at: typeof spot): void {
  spot = at;
  listeners.notify();
}

addEventListener(
  "click",
  ({ target, detail, clientX: left, clientY: top }) => {
    // A key press has no `detail`, and a button that counts up or down is meant to be tapped quickly.
    if (detail === 0 || !(target instanceof Element) || !target.closest("button:not([data-repeats]), a, [data-acts]"))
      return;
    raise({ left, top });
    clearTimeout(lowering);
    lowering = window.setTimeout(() => raise(undefined), LASTING_MS);
  },
  { capture: true },
);

/** The page has one, and so has each dialog, since a dialog lies over everything outside it. */
export function TapShield(): ReactNode {
  const style = useSyncExternalStore(listeners.subscribe, () => spot);
  // Pressing it must not take the focus from the field that the first tap opened.
  return (
    style && <div className="tap-shield" style={style} aria-hidden onMouseDown={(event) => event.preventDefault()} />
  );
}
