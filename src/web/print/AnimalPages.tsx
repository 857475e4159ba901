import type { ReactNode } from "react";
import type { Block } from "../../campaign/contract/sheet.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { Cards } from "../blocks/Cards.tsx";
import { Portrait } from "../pictures/Portrait.tsx";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { Pending } from "../ui/Notices.tsx";
import { Paper } from "./Paper.tsx";
import { PrintedWhen } from "./PrintedWhen.tsx";
import { RuledRest } from "./Ruled.tsx";

const MOST_ROWS_ON_A_CARD = 8;

/** A card leaves rulings, long tables, tables of things to do, and things not yet learned to the full sheet. */
function onACard(block: Block): Block[] {
  if (block.type === "tree") {
    const items = block.items.filter(({ state }) => state === "known" || state === "learning");
    return items.length > 0 ? [{ ...block, items }] : [];
  }
  if (block.type === "text") return block.ruling ? [] : [block];
  if (block.type !== "table") return [block];
  return block.items.length > MOST_ROWS_ON_A_CARD || block.items.some(({ button }) => button) ? [] : [block];
}

/** Paper has no tap to tell what a learned thing does, so that is spelt out. */
function withNotes(block: Block): Block[] {
  if (block.type !== "tree") return [block];
  const learned = block.items.filter(({ state, note }) => note && (state === "known" || state === "learning"));
  const items = learned.map(({ label, state, note = "", public: open }) => ({
    cells: [state === "known" ? label : `${label} (learning)`, note],
    public: open,
  }));
  return items.length > 0
    ? [block, { type: "table", columns: ["Learned", "What it does"], items, public: block.public }]
    : [block];
}

function printedCards({ cards }: SheetView, layout: Layout): CardView[] {
  if (layout === "sheet") return cards.map((card) => ({ ...card, blocks: card.blocks.flatMap(withNotes) }));
  return cards
    .filter(({ blocks }) => blocks[0]?.type !== "forecast")
    .map((card) => ({ ...card, blocks: card.blocks.flatMap(onACard) }));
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
  const { seat, revision } = useCampaign();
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
        <div key={sheet.name} className={layout === "sheet" ? "page" : undefined}>
          <article className={`printed-${layout}`}>
            <header>
              <Portrait name={sheet.name} kind={sheet.kind} size="large" />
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
              <PrintedWhen secrets={secrets} />
            </header>
            <Cards cards={printedCards(sheet, layout)} still />
          </article>
          {layout === "sheet" && <RuledRest />}
        </div>
      ))}
    </Paper>
  );
}
