import { memo, type ReactNode, useEffect, useRef } from "react";
import type { CardView } from "../../campaign/views/cards.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { Cards } from "../blocks/Cards.tsx";
import { RecentEntries } from "../journal/JournalEntries.tsx";
import { useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { ShareButton } from "../story/StoryTools.tsx";
import { deferred } from "../ui/deferred.tsx";
import { ExportButton } from "../ui/ExportButton.tsx";
import { Pending, Problem } from "../ui/Notices.tsx";
import { Banner } from "./Banner.tsx";
import { Vitals } from "./Vitals.tsx";
import "./card.css";

const Memorial = deferred(() => import("../story/Memorial.tsx"));

const TrainingChoice = deferred(() => import("./TrainingChoice.tsx"));

const LEADING_CARDS = 4;

/** A new card among the first, such as a course just begun, is the next thing to do. On a phone it may be out of sight.
 * One that is only to be read, such as what a condition does, is no reason to move the buttons. */
function useNewCardInSight(cards: readonly CardView[]): void {
  const last = useRef(cards);
  useEffect(() => {
    const known = new Set(last.current.map(({ title }) => title));
    last.current = cards;
    const fresh = cards
      .filter(({ top }) => !top)
      .slice(0, LEADING_CARDS)
      .find(({ title, blocks }) => !known.has(title) && blocks.some(({ type }) => type !== "text"));
    const heading =
      fresh && [...document.querySelectorAll(".sheet .card h2")].find((one) => one.textContent === fresh.title);
    heading?.closest(".card")?.scrollIntoView({ block: "nearest" });
  }, [cards]);
}

const SheetBody = memo(function SheetBody({ sheet }: { sheet: SheetView }): ReactNode {
  const { type, name, line, untamed } = sheet;
  const cards = sheet.cards.filter(({ top }) => !top);
  // What it is doing, with the forecast that goes with that.
  const forecastFollows = cards[1]?.blocks[0]?.type === "forecast";
  const leading = untamed ? cards.splice(0, forecastFollows ? 2 : 1) : [];
  // A wild animal is there to be tamed; a pet's rolls come first.
  const training = type === "animal" && <TrainingChoice className="card" />;
  useNewCardInSight(sheet.cards);
  return (
    <>
      <Banner sheet={sheet} />
      {sheet.gone ? (
        <Memorial sheet={sheet} />
      ) : (
        <>
          <Cards cards={leading} />
          <Vitals sheet={sheet} />
          {!sheet.owner && training}
          <Cards cards={cards} />
          {sheet.owner && training}
        </>
      )}
      <RecentEntries about={name} />
      <div className="row sheet-foot">
        {type === "animal" && <p className="muted small">{line}</p>}
        {type === "animal" && !sheet.gone && (
          <>
            <a className="button small no-print" href={hrefTo("story", [name])}>
              Its story
            </a>
            <ShareButton name={name} className="small no-print" />
          </>
        )}
        <a className="button small no-print" href={hrefTo("print", [name])}>
          Print
        </a>
        {type === "animal" && <ExportButton what="sheet" name={name} className="small" />}
      </div>
    </>
  );
});

export function Sheet({ name }: { name: string }): ReactNode {
  const { data: sheet, error } = useQuery("sheet", { name });
  const shown = sheet && (!error || sheet.name === name);
  return (
    <div className="screen sheet">
      {sheet ? <Problem>{error}</Problem> : <Pending error={error} />}
      {error && !shown && <a href={hrefTo("animals")}>All animals</a>}
      {shown && <SheetBody key={sheet.name} sheet={sheet} />}
    </div>
  );
}
