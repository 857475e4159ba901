import { type ReactNode, useDeferredValue, useState } from "react";
import { matching } from "../../basics/search.ts";
import { capitalised } from "../../basics/words.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import { Digest } from "../acting/Digest.tsx";
import { Buttons } from "../blocks/Buttons.tsx";
import { Cards } from "../blocks/Cards.tsx";
import { HealthPad } from "../forms/deferred-forms.ts";
import { RecentEntries } from "../journal/JournalEntries.tsx";
import { Requests } from "../sharing/deferred-requests.ts";
import { DecisionList } from "../shell/DecisionList.tsx";
import { useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { Empty, Pending } from "../ui/Notices.tsx";
import { ShowMore, useShowMore } from "../ui/ShowMore.tsx";
import { AnimalTableRow } from "./Row.tsx";
import "./table.css";

const AT_ONCE = 12;

function namesOn({ title, subtitle, blocks }: CardView): string {
  const members = blocks.flatMap((block) => (block.type === "group" ? block.items : []));
  return [title, subtitle, ...members.map(({ name }) => name)].join(" ");
}

export default function TableScreen(): ReactNode {
  const { gm } = useCampaign();
  const [most, setMost] = useState(AT_ONCE);
  const [typed, setTyped] = useState("");
  const [tending, setTending] = useState<string>();
  const find = useDeferredValue(typed);
  const { data: scene, error } = useQuery("scene", { find, most });
  const cards = useShowMore([...matching(scene?.cards ?? [], find, namesOn)], AT_ONCE);
  if (!scene) return <Pending error={error} />;
  const { unit, round, rows, moreRows, controls } = scene;
  const tended = rows.find(({ name }) => name === tending);
  return (
    <div className="screen table">
      <div className="screen-head">
        <h1>{round ? `${capitalised(unit)} ${round}` : "Table"}</h1>
        <Buttons buttons={controls.filter(({ primary }) => primary)} />
      </div>
      <div className="table-body">
        <div className="stack">
          {(typed || moreRows > 0 || rows.length > AT_ONCE) && (
            <input
              type="search"
              aria-label="Find an animal"
              placeholder="Find an animal"
              value={typed}
              onChange={(event) => {
                setTyped(event.target.value);
                setMost(AT_ONCE);
              }}
            />
          )}
          <ul className="table-rows" aria-label={round ? "In the scene" : "With the party"}>
            {rows.map((row) => (
              <AnimalTableRow key={row.name} row={row} onTend={setTending} />
            ))}
          </ul>
          <ShowMore left={moreRows} onMore={() => setMost(most * 3)} />
          {rows.length === 0 && find && <p className="muted">No animal here matches.</p>}
          {rows.length === 0 && !find && (
            <Empty title="No animal is here" icon="table">
              <p>
                Each one that is with the party gets a row, with its health and its likeliest roll.{" "}
                {gm && <a href={hrefTo("animals")}>Add an animal</a>}
              </p>
            </Empty>
          )}
          <Buttons buttons={controls.filter(({ primary }) => !primary)} />
          <Cards cards={cards.shown} />
          {cards.more}
        </div>
        {/* What comes and goes stands after the rows, where it cannot push them about. */}
        <div className="dock">
          <Digest docked />
          <Requests />
          <DecisionList docked />
        </div>
        <RecentEntries />
      </div>
      {tended && (
        <HealthPad
          type="animal"
          name={tended.name}
          health={tended.health}
          conditions={tended.conditions}
          way="hurt"
          onClose={() => setTending(undefined)}
        />
      )}
    </div>
  );
}
