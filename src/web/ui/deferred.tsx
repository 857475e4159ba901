import { type ComponentType, type ReactNode, useEffect, useState } from "react";

export type Deferred<Props> = ComponentType<Props> & { preload(): Promise<unknown> };

/**
 * A component whose script is fetched when it is first drawn, or earlier with `preload`. React's `lazy` would hold a
 * loaded one back for 300 ms to spare a flicker, which is felt after a tap.
 */
export function deferred<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile?: ReactNode,
): Deferred<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async (): Promise<void> => {
    Loaded = (await load()).default;
  };
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at the top of a module.
  function Waiting(props: Props): ReactNode {
    const [arrival, setArrival] = useState<{ fault?: unknown }>();
    const missing = !Loaded;
    useEffect(() => {
      if (missing)
        preload().then(
          () => setArrival({}),
          (fault) => setArrival({ fault }),
        );
    }, [missing]);
    if (arrival?.fault) throw arrival.fault;
    return Loaded ? <Loaded {...props} /> : meanwhile;
  }
  return Object.assign(Waiting, { preload });
}
