import { InputError } from "../../basics/errors.ts";
import { count, number } from "../../basics/words.ts";
import type { Block } from "../../campaign/contract/sheet.ts";
import type { Source } from "../../campaign/queries.ts";
import { type Animal, PARTY } from "../../campaign/state/records.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import { sheetOf } from "../../campaign/views/sheet.ts";
import { figureStat } from "../../campaign/views/top.ts";
import { healthWording } from "../health.ts";
import { type PortraitView, picturesOf, portraitsOf } from "../portraits/showing.ts";
import { type StoryLine, storyOf } from "./timeline.ts";

/** A paragraph, if it has no label. */
export interface Fact {
  label?: string;
  text: string;
}

/** An animal's card to share and to keep: what players may see of it, as plain text with nothing to press. */
export interface Keepsake extends Pick<PortraitView, "name" | "icon" | "colour"> {
  /** Its picture, as a `data:` address. */
  image?: string;
  /** "Wolf · Kestrel's · one ear, hates boats". */
  caption: string;
  /** "With Kestrel for 2 years", and how it left. */
  remarks: string[];
  /** Health, defence, speed and age. */
  figures: Required<Fact>[];
  rolls: Fact[];
  /** What it has learned. */
  knows: string[];
  sections: { title: string; facts: Fact[] }[];
  /** Newest first. */
  story: StoryLine[];
  /** "The Salt Marsh · 3 Ches 1494". */
  dateline: string;
  credits: string[];
}

const joined = (...parts: (string | number | undefined | false)[]): string =>
  parts.filter((part) => part || part === 0).join(" · ");

function factsIn(block: Block): Fact[] {
  switch (block.type) {
    case "text":
      return [{ text: block.text }];
    case "stats":
      return block.items.map(({ label, value, note }) => ({ label, text: joined(value, note) }));
    case "tracks":
      return block.items.map(({ label, filled, of }) => ({ label, text: `${number(filled)} of ${number(of)}` }));
    case "chips":
      return [{ text: joined(block.caption, ...block.items.map(({ label }) => label)) }];
    case "tree":
      return block.items.flatMap(({ label, state, note }) => (state === "known" ? { label, text: note ?? "" } : []));
    case "table":
      return block.items.map(({ cells: [label, ...cells] }) => ({ label: String(label), text: joined(...cells) }));
    case "rolls":
      return block.items.map(({ name, detail, note }) => ({ label: name, text: joined(detail, note) }));
    case "buttons":
      return block.scores ? [{ text: joined(...block.items.map(({ label, note = "" }) => `${label} ${note}`)) }] : [];
    default:
      return [];
  }
}

/** Not the top, which is of the moment, nor what only leads up to a button or a forecast. */
function isLasting({ top, blocks }: CardView): boolean {
  const onlyPrompts = blocks.every(({ type }) => type === "text" || type === "chips" || type === "buttons");
  const prompts = blocks.some((block) => block.type === "buttons" && !block.scores);
  return !top && !(onlyPrompts && prompts) && !blocks.some(({ type }) => type === "forecast");
}

export function keepsakeOf({ campaign, world: own }: Source, animal: Animal): Keepsake {
  if (animal.hidden)
    throw new InputError(`${animal.name} is hidden from the players. Reveal it before you share its card.`, "name");
  const world = own.asAnyPlayer();
  const { name, kind, looks, owner, health, age, cards } = sheetOf(animal, world);
  const { together, epitaph, lines } = storyOf({ campaign, world }, animal, Number.POSITIVE_INFINITY);
  const { icon, colour, picture = "" } = portraitsOf(world).find((one) => one.name === name) as PortraitView;
  const { modules, catalogs } = world.ruleset;
  const blocks = cards.flatMap((card) => card.blocks);
  const stats = [
    ...(health ? [{ label: healthWording(world.ruleset).label, value: health.maximum }] : []),
    ...figureStat(animal, "defence", world),
    ...figureStat(animal, "speed", world),
    ...(age ? [{ label: "Age", value: count(age, "year") }] : []),
  ];
  const sections = cards.filter(isLasting).map(({ title, blocks: own }) => ({
    title,
    facts: own.flatMap(factsIn).filter(({ text }) => text !== `${epitaph}.`),
  }));
  return {
    name,
    icon,
    colour,
    image: picturesOf(campaign, world, [picture])[0] ?? undefined,
    caption: joined(kind, owner && (owner === PARTY ? "the party's" : `${owner}'s`), looks),
    remarks: [together, epitaph].flatMap((remark) => remark ?? []),
    figures: stats.map(({ label, value }) => ({ label, text: String(value) })),
    rolls: blocks.filter(({ type }) => type === "rolls").flatMap(factsIn),
    knows: blocks.flatMap((block) => (block.type === "tree" ? factsIn(block).map(({ label = "" }) => label) : [])),
    sections: sections.filter(({ facts }) => facts.length > 0),
    story: lines.map(({ changeable: _, ...line }) => line),
    dateline: joined(world.draft.single("name"), world.dayText(world.today)),
    credits: [...modules, ...catalogs.map(({ definition }) => definition)].flatMap(({ credit }) => credit ?? []),
  };
}
