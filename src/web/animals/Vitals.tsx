import { type ReactNode, useState } from "react";
import { number } from "../../basics/words.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import type { Block, Button, Stat, Track } from "../../campaign/contract/sheet.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Buttons } from "../blocks/Buttons.tsx";
import { drawn } from "../blocks/Cards.tsx";
import { HealthPad } from "../forms/deferred-forms.ts";
import { keyed } from "../ui/keyed.ts";
import { Badge, SecretMark } from "../ui/Notices.tsx";
import { HealthBar } from "./HealthBar.tsx";
import type { HealthChange } from "./HealthPad.tsx";

/** These have controls of their own. */
const DRAWN_ALREADY = [SHARED.hurt, SHARED.heal, SHARED.addCondition].map(({ name }) => name);

const isDrawnAlready = ({ command, form }: Button): boolean =>
  form === true && command.type === "do" && DRAWN_ALREADY.includes(command.action);

function itemsOf<Type extends "stats" | "chips" | "buttons" | "tracks">(
  blocks: Block[],
  type: Type,
): Extract<Block, { type: Type }>["items"][number][] {
  return blocks.flatMap((block) => (block.type === type && "items" in block ? block.items : []) as never);
}

/** "hit points", or the game's words for its state where it has any: "Serious wound, 6 boxes". */
function unitOf({ label }: Track): string {
  const state = /\((.+)\)$/.exec(label)?.[1];
  return state ? `· ${state}` : label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
}

function Figures({ items }: { items: Stat[] }): ReactNode {
  return (
    <p className="vitals-figures">
      {items.map(({ label, value, note, public: open }) => (
        <span key={label} title={note}>
          <span className={label === "Speed" ? "visually-hidden" : undefined}>{label} </span>
          {value} <SecretMark when={open === false} />
        </span>
      ))}
    </p>
  );
}

function HealthRow(props: {
  sheet: SheetView;
  track: Track;
  figures: ReactNode;
  onTend(way: HealthChange): void;
}): ReactNode {
  const { sheet, track, figures, onTend } = props;
  const temporary = sheet.health?.temporary || undefined;
  const health = { current: track.filled, maximum: track.of };
  const step = (to: HealthChange, label: string, sign: string): ReactNode =>
    sheet.tended && (
      <button
        type="button"
        className="square no-print"
        aria-label={label}
        aria-haspopup="dialog"
        onClick={() => onTend(to)}
      >
        {sign}
      </button>
    );
  return (
    <div className="health-row">
      {step("hurt", "Hurt", "−")}
      <div>
        <p>
          <b>{number(health.current)}</b> {temporary && <Badge tone="good">+{number(temporary)} temp</Badge>}{" "}
          <span className="muted">
            of {number(health.maximum)} {unitOf(track)}
          </span>{" "}
          <SecretMark when={track.public === false} />
        </p>
        <HealthBar health={health} label={track.label} />
        {figures}
      </div>
      {step("heal", "Heal", "+")}
    </div>
  );
}

/** The cards marked `top`, as one: health with defence, then a line of conditions and whatever the rules put beside them. */
export function Vitals({ sheet }: { sheet: SheetView }): ReactNode {
  const { openForm } = useAct();
  const [way, setWay] = useState<HealthChange>();
  const { type, name, tended } = sheet;
  const blocks = sheet.cards.flatMap(({ top, blocks: own }) => (top ? own : []));
  const tracks = itemsOf(blocks, "tracks");
  const health = sheet.health && tracks.shift();
  const chips = itemsOf(blocks, "chips");
  const figures = <Figures items={itemsOf(blocks, "stats")} />;
  const rest = blocks.filter(({ type }) => !["stats", "chips", "buttons", "tracks"].includes(type));
  if (tracks.length > 0) rest.unshift({ type: "tracks", items: tracks });
  return (
    <section className="vitals" aria-label="Health and defence">
      {(health || rest.length > 0) && (
        <div className="card">
          {health && <HealthRow sheet={sheet} track={health} figures={figures} onTend={setWay} />}
          {keyed(rest, ({ type }) => type).map(([key, block]) => (
            <div key={key}>{drawn(block)}</div>
          ))}
        </div>
      )}
      <div className="vitals-line">
        {!health && figures}
        {tended && !health && (
          <button type="button" className="small no-print" aria-haspopup="dialog" onClick={() => setWay("hurt")}>
            Hurt
          </button>
        )}
        {tended && (
          <button
            type="button"
            className="quiet small no-print"
            onClick={() => openForm(SHARED.addCondition.name, { [type]: name })}
          >
            + <span className={chips.length > 0 ? "visually-hidden" : undefined}>Condition</span>
          </button>
        )}
        <div className="vitals-conditions">{chips.length > 0 && drawn({ type: "chips", items: chips })}</div>
        <Buttons buttons={itemsOf(blocks, "buttons").filter((button) => !isDrawnAlready(button))} />
      </div>
      {way && <HealthPad {...{ type, name, way }} health={sheet.health} onClose={() => setWay(undefined)} />}
    </section>
  );
}
