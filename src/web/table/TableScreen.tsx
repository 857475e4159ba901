import { type ReactNode, useState } from "react";
import { capitalised, number } from "../../basics/words.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import type { AnimalRow } from "../../campaign/views/overview.ts";
import { Buttons } from "../blocks/Buttons.tsx";
import { Cards } from "../blocks/Cards.tsx";
import { ActionMenu } from "../forms/deferred-forms.ts";
import { RecentEntries } from "../journal/Entries.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { Portrait } from "../ui/Icon.tsx";
import { Badge, Empty, Pending } from "../ui/Notices.tsx";
import { matching } from "../ui/search.ts";
import "./table.css";

const AT_ONCE = 12;

function namesOn({ title, subtitle, blocks }: CardView): string {
  const members = blocks.flatMap((block) => (block.type === "group" ? block.items : []));
  return [title, subtitle, ...members.map(({ name }) => name)].join(" ");
}

/** Who is in the scene. A tap on one offers all that can be done for it. */
function Present({ animals }: { animals: AnimalRow[] }): ReactNode {
  const [about, setAbout] = useState<string>();
  const [most, setMost] = useState(AT_ONCE);
  return (
    <section className="present" aria-label="Present">
      {animals.slice(0, most).map(({ name, kind, conditions }) => (
        <button key={name} type="button" aria-haspopup="dialog" onClick={() => setAbout(name)}>
          <Portrait kind={kind} size="small" /> {name}
          {conditions.map((condition) => (
            <Badge key={condition} tone="warn">
              {condition}
            </Badge>
          ))}
        </button>
      ))}
      {animals.length > most && (
        <button type="button" className="quiet" onClick={() => setMost(most + AT_ONCE * 8)}>
          {number(animals.length - most)} more
        </button>
      )}

      {about && <ActionMenu title={`For ${about}`} about={about} onClose={() => setAbout(undefined)} />}
    </section>
  );
}

export default function TableScreen(): ReactNode {
  const { gm } = useCampaign();
  const { data: scene, error } = useQuery("scene", {});
  const [most, setMost] = useState(AT_ONCE);
  const [typed, setTyped] = useState("");
  if (!scene) return <Pending error={error} />;
  const { unit, round, present, controls } = scene;
  const cards = matching(scene.cards, typed, namesOn);
  return (
    <div className="screen table">
      <div className="screen-head">
        <h1>{round ? `${capitalised(unit)} ${round}` : "Table"}</h1>
        <Buttons buttons={controls.filter(({ primary }) => primary)} />
        <Buttons buttons={controls.filter(({ primary }) => !primary)} />
      </div>
      {round && <Present animals={present} />}
      {(typed || scene.cards.length > AT_ONCE) && (
        <input
          type="search"
          aria-label="Find a card"
          placeholder="Find an animal or a handler"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      {typed && cards.length === 0 && (
        <p className="muted">No card matches. Every animal has its own sheet, under Animals.</p>
      )}
      {!round && scene.cards.length === 0 && (
        <Empty title="No scene is under way" icon="table">
          {gm
            ? `Start one to play ${unit} by ${unit}: the app raises each roll as it falls due.`
            : "When the GM starts one, your animals' commands will be here."}
        </Empty>
      )}
      <Cards cards={cards.slice(0, most)} animals={present} />
      {cards.length > most && (
        <button type="button" onClick={() => setMost(most + AT_ONCE * 2)}>
          Show {number(cards.length - most)} more
        </button>
      )}
      <RecentEntries />
    </div>
  );
}
