import type { ReactNode } from "react";
import type { Total } from "../../campaign/views/totals.ts";
import { hrefTo, useRoute } from "../state/route.ts";
import { useShowMore } from "../ui/ShowMore.tsx";

const AT_FIRST = 6;

interface TotalsProps {
  title: string;
  totals: Total[];
  /** The filter that a name narrows the ledger by. */
  filter: "about" | "payer";
  /** What to call the total that has no name. */
  unnamed: string;
}

/** What the lines come to for each animal, or each payer. */
export function Totals({ title, totals, filter, unnamed }: TotalsProps): ReactNode {
  const { params } = useRoute();
  const { shown, more } = useShowMore(totals, AT_FIRST);
  if (!totals.some(({ name }) => name)) return undefined;
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      <dl className="totals">
        {shown.map(({ name, amount, text }) => (
          <div key={name ?? ""}>
            <dt>{name ? <a href={hrefTo("ledger", [], { ...params, [filter]: name })}>{name}</a> : unnamed}</dt>
            <dd className={amount > 0 ? "good" : undefined}>{amount > 0 ? `+${text}` : text}</dd>
          </div>
        ))}
      </dl>
      {more}
    </section>
  );
}
