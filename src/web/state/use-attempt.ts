import { useState } from "react";
import { messageOf } from "./query.ts";

interface Attempting {
  /** Follows work that may fail. */
  attempt(work: Promise<unknown>): Promise<void>;
  busy: boolean;
  /** Why the last attempt failed. */
  problem?: string;
}

export function useAttempt(): Attempting {
  const [state, setState] = useState<Omit<Attempting, "attempt">>({ busy: false });
  function attempt(work: Promise<unknown>): Promise<void> {
    setState({ busy: true });
    return work.then(
      () => setState({ busy: false }),
      (fault) => setState({ busy: false, problem: messageOf(fault) }),
    );
  }
  return { ...state, attempt };
}
