import { type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import type { Total } from "../../campaign/views/totals.ts";
import { hrefTo, useRoute } from "../state/route.ts";

const AT_FIRST = 6;
const AT_ONCE = 100;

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
  const [most, setMost] = useState(AT_FIRST);
  if (!totals.some(({ name }) => name)) return undefined;
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      <dl className="totals">
        {totals.slice(0, most).map(({ name, amount, text }) => (
          <div key={name ?? ""}>
            <dt>{name ? <a href={hrefTo("ledger", [], { ...params, [filter]: name })}>{name}</a> : unnamed}</dt>
            <dd className={amount > 0 ? "good" : undefined}>{amount > 0 ? `+${text}` : text}</dd>
          </div>
        ))}
      </dl>
      {totals.length > most && (
        <button type="button" className="link no-print" onClick={() => setMost(most + AT_ONCE)}>
          {count(totals.length - most, "more", "more")}
        </button>
      )}
    </section>
  );
}
