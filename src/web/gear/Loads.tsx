import { type DragEvent, type ReactNode, useState } from "react";
import { inUnit, number } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { GearRow, LoadsBlock, LoadView } from "../../campaign/contract/gear.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import { useAct } from "../acting/act.ts";
import type { BlockProps } from "../blocks/block.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { hrefTo } from "../state/route.ts";
import { Bar } from "../ui/Bar.tsx";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import { type CarriedItem, ItemMenu, moving, naming } from "./ItemMenu.tsx";
import "./gear.css";

/** What is picked up, by a tap or by dragging. */
interface Picking {
  held?: CarriedItem;
  dragged?: CarriedItem;
  hold(held: CarriedItem | undefined): void;
  drag(held: CarriedItem | undefined): void;
  put(held: CarriedItem, to: string, inCart?: boolean): void;
}

interface Part {
  load: LoadView;
  block: LoadsBlock;
  /** Absent where nothing can be pressed. */
  picking?: Picking;
}

type Amount = Pick<LoadView, "carried" | "limit">;

const reading = ({ carried, limit }: Amount, unit: string): string =>
  limit === undefined ? inUnit(carried, unit) : `${number(carried, 1)} of ${inUnit(limit, unit)}`;

function LoadBar({ carried, limit, tone, marks }: Amount & Pick<LoadView, "tone"> & Partial<LoadView>): ReactNode {
  return limit !== undefined && <Bar filled={carried} of={limit} tone={tone} marks={marks} className="load-bar" />;
}

function Row({ row: { label, weight, item }, load, block, picking }: Part & { row: GearRow }): ReactNode {
  const cells = (
    <>
      <span>{label}</span>
      <span className="muted">{inUnit(weight, block.unit)}</span>
    </>
  );
  if (!item || !picking) return <li className="gear-row">{cells}</li>;
  const { held, hold, drag, put } = picking;
  const own = { from: load, item };
  const open = held?.from.name === load.name && held.item.name === item.name && held.item.inCart === item.inCart;
  return (
    <li>
      <button
        type="button"
        className="gear-row"
        aria-expanded={open}
        draggable
        onClick={() => hold(open ? undefined : own)}
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData("text/plain", label);
          drag(own);
        }}
        onDragEnd={() => drag(undefined)}
      >
        {cells}
      </button>
      {open && <ItemMenu held={own} block={block} put={put} close={() => hold(undefined)} />}
    </li>
  );
}

function Rows({ rows, ...part }: Part & { rows: GearRow[] }): ReactNode {
  return (
    <ul className="gear-rows">
      {keyed(rows, ({ label, item }) => item?.name ?? label).map(([key, row]) => (
        <Row key={key} row={row} {...part} />
      ))}
    </ul>
  );
}

/** The handlers that make a part of the screen a place to drop what is dragged. */
function dropping({ load, picking }: Part, inCart: boolean): object {
  const held = picking?.dragged;
  if (!held || load.waiting) return {};
  const stays =
    held.from.name === load.name && (Boolean(held.item.inCart) === inCart || held.item.name === load.cart?.name);
  const taking =
    (then?: () => void) =>
    (event: DragEvent): void => {
      event.stopPropagation();
      if (stays) return;
      event.preventDefault();
      then?.();
    };
  return {
    "data-takes": stays ? undefined : "",
    onDragOver: taking(),
    onDrop: taking(() => picking.put(held, load.name, inCart)),
  };
}

function Buttons({ load }: { load: LoadView }): ReactNode {
  const { act, openForm } = useAct();
  const named = naming(load);
  const buttons: [string, () => void][] = load.waiting
    ? [
        ["Share it out", () => act(doing(SHARED.shareGear.name, named))],
        ["Give it all to…", () => openForm(SHARED.moveGear.name, named)],
        ["Leave it behind", () => act(doing(SHARED.removeItem, { ...named, everything: true }))],
      ]
    : [
        ["Add gear", () => openForm(SHARED.addItem.name, named)],
        ["Paste a list", () => openForm(SHARED.addItems.name, named)],
      ];
  return (
    <div className="row gear-buttons no-print">
      {buttons.map(([label, press]) => (
        <button key={label} type="button" className="link" onClick={press}>
          {label}
        </button>
      ))}
    </div>
  );
}

function Contents(part: Part): ReactNode {
  const { load, block, picking } = part;
  const { cart } = load;
  return (
    <>
      <LoadBar {...load} />
      {load.note && <p className={`small ${load.tone === "good" ? "muted" : load.tone}`}>{load.note}</p>}
      <Rows rows={load.rows} {...part} />
      {cart && (
        <div className="cart" {...dropping(part, true)}>
          <p className="load-head">
            <Icon name="cart" /> <b>Draws</b>
            <span className="muted small">{reading(cart, block.unit)}</span>
          </p>
          <LoadBar {...cart} tone={load.tone} />
          <Rows rows={cart.rows} {...part} />
        </div>
      )}
      {picking && <Buttons load={load} />}
    </>
  );
}

function Load(part: Part): ReactNode {
  const { load, block, picking } = part;
  const amount = (
    <span className={`small ${load.tone === "good" ? "muted" : load.tone}`}>
      {reading(load, block.unit)} <SecretMark when={load.secretLimit} />
    </span>
  );
  if (block.brief)
    return (
      <details className="load-brief" open={!picking || load.waiting}>
        <summary className="load-head">
          <Icon name="gear" /> <span>{load.summary}</span>
          {amount}
        </summary>
        <div {...dropping(part, false)}>
          <Contents {...part} />
        </div>
      </details>
    );
  return (
    <section className="load" aria-label={`${load.name}'s load`} {...dropping(part, false)}>
      <p className="load-head">
        <Portrait name={load.name} kind={load.kind} size="small" />
        <a href={picking && hrefTo("animals", [load.name])} draggable={false}>
          {load.name} <SecretMark when={load.public === false} />
        </a>
        {amount}
      </p>
      <Contents {...part} />
    </section>
  );
}

function Board({ block, picking }: Omit<Part, "load">): ReactNode {
  return (
    <div className={block.brief ? undefined : "loads"}>
      {block.items.map((load) => (
        <Load key={load.name} load={load} block={block} picking={picking} />
      ))}
    </div>
  );
}

function LiveBoard({ block }: { block: LoadsBlock }): ReactNode {
  const { act } = useAct();
  const [held, hold] = useState<CarriedItem>();
  const [dragged, drag] = useState<CarriedItem>();
  const put: Picking["put"] = (what, to, inCart) => {
    hold(undefined);
    drag(undefined);
    void act(moving(what, to, inCart));
  };
  return (
    <>
      {!block.brief && block.items.some(({ rows }) => rows.some(({ item }) => item)) && (
        <p className="muted small no-print gear-hint">Tap a thing and then who is to take it, or drag it there.</p>
      )}
      <Board block={block} picking={{ held, dragged, hold, drag, put }} />
    </>
  );
}

export function Loads({ block, still }: BlockProps<"loads">): ReactNode {
  return still ? <Board block={block} /> : <LiveBoard block={block} />;
}
