import type { ReactNode } from "react";
import { Cards } from "../blocks/Cards.tsx";
import { useQuery } from "../state/query.ts";
import { useRoute } from "../state/route.ts";
import { Empty, Pending } from "../ui/Notices.tsx";

/** One of the ruleset's own screens, such as a market. */
export default function PageScreen(): ReactNode {
  const [id = ""] = useRoute().rest;
  const { data: page, error } = useQuery("page", { id });
  if (!page || error) return <Pending error={error} />;
  return (
    <div className="screen">
      <h1>{page.label}</h1>
      {page.cards.length === 0 && <Empty title="Nothing to show yet" icon="page" />}
      <Cards cards={page.cards} />
    </div>
  );
}
