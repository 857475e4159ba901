import { type ReactNode, useEffect, useRef, useState } from "react";
import type { RoadBlock, RoadDay, RoadPicture } from "../../campaign/contract/road.ts";
import type { Button } from "../../campaign/contract/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Buttons } from "../blocks/Buttons.tsx";
import type { BlockProps } from "../blocks/block.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import "./road.css";

const iconFor = (picture: RoadPicture): IconName =>
  picture === "more" ? "forecast" : picture === "onward" ? "journey" : picture;

function Strip({ days }: { days: RoadDay[] }): ReactNode {
  const strip = useRef<HTMLOListElement>(null);
  const today = days.find(({ when }) => when === "today")?.date;
  useEffect(() => {
    const list = strip.current;
    const tile = today && list?.querySelector<HTMLElement>(".today");
    if (!list || !tile) return undefined;
    // The strip narrows when the month comes beside it, or a phone is turned.
    const centring = new ResizeObserver(() =>
      list.scrollTo({ left: tile.offsetLeft - (list.clientWidth - tile.clientWidth) / 2 }),
    );
    centring.observe(list);
    return () => centring.disconnect();
  }, [today]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it.
    <ol className="road-days" ref={strip} aria-label="The days of the journey" tabIndex={0}>
      {keyed(days, ({ date }) => date).map(([key, { when, date, label, picture, note, alarm }]) => (
        <li key={key} className={alarm ? `${when} lacking` : when} aria-current={when === "today" ? "date" : undefined}>
          <Icon name={iconFor(picture)} />
          <span>{label}</span>
          <small>{[date, note].filter(Boolean).join(" · ")}</small>
          {alarm && <b>{alarm}</b>}
        </li>
      ))}
    </ol>
  );
}

function Remedy({ button }: { button: Button }): ReactNode {
  const { press } = useAct();
  return (
    <button type="button" className="link no-print" onClick={() => press(button)}>
      {button.label}
    </button>
  );
}

interface Picked {
  terrain?: string;
  weather?: string;
}

function Going({
  going,
  picked,
  pick,
}: {
  going: NonNullable<RoadBlock["going"]>;
  picked: Picked;
  pick(picked: Picked): void;
}): ReactNode {
  return (
    <fieldset className="road-going no-print" aria-label="The way ahead">
      <span className="muted small">Ahead</span>
      {going.terrains.map(({ name, picture }) => (
        <button
          key={name}
          type="button"
          className="small"
          aria-pressed={picked.terrain === name}
          onClick={() => pick({ ...picked, terrain: picked.terrain === name ? undefined : name })}
        >
          <Icon name={iconFor(picture)} /> {name}
        </button>
      ))}
      <select
        aria-label="Weather"
        value={picked.weather ?? going.weather ?? ""}
        onChange={(event) => pick({ ...picked, weather: event.target.value || undefined })}
      >
        {!going.weather && <option value="">Weather</option>}
        {going.weathers.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </fieldset>
  );
}

export default function Road({
  block: { days, notices, controls, further, going },
  still,
}: BlockProps<"road">): ReactNode {
  const [picked, pick] = useState<Picked>({});
  // Where the strip shows the days ahead, a pick that outlasted its day would quietly belie them.
  const plannedDay = days.some(({ when }) => when === "ahead") && days.find(({ when }) => when === "today")?.date;
  useEffect(() => {
    if (plannedDay) pick({});
  }, [plannedDay]);
  const withWay = ({ command, ...button }: Button): Button => ({
    ...button,
    command:
      command.type === "do" && command.action === going?.action
        ? { ...command, input: { ...command.input, ...picked } }
        : command,
  });
  return (
    <div className="road">
      {!still && controls.length > 0 && (
        <div className="road-controls">
          <Buttons buttons={controls.map(withWay)} />
        </div>
      )}
      {days.length > 0 && <Strip days={days} />}
      {!still && going && <Going going={going} picked={picked} pick={pick} />}
      {keyed(notices, ({ text }) => text).map(([key, { text, tone, remedy }]) => (
        <p key={key} className={`banner road-notice ${tone}`}>
          <span>{text}</span>
          {remedy && !still && <Remedy button={remedy} />}
        </p>
      ))}
      {!still && further.length > 0 && <Buttons buttons={further} />}
    </div>
  );
}
