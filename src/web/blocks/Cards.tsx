import { type CSSProperties, memo, type ReactNode } from "react";
import type { Block } from "../../campaign/contract/sheet.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import { Loads } from "../gear/Loads.tsx";
import { hrefTo } from "../state/route.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { deferred } from "../ui/deferred.tsx";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import { unchanged } from "../ui/unchanged.ts";
import type { BlockProps } from "./block.ts";
import { Group, Lanes } from "./company.tsx";
import { ForecastBlock } from "./Forecast.tsx";
import { Chips, Stats, TableBlock, Tracks } from "./figures.tsx";
import { gridAreas } from "./layout.ts";
import { ButtonsBlock, Rolls, Scores } from "./Rolls.tsx";
import { Tree } from "./Tree.tsx";
import "./blocks.css";

const Road = deferred(() => import("../journey/Road.tsx"));

function Text({ block: { text, tone = "plain", ruling, lead = "" }, still }: BlockProps<"text">): ReactNode {
  const changeable = useCampaignIfAny()?.gm && !still;
  if (!ruling)
    return (
      <p className={tone === "plain" ? "text" : `text banner ${tone}`}>
        {lead && <b>{lead}</b>}
        {text.slice(lead.length)}
      </p>
    );
  return (
    <p className="text muted small">
      {/\brulings?\b/i.test(text) ? text : `Our ruling: ${text}`}{" "}
      {changeable && <a href={hrefTo("rules", [], { ruling })}>Change</a>}
    </p>
  );
}

export function drawn(block: Block, still?: boolean): ReactNode {
  switch (block.type) {
    case "text":
      return <Text block={block} still={still} />;
    case "stats":
      return <Stats block={block} />;
    case "tracks":
      return <Tracks block={block} />;
    case "chips":
      return <Chips block={block} still={still} />;
    case "tree":
      return <Tree block={block} still={still} />;
    case "group":
      return <Group block={block} still={still} />;
    case "road":
      return <Road block={block} still={still} />;
    case "loads":
      return <Loads block={block} still={still} />;
    case "lanes":
      return <Lanes block={block} />;
    case "forecast":
      return <ForecastBlock block={block} />;
    case "table":
      return <TableBlock block={block} still={still} />;
    case "rolls":
      return <Rolls block={block} still={still} />;
    case "buttons":
      return block.scores ? <Scores blocks={[block]} /> : <ButtonsBlock block={block} />;
  }
}

const Card = memo(function Card({ card, area, still }: { card: CardView; area?: string; still?: boolean }): ReactNode {
  const { title, subtitle, secret, blocks } = card;
  const scores = blocks.flatMap((block) => (block.type === "buttons" && block.scores ? block : []));
  const tiles = scores.length === blocks.length;
  // Rolls and tiles say what they are.
  const headless = !still && !secret && (tiles || blocks.every(({ type }) => type === "rolls"));
  const classes = ["card", card.wide && "wide", tiles && headless && "bare"].filter(Boolean).join(" ");
  return (
    <section className={classes} style={{ "--area": area } as CSSProperties}>
      <div className={headless ? "visually-hidden" : "card-head"}>
        <h2>{title}</h2>
        {subtitle && <span className="muted small">{subtitle}</span>}
        <SecretMark when={secret} />
      </div>
      {tiles && <Scores blocks={scores} />}
      {keyed(tiles ? [] : blocks, ({ type }) => type).map(([key, block]) => {
        const kept = block.public === false && !secret && block.type !== "buttons";
        return (
          <div key={key} className={kept ? "block kept" : "block"}>
            <SecretMark when={kept} />
            {drawn(block, still)}
          </div>
        );
      })}
    </section>
  );
}, unchanged);

interface CardsProps {
  cards: readonly CardView[];
  /** Leaves out every button. */
  still?: boolean;
}

/** Cards, in two columns where there is room. */
export function Cards({ cards, still }: CardsProps): ReactNode {
  const shown = still
    ? cards
        .map((card) => ({ ...card, blocks: card.blocks.filter(({ type }) => type !== "buttons") }))
        .filter(({ blocks }) => blocks.length > 0)
    : cards;
  const areas = gridAreas(shown);
  return (
    <div className={still ? "cards" : "deck"}>
      {keyed(shown, ({ title }) => title).map(([key, card], index) => (
        <Card key={key} card={card} area={areas[index]} still={still} />
      ))}
    </div>
  );
}
