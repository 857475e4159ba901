import { type ComponentType, type ReactNode, useEffect, useReducer } from "react";
import { script, unlessStuck } from "../connection/scripts.ts";
import { currentStatus } from "../connection/status.ts";

export type Deferred<Props> = ComponentType<Props> & { preload(): Promise<unknown> };

const unloaded: (() => Promise<unknown>)[] = [];

/** Fetches every part of the app, one by one, so that none is lacking when the network drops. */
export async function preloadAll(): Promise<void> {
  // Each may bring more. To try one with no connection would spoil it until the page is reloaded.
  while (unloaded.length > 0) {
    if (currentStatus().link === "up")
      await unloaded
        .shift()?.()
        .catch(() => undefined);
    else await new Promise((resume) => setTimeout(resume, 1_000));
  }
}

/**
 * A component whose script is fetched when it is first drawn, or earlier with `preload`. React's `lazy` would hold a
 * loaded one back for 300 ms to spare a flicker, which is felt after a tap, and would crash for want of a script.
 */
export function deferred<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile?: ReactNode,
): Deferred<Props> {
  let Loaded: ComponentType<Props> | undefined;
  let loading: Promise<void> | undefined;
  // A second try could bring the script without its styles.
  const preload = (): Promise<void> =>
    (loading ??= unlessStuck(load()).then((module) => {
      Loaded = module.default;
    }));
  unloaded.push(preload);
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at the top of a module.
  function Waiting(props: Props): ReactNode {
    const [, redraw] = useReducer((count: number) => count + 1, 0);
    const missing = !Loaded;
    useEffect(() => {
      if (missing) void script(preload).then(redraw);
    }, [missing]);
    return Loaded ? <Loaded {...props} /> : meanwhile;
  }
  return Object.assign(Waiting, { preload });
}
