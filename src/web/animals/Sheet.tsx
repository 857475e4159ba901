import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Cards } from "../blocks/Cards.tsx";
import { ActionMenu } from "../forms/deferred-forms.ts";
import { RecentEntries } from "../journal/Entries.tsx";
import { useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { ExportButton } from "../ui/ExportButton.tsx";
import { Icon, Portrait } from "../ui/Icon.tsx";
import { Badge, Pending, Problem } from "../ui/Notices.tsx";

const LONG_NAME = 20;

/** Spares the keyboard the rest of the list. On a phone the list has gone, and the focus with it. */
function takeFocusFromList(heading: HTMLElement | null): void {
  if (document.activeElement?.matches(".rows a, body:has(.animals.opened)")) heading?.focus({ preventScroll: true });
}

/** A new first card is the next thing to do. On a phone it may have come in above what is on the screen. */
function useFirstCardInSight(title: string | undefined): void {
  const last = useRef(title);
  useEffect(() => {
    if (title !== last.current) document.querySelector(".sheet .card")?.scrollIntoView({ block: "nearest" });
    last.current = title;
  }, [title]);
}

const SheetBody = memo(function SheetBody({ sheet }: { sheet: SheetView }): ReactNode {
  const { openForm } = useAct();
  const { gm } = useCampaign();
  const [choosing, setChoosing] = useState(false);
  const { type, name, kind, line, badge, tone, hidden, conditions = [], cards } = sheet;
  const animal = type === "animal";
  useFirstCardInSight(cards[0]?.title);
  return (
    <>
      <div className="sheet-head">
        <Portrait kind={kind} size="large" />
        <div className="who">
          <div className="row">
            <h1 ref={takeFocusFromList} tabIndex={-1} className={name.length > LONG_NAME ? "long" : undefined}>
              {name}
            </h1>
            {badge && <Badge tone={tone}>{badge}</Badge>}
            {hidden && <Badge>Hidden from players</Badge>}
            {conditions.map((condition) => (
              <Badge key={condition} tone="warn">
                {condition}
              </Badge>
            ))}
          </div>
          <p className="muted small">
            {kind && !line.startsWith(kind) ? [kind, line].filter(Boolean).join(" · ") : line}
          </p>
        </div>
        <div className="row sheet-tools no-print">
          <button type="button" onClick={() => setChoosing(true)}>
            Actions
          </button>
          {gm && (
            <button type="button" onClick={() => openForm(animal ? "set" : "set-handler", { [type]: name })}>
              {animal ? "Overrule" : "Change"}
            </button>
          )}
          <a className="button" href={hrefTo("print", [name])}>
            Print
          </a>
          {animal && <ExportButton what="sheet" name={name} />}
        </div>
      </div>
      <Cards cards={cards} />
      <RecentEntries about={name} />

      {choosing && <ActionMenu title={`For ${name}`} about={name} onClose={() => setChoosing(false)} />}
    </>
  );
});

export function Sheet({ name }: { name: string }): ReactNode {
  const { data: sheet, error } = useQuery("sheet", { name });
  return (
    <div className="screen sheet">
      <a className="back no-print" href={hrefTo("animals")}>
        <Icon name="back" /> All animals
      </a>
      {sheet ? <Problem>{error}</Problem> : <Pending error={error} />}
      {sheet && (!error || sheet.name === name) && <SheetBody key={sheet.name} sheet={sheet} />}
    </div>
  );
}
