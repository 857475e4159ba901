import type { Command } from "../contract/commands.ts";
import type { Block, Button, Card } from "../contract/sheet.ts";
import { readAsPlayer } from "../permission.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Audience, Subject } from "../state/records.ts";
import { unlessUnready, withChance } from "./chances.ts";

export interface CardView {
  title: string;
  subtitle?: string;
  wide?: boolean;
  top?: boolean;
  /** For the GM: players see none of this card. */
  secret?: boolean;
  /** For the GM, a block or item that players do not see has `public: false`; on all others it is absent. */
  blocks: Block[];
}

type Part = { public?: Audience; button?: Button; chance?: Part; items?: Part[] };

/** Whether this viewer would have to ask the GM. A form that is yet to be filled in is judged by its action alone. */
export function needsGm(command: Command, world: WorldView): boolean {
  if (!world.player) return false;
  if (command.type !== "do" || !world.ruleset.actions[command.action]?.players) return true;
  return unlessUnready(() => readAsPlayer(command, world).mayAct) === false;
}

export function shownButton(button: Button, world: WorldView): Button {
  return { ...withChance(button, world), asks: needsGm(button.command, world) || undefined };
}

/** The one way out for every card: what the viewer may not see is left out, and nothing marks the gap. */
export function shownCards(cards: readonly Card[], world: WorldView, subject?: Subject): CardView[] {
  const asPlayer = world.asAnyPlayer();
  const inOrder = cards.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return inOrder.flatMap(({ about = subject ? [subject] : [], public: audience, blocks, order: _, ...card }) => {
    const open = asPlayer.admits(audience, about);
    if (world.player && !open) return [];

    const shown = <Kind extends Part>(given: Kind): Kind[] => {
      const hidden = given.public !== undefined && !asPlayer.admits(given.public, about);
      if (world.player && hidden) return [];
      const part = "command" in given ? (shownButton(given as unknown as Button, world) as unknown as Kind) : given;
      const copy = { ...part, public: hidden ? false : undefined };
      if (part.button) [copy.button] = shown(part.button);
      if (part.chance) [copy.chance] = shown(part.chance);
      if (part.items) copy.items = part.items.flatMap(shown);
      return copy.items?.length === 0 ? [] : [copy];
    };
    const kept = (blocks as (Block & Part)[]).flatMap(shown);
    return kept.length === 0 ? [] : [{ ...card, secret: !open || undefined, blocks: kept }];
  });
}
