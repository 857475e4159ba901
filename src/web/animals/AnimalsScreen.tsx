import { type ReactNode, useEffect, useRef, useState } from "react";
import { fold } from "../../basics/words.ts";
import type { Roster } from "../../campaign/views/overview.ts";
import { useAct } from "../acting/act.ts";
import { AddDialog } from "../forms/deferred-forms.ts";
import { useQuery } from "../state/query.ts";
import { currentRoute, go, hrefTo, useRoute } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { Empty, Pending } from "../ui/Notices.tsx";
import { atLeast } from "../ui/width.ts";
import type { Begun } from "./AddDialog.tsx";
import { AnimalList } from "./AnimalList.tsx";
import { Sheet } from "./Sheet.tsx";
import "./animals.css";

/** Wide enough for the list and a sheet side by side. */
const useSideBySide = atLeast("62rem");

const namesIn = ({ animals, handlers }: Roster): string[] => [...animals, ...handlers].map(({ name }) => name);

/** When the open sheet's name leaves the roster, the address follows its new name, or goes back to the list. */
function useFollowing(name: string | undefined, roster: Roster | undefined): void {
  const last = useRef(roster);
  useEffect(() => {
    const before = last.current;
    last.current = roster;
    if (!name || !roster || !before || before === roster) return;
    const [was, is] = [namesIn(before), namesIn(roster)];
    if (!was.includes(name) || is.includes(name)) return;
    const renamed = was.length === is.length ? is[was.indexOf(name)] : undefined;
    go(hrefTo("animals", renamed ? [renamed] : []), { replace: true });
  }, [name, roster]);
}

/** Back can bring a hidden animal's address onto a screen that is turned to the players. It must not stay there. */
function useLeavingUnknown(name: string | undefined, roster: Roster | undefined): void {
  const { gm } = useCampaign();
  useEffect(() => {
    const [shown] = currentRoute().rest;
    const unknown = name && shown === name && roster && !namesIn(roster).some((known) => fold(known) === fold(name));
    if (!gm && unknown) go(hrefTo("animals"), { replace: true });
  }, [gm, name, roster]);
}

/** Going back to the list returns to the row that was opened. */
function useReturning(name: string | undefined): void {
  const opened = useRef(name);
  useEffect(() => {
    const href = !name && opened.current && hrefTo("animals", [opened.current]);
    opened.current = name;
    if (href) requestAnimationFrame(() => document.querySelector<HTMLElement>(`.rows a[href="${href}"]`)?.focus());
  }, [name]);
}

function Beginning({ roster, onAdd }: { roster: Roster; onAdd(): void }): ReactNode {
  const { openForm } = useAct();
  const { gm, overview } = useCampaign();
  if (!gm) return <Empty title="No animals yet">They will show here once the GM adds them.</Empty>;
  const first = roster.handlers.length === 0;
  return (
    <Empty title="No animals yet">
      <p>
        {first
          ? "Begin with a handler, the character who will keep or train them. Then add an animal."
          : "Add the first animal that the party meets, buys or already keeps."}
      </p>
      <div className="row">
        <button type="button" className="primary" onClick={first ? () => openForm("add-handler") : onAdd}>
          {first ? "Add the first handler" : "Add the first animal"}
        </button>
        <a className="button" href={hrefTo("import")}>
          Import creatures
        </a>
      </div>
      {overview.purse === 0 && (
        <>
          <p>The purse is empty, so whatever an animal costs will show as a debt.</p>
          <button type="button" onClick={() => openForm("income")}>
            Put money in the purse
          </button>
        </>
      )}
    </Empty>
  );
}

export function AnimalsScreen(): ReactNode {
  const { rest, params } = useRoute();
  const [named] = rest;
  const { data: roster, error } = useQuery("roster", {});
  const both = useSideBySide();
  const [adding, setAdding] = useState<Begun>();
  const add = (): void => setAdding({});
  // The first screen sends a player straight here, to add their own animal, and a pasted stat block sends them back.
  useEffect(() => {
    if (params.add === undefined) return;
    go(hrefTo("animals"), { replace: true });
    setAdding(params);
  }, [params]);
  useFollowing(named, roster);
  useLeavingUnknown(named, roster);
  useReturning(named);
  if (!roster) return <Pending error={error} />;
  const name = named ?? (both ? (roster.animals.find(({ gone }) => !gone) ?? roster.animals[0])?.name : undefined);
  return (
    <div className={named ? "animals opened" : "animals"}>
      {!name && <h1 className="visually-hidden">Animals</h1>}
      <AnimalList roster={roster} current={name} onAdd={add} />
      {name ? <Sheet name={name} /> : roster.animals.length === 0 && <Beginning roster={roster} onAdd={add} />}
      {adding && <AddDialog roster={roster} begun={adding} onClose={() => setAdding(undefined)} />}
    </div>
  );
}
