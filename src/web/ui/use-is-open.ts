import { useCallback, useEffect, useRef } from "react";

/** Whether a dialog is still up. During a cut its answer may come after it was closed, with another in its place. */
export function useIsOpen(): () => boolean {
  const open = useRef(true);
  useEffect(() => {
    open.current = true;
    return () => {
      open.current = false;
    };
  }, []);
  return useCallback(() => open.current, []);
}
