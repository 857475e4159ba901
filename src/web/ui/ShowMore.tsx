import { type ReactNode, useState } from "react";
import { number } from "../../basics/words.ts";

export function ShowMore({ left, onMore }: { left: number; onMore(): void }): ReactNode {
  return (
    left > 0 && (
      <button type="button" className="quiet no-print" onClick={onMore}>
        Show more ({number(left)} left)
      </button>
    )
  );
}

/** The start of a long list, and the button that shows more of it. */
export function useShowMore<Item>(items: Item[], page: number = 60): { shown: Item[]; more: ReactNode } {
  const [most, setMost] = useState(page);
  const more = <ShowMore left={items.length - most} onMore={() => setMost(most * 3)} />;
  return { shown: items.slice(0, most), more };
}
