import { type ReactNode, useState } from "react";
import { number } from "../../basics/words.ts";

/** The start of a long list, and the button that shows more of it. */
export function useShowMore<Item>(items: Item[], page: number = 60): { shown: Item[]; more: ReactNode } {
  const [most, setMost] = useState(page);
  const more = items.length > most && (
    <button type="button" className="quiet" onClick={() => setMost(most * 3)}>
      Show more ({number(items.length - most)} left)
    </button>
  );
  return { shown: items.slice(0, most), more };
}
