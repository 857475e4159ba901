import type { ReactNode } from "react";
import { Cards } from "../blocks/Cards.tsx";
import { useQuery } from "../state/query.ts";
import { Pending } from "../ui/Notices.tsx";
import { Paper } from "./Paper.tsx";
import { PrintedWhen } from "./PrintedWhen.tsx";

/** One of the ruleset's own screens on paper: the journey, or who carries what. */
export function ScreenPage({ id, secrets }: { id: string; secrets: boolean }): ReactNode {
  const { data: page, error } = useQuery("page", { id, players: !secrets });
  if (!page || error) return <Pending error={error} />;
  return (
    <Paper>
      <article className="printed-screen">
        <header>
          <h2>{page.label}</h2>
          <PrintedWhen secrets={secrets} />
        </header>
        <Cards cards={page.cards} still />
      </article>
    </Paper>
  );
}
