import { memo, type ReactNode, useCallback, useDeferredValue, useMemo, useState } from "react";
import { matching } from "../../basics/search.ts";
import { count, number } from "../../basics/words.ts";
import type { Tone } from "../../campaign/contract/sheet.ts";
import type { AnimalRow, Roster } from "../../campaign/views/overview.ts";
import { useAct } from "../acting/act.ts";
import { ActionMenu } from "../forms/deferred-forms.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { hrefTo } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { Growing } from "../ui/Growing.tsx";
import { Badge, SecretMark } from "../ui/Notices.tsx";

const AT_ONCE = 30;
const SEARCHED_FROM = 7;

interface RowProps {
  name: string;
  kind?: string;
  detail: string;
  badge?: string;
  tone?: Tone;
  hidden?: boolean;
  current: boolean;
  /** Present while several are being selected. */
  selected?: boolean;
  onSelect?(name: string): void;
}

const Row = memo(function Row(props: RowProps): ReactNode {
  const { name, kind, detail, badge, tone, hidden, current, selected, onSelect } = props;
  const face = (
    <>
      <Portrait name={name} kind={kind} />
      <span className="who">
        <b>
          {name} <SecretMark when={hidden} />
        </b>{" "}
        {badge && <Badge tone={tone}>{badge}</Badge>} <span className="muted small">{detail}</span>
      </span>
    </>
  );
  return (
    <li>
      {selected === undefined ? (
        <a href={hrefTo("animals", [name])} aria-current={current}>
          {face}
        </a>
      ) : (
        <label>
          <input type="checkbox" checked={selected} onChange={() => onSelect?.(name)} />
          {face}
        </label>
      )}
    </li>
  );
});

function detailOf({ kind, owner, place, conditions }: AnimalRow): string {
  return [kind, owner, place, ...conditions].filter(Boolean).join(" · ");
}

/** The animals, drawn a screenful at a time with those that have left at the end, and then the handlers. */
export function AnimalList({ roster, current, onAdd }: { roster: Roster; current?: string; onAdd(): void }): ReactNode {
  const { openForm } = useAct();
  const { gm } = useCampaign();
  const [typed, setTyped] = useState("");
  const [most, setMost] = useState(AT_ONCE);
  const [selection, setSelection] = useState<ReadonlySet<string>>();
  const [choosing, setChoosing] = useState(false);
  const sought = useDeferredValue(typed);
  const animals = useMemo(() => {
    const found = matching(roster.animals, sought, (one) => `${one.name} ${detailOf(one)} ${one.badge}`);
    return [...found.filter(({ gone }) => !gone), ...found.filter(({ gone }) => gone)];
  }, [roster, sought]);
  const handlers = matching(roster.handlers, sought, ({ name }) => name);
  const selected = selection ? roster.animals.flatMap(({ name }) => (selection.has(name) ? name : [])) : [];
  const toggle = useCallback((name: string) => {
    setSelection((before) => {
      const after = new Set(before);
      if (!after.delete(name)) after.add(name);
      return after;
    });
  }, []);

  const handlerList = !selection && (gm || handlers.length > 0) && (
    <>
      <div className="card-head">
        <h2>Handlers</h2>
        {gm && (
          <button type="button" className="quiet small" onClick={() => openForm("add-handler")}>
            + Add a handler
          </button>
        )}
      </div>
      <ul className="rows">
        {handlers.map(({ name, line }) => (
          <Row key={name} name={name} detail={line} current={name === current} />
        ))}
      </ul>
    </>
  );
  // Below a list that grows as it is scrolled, the handlers could never be reached.
  const handlersFirst = animals.length > AT_ONCE;

  return (
    <section className="roster no-print" aria-label="Animals and handlers">
      <div className="roster-tools">
        {gm && !selection && (
          <div className="row">
            <button type="button" onClick={onAdd}>
              + Add an animal
            </button>
            {roster.animals.length > 1 && (
              <button type="button" onClick={() => setSelection(new Set())}>
                Select
              </button>
            )}
          </div>
        )}
        {selection && (
          <div className="row">
            <button
              type="button"
              className="primary"
              disabled={selected.length === 0}
              onClick={() => setChoosing(true)}
            >
              Act on {number(selected.length)}
            </button>
            <button
              type="button"
              onClick={() => setSelection(new Set(animals.flatMap((one) => (one.gone ? [] : one.name))))}
            >
              All
            </button>
            <button type="button" onClick={() => setSelection(undefined)}>
              Done
            </button>
          </div>
        )}
        {(typed || roster.animals.length >= SEARCHED_FROM) && (
          <input
            type="search"
            aria-label="Search the animals"
            placeholder={`Search ${count(roster.animals.length, "animal")}`}
            value={typed}
            onChange={(event) => {
              setTyped(event.target.value);
              setMost(AT_ONCE);
            }}
          />
        )}
      </div>
      {handlersFirst && handlerList && (
        <details>
          <summary>{count(handlers.length, "handler")}</summary>
          {handlerList}
        </details>
      )}
      <ul className="rows">
        {animals.slice(0, most).map((animal) => (
          <Row
            key={animal.name}
            name={animal.name}
            kind={animal.kind}
            detail={detailOf(animal)}
            badge={animal.badge}
            tone={animal.tone}
            hidden={animal.hidden}
            current={animal.name === current}
            selected={selection?.has(animal.name)}
            onSelect={toggle}
          />
        ))}
      </ul>
      {sought && animals.length === 0 && <p className="muted">No animal matches.</p>}
      {animals.length > most && (
        <Growing label={`${number(animals.length - most)} more`} onMore={() => setMost(most + AT_ONCE * 2)} />
      )}
      {!handlersFirst && handlerList}

      {choosing && (
        <ActionMenu
          title={`For ${count(selected.length, "animal")}`}
          about={selected}
          onClose={() => setChoosing(false)}
        />
      )}
    </section>
  );
}
