import type { ReactNode } from "react";
import type { Block } from "../../campaign/contract/sheet.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { Cards } from "../blocks/Cards.tsx";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { Portrait } from "../ui/Icon.tsx";
import { Pending } from "../ui/Notices.tsx";
import { Paper } from "./Paper.tsx";

/** What a card leaves to the full sheet: odds, look-up tables, rulings, and things not yet learned. */
function onACard(block: Block): Block[] {
  if (block.type === "tree") {
    const items = block.items.filter(({ state }) => state === "known" || state === "learning");
    return items.length > 0 ? [{ ...block, items }] : [];
  }
  if (block.type === "text") return block.ruling ? [] : [block];
  return block.type === "forecast" || block.type === "table" ? [] : [block];
}

/** Paper has no tap to tell what a learned thing does, so that is spelt out. */
function withNotes(block: Block): Block[] {
  if (block.type !== "tree") return [block];
  const learned = block.items.filter(({ state, note }) => note && (state === "known" || state === "learning"));
  const items = learned.map(({ label, note = "", public: open }) => ({ cells: [label, note], public: open }));
  return items.length > 0
    ? [block, { type: "table", columns: ["Learned", "What it does"], items, public: block.public }]
    : [block];
}

function printedCards({ cards }: SheetView, layout: Layout): CardView[] {
  return cards.map((card) => ({ ...card, blocks: card.blocks.flatMap(layout === "card" ? onACard : withNotes) }));
}

type Layout = "card" | "sheet";

interface AnimalPagesProps {
  names: string[];
  layout: Layout;
  /** With the GM's secrets. */
  secrets: boolean;
}

/** Cards share a page while they fit; each full sheet begins a new one. */
export function AnimalPages({ names, layout, secrets }: AnimalPagesProps): ReactNode {
  const { host } = useConnection();
  const { seat, overview, revision } = useCampaign();
  const scope = JSON.stringify([seat, names, secrets]);
  const { data: sheets, error } = useFetched(
    scope + revision,
    async () => {
      const found: SheetView[] = [];
      for (const name of names) found.push(await host.query(seat, "sheet", { name, players: !secrets }));
      return found;
    },
    scope,
  );
  if (!sheets || error) return <Pending error={error} />;
  return (
    <Paper>
      {sheets.map((sheet) => (
        <article key={sheet.name} className={`printed-${layout}`}>
          <header>
            <Portrait kind={sheet.kind} size="large" />
            <div>
              <h2>{sheet.name}</h2>
              <p>
                {[sheet.line.startsWith(sheet.kind ?? "") ? undefined : sheet.kind, sheet.line]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              <p>
                <strong>{[sheet.badge, ...(sheet.conditions ?? [])].filter(Boolean).join(" · ")}</strong>
                {sheet.owner && ` · Owner: ${sheet.owner}`}
              </p>
            </div>
            <p className="printed-when">
              {secrets && <strong className="chip">GM's copy</strong>}
              <span>{overview.name}</span>
              <span>{overview.date}</span>
            </p>
          </header>
          <Cards cards={printedCards(sheet, layout)} still />
        </article>
      ))}
    </Paper>
  );
}
