import { useSyncExternalStore } from "react";

/** A hook that says whether the window is so wide. */
export function atLeast(width: string): () => boolean {
  const wide = matchMedia(`(min-width: ${width})`);
  function onResize(listener: () => void): () => void {
    wide.addEventListener("change", listener);
    return () => wide.removeEventListener("change", listener);
  }
  // biome-ignore lint/correctness/noComponentHookFactories: this is called once, at the top of a module.
  return function useWide(): boolean {
    return useSyncExternalStore(onResize, () => wide.matches);
  };
}
