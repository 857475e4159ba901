import { useEffect, useReducer } from "react";

/** A count that grows each time the user comes back to the page, for what can change unannounced; and a way to raise it. */
export function useReturns(): [number, () => void] {
  const [returns, raise] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    addEventListener("focus", raise);
    return () => removeEventListener("focus", raise);
  }, []);
  return [returns, raise];
}
