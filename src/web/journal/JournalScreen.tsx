import { type ReactNode, useState } from "react";
import { useAct } from "../acting/act.ts";
import { ActionMenu } from "../forms/deferred-forms.ts";
import { Filters, useFilter } from "../forms/Filters.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { ExportButton } from "../ui/ExportButton.tsx";
import { Empty, Pending } from "../ui/Notices.tsx";
import { EVENTS_IN_AN_ENTRY, JournalEntries } from "./JournalEntries.tsx";

const PAGE = 30;

function Pages(): ReactNode {
  const filter = useFilter();
  // Where each page turned to ends; with none, the newest is shown.
  const [turned, setTurned] = useState<number[]>([]);
  const { data, error } = useQuery("journal", {
    ...filter,
    before: turned.at(-1),
    last: PAGE,
    mostEvents: EVENTS_IN_AN_ENTRY,
  });
  if (!data || error) return <Pending error={error} />;
  const turn = (pages: number[]): void => {
    setTurned(pages);
    scrollTo(0, 0);
  };
  return (
    <>
      {data.entries.length === 0 ? (
        <Empty title="Nothing is written here" icon="journal">
          {Object.values(filter).some((part) => part !== undefined)
            ? "Widen the days, or choose everyone."
            : "Add an animal or let a day pass, and the story begins."}
        </Empty>
      ) : (
        <div className="card">
          <JournalEntries entries={data.entries} about={filter.about} />
        </div>
      )}
      <div className="actions no-print">
        {turned.length > 0 && (
          <button type="button" onClick={() => turn(turned.slice(0, -1))}>
            Later entries
          </button>
        )}
        {data.earlier && (
          <button type="button" onClick={() => turn([...turned, data.entries[0]?.n ?? 1])}>
            Earlier entries
          </button>
        )}
      </div>
    </>
  );
}

export default function JournalScreen(): ReactNode {
  const { openForm } = useAct();
  const { gm } = useCampaign();
  const filter = useFilter();
  const [inserting, setInserting] = useState(false);
  return (
    <div className="screen journal">
      <div className="screen-head">
        <h1>Journal</h1>
        <div className="row no-print">
          {gm && (
            <>
              <button type="button" onClick={() => openForm("note")}>
                Write
              </button>
              <button type="button" onClick={() => setInserting(true)}>
                Insert earlier
              </button>
            </>
          )}
          <ExportButton what="journal" />
        </div>
      </div>
      <Filters of="journal" />
      <Pages key={JSON.stringify(filter)} />

      {inserting && <ActionMenu title="What was forgotten?" earlier onClose={() => setInserting(false)} />}
    </div>
  );
}
