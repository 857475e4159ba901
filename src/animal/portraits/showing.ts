import { remembered } from "../../basics/remembered.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import { callsIn } from "../../campaign/contract/commands.ts";
import { type JournalEntry, stepsIn } from "../../campaign/journal/entries.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import { type Animal, type Handler, isAnimal } from "../../campaign/state/records.ts";
import { COLOUR_NAMES, type Colour } from "./colours.ts";
import { iconOf } from "./icons.ts";
import { idOfPicture, type StoredPicture } from "./picture.ts";

export interface PortraitView {
  name: string;
  handler?: boolean;
  icon: string;
  colour: Colour;
  /** An id for the `pictures` view. It is drawn in place of the icon. */
  picture?: string;
}

const usualIcon = remembered(iconOf);

/**
 * Everyone whom the viewer knows. Those who share an icon take the colours in turn, so that a pack's members differ.
 * Hidden animals come last, or a colour passed over would point at one.
 */
export function portraitsOf(world: WorldView): PortraitView[] {
  const animals = world.roster();
  const everyone = [
    ...world.handlers(),
    ...animals.filter((one) => !one.hidden),
    ...animals.filter((one) => one.hidden),
  ];
  const turns = new Map<string, number>();
  return everyone.map((who: Animal | Handler) => {
    const usual = usualIcon(isAnimal(who) ? who.kind : "handler");
    const turn = turns.get(usual) ?? usual.charCodeAt(0) + usual.length;
    turns.set(usual, turn + 1);
    const { icon = usual, colour = COLOUR_NAMES[turn % COLOUR_NAMES.length], picture } = who.portrait ?? {};
    return { name: who.name, handler: !isAnimal(who) || undefined, icon, colour: colour as Colour, picture };
  });
}

function picturesIn(entry: JournalEntry): string[] {
  return stepsIn(entry)
    .flatMap(({ command }) => callsIn(command))
    .flatMap(({ input }) => (input.picture as StoredPicture | undefined)?.image ?? []);
}

/** A campaign's pictures by id, gathered when one is first wanted, from so many of its entries. */
const albums = new WeakMap<Campaign, { entries: number; images: Map<string, string> }>();

function albumOf(campaign: Campaign): Map<string, string> {
  const { entries = 0, images = new Map<string, string>() } = albums.get(campaign) ?? {};
  for (const image of campaign.entries.slice(entries).flatMap(picturesIn)) images.set(idOfPicture(image), image);
  albums.set(campaign, { entries: campaign.entries.length, images });
  return images;
}

/** Each as a `data:` address; null unless it is now the picture of someone whom the viewer knows. */
export function picturesOf(campaign: Campaign, world: WorldView, ids: readonly string[]): (string | null)[] {
  const worn = new Set(world.everyone().map(({ portrait }) => portrait?.picture));
  const album = albumOf(campaign);
  return ids.map((id) => (worn.has(id) && album.get(id)) || null);
}
