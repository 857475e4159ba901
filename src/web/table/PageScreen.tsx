import type { ReactNode } from "react";
import { Cards } from "../blocks/Cards.tsx";
import { useQuery } from "../state/query.ts";
import { hrefTo, useRoute } from "../state/route.ts";
import { deferred } from "../ui/deferred.tsx";
import { Empty, Pending } from "../ui/Notices.tsx";
import { atLeast } from "../ui/width.ts";

const Month = deferred(async () => ({ default: (await import("../time/MonthCard.tsx")).MonthCard }));
const useRoomForMonth = atLeast("78rem");

/** One of the ruleset's own screens, such as a market. */
export default function PageScreen(): ReactNode {
  const [id = ""] = useRoute().rest;
  const { data: page, error } = useQuery("page", { id });
  const roomy = useRoomForMonth();
  if (!page || error) return <Pending error={error} />;
  const onTheRoad = page.cards.some(({ blocks }) => blocks.some(({ type }) => type === "road"));
  const cards = <Cards cards={page.cards} />;
  return (
    <div className="screen">
      <h1>{page.label}</h1>
      {page.cards.length === 0 && <Empty title="Nothing to show yet" icon="page" />}
      {onTheRoad ? (
        <div className="journey">
          <div>{cards}</div>
          {roomy && <Month />}
        </div>
      ) : (
        cards
      )}
      {page.cards.length > 0 && (
        <p className="no-print">
          <a className="button" href={hrefTo("print", [], { layout: id })}>
            Print
          </a>
        </p>
      )}
    </div>
  );
}
