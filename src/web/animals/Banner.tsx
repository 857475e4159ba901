import { type ReactNode, useState } from "react";
import { PARTY } from "../../campaign/state/records.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { ActionMenu, EditDialog } from "../forms/deferred-forms.ts";
import { PictureButton } from "../pictures/PictureButton.tsx";
import { Portrait } from "../pictures/Portrait.tsx";
import { hrefTo } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { Badge } from "../ui/Notices.tsx";

const LONG_NAME = 14;

/** Spares the keyboard the rest of the list. On a phone the list has gone, and the focus with it. */
function takeFocusFromList(heading: HTMLElement | null): void {
  if (document.activeElement?.matches(".rows a, body:has(.animals.opened)")) heading?.focus({ preventScroll: true });
}

/** "Wolf · Kestrel's · one ear, hates boats". */
function captionOf({ type, kind, line, owner, place, looks }: SheetView): string {
  if (type === "handler") return line;
  const whose = owner && (owner === PARTY ? "the party's" : `${owner}'s`);
  return [kind, whose, place, looks].filter(Boolean).join(" · ");
}

/** The head of a card: its picture, its name, and the ways to change them. */
export function Banner({ sheet }: { sheet: SheetView }): ReactNode {
  const { gm } = useCampaign();
  const [open, setOpen] = useState<"edit" | "actions">();
  const close = (): void => setOpen(undefined);
  const { name, kind, badge, tone, hidden, tended } = sheet;
  return (
    <div className="sheet-banner">
      {gm || tended ? (
        <PictureButton name={name} kind={kind} banner />
      ) : (
        <Portrait name={name} kind={kind} size="cover" />
      )}
      <div className="banner-tools no-print">
        <a className="button square back" href={hrefTo("animals")} aria-label="All animals">
          <Icon name="back" />
        </a>
        {(gm || tended) && (
          <button type="button" className="small" onClick={() => setOpen("edit")}>
            Edit
          </button>
        )}
        <button type="button" className="small" onClick={() => setOpen("actions")}>
          Actions
        </button>
      </div>
      <div className="banner-name">
        <div className="row">
          <h1 ref={takeFocusFromList} tabIndex={-1} className={name.length > LONG_NAME ? "long" : undefined}>
            {name}
          </h1>
          {badge && sheet.status !== "kept" && <Badge tone={tone}>{badge}</Badge>}
          {hidden && <Badge>Hidden from players</Badge>}
        </div>
        <p>{captionOf(sheet)}</p>
      </div>
      {open === "edit" && <EditDialog sheet={sheet} onClose={close} />}
      {open === "actions" && <ActionMenu title={`For ${name}`} about={name} onClose={close} />}
    </div>
  );
}
