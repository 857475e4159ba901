import { type ReactNode, useState } from "react";
import { type DoCommand, doing } from "../../campaign/contract/commands.ts";
import type { GearRow, LoadsBlock, LoadView } from "../../campaign/contract/gear.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { useAct } from "../acting/act.ts";

export interface CarriedItem {
  from: LoadView;
  item: NonNullable<GearRow["item"]>;
  /** As typed. Left out, all of them. */
  quantity?: string;
}

export const naming = ({ name, kind }: LoadView): { animal: string } | { handler: string } =>
  kind === undefined ? { handler: name } : { animal: name };

function inputFor({ from, item, quantity }: CarriedItem): RawInput {
  return { ...naming(from), item: item.name, fromCart: item.inCart, quantity };
}

export function moving(held: CarriedItem, to: string, inCart?: boolean): DoCommand {
  return doing(SHARED.moveItem.name, { ...inputFor(held), to, inCart });
}

interface Props {
  held: CarriedItem;
  block: LoadsBlock;
  put(held: CarriedItem, to: string, inCart?: boolean): void;
  close(): void;
}

/** The second of two taps: who is to take it. */
export function ItemMenu({ held: whole, block, put, close }: Props): ReactNode {
  const { act, openForm } = useAct();
  const [quantity, setQuantity] = useState<string>();
  const held = { ...whole, quantity };
  const { from, item } = held;
  const isCart = item.name === from.cart?.name && !item.inCart;
  const carts = isCart ? [] : block.items.filter(({ cart, waiting }) => cart && !waiting);
  const places = [
    ...(item.inCart && !from.waiting ? [{ label: "Its back", to: from.name, inCart: false }] : []),
    ...block.takers.flatMap((to) => (to === from.name ? [] : { label: to, to, inCart: false })),
    ...carts.flatMap(({ name: to }) =>
      to === from.name && item.inCart ? [] : { label: `${to}'s cart`, to, inCart: true },
    ),
  ];
  const closing = (work: () => void) => (): void => {
    close();
    work();
  };
  return (
    <div className="item-menu no-print">
      <fieldset className="row" aria-label={`Move ${item.name} to`}>
        <span className="muted small">Move</span>
        {item.quantity > 1 && (
          <input
            aria-label="How many"
            inputMode="numeric"
            placeholder="all"
            value={quantity ?? ""}
            onChange={(event) => setQuantity(event.target.value || undefined)}
          />
        )}
        <span className="muted small">to</span>
        {places.map(({ label, to, inCart }) => (
          <button key={label} type="button" className="small" onClick={() => put(held, to, inCart)}>
            {label}
          </button>
        ))}
      </fieldset>
      <div className="row gear-buttons">
        <button type="button" className="link" onClick={closing(() => openForm(SHARED.moveItem.name, inputFor(held)))}>
          Someone else
        </button>
        {!from.waiting && (
          <button
            type="button"
            className="link"
            onClick={closing(() => openForm(SHARED.changeItem.name, inputFor(whole)))}
          >
            Change
          </button>
        )}
        <button
          type="button"
          className="link"
          onClick={closing(() => act(doing(SHARED.removeItem.name, inputFor(held))))}
        >
          Remove
        </button>
      </div>
    </div>
  );
}
