import { addTo } from "../../basics/grouping.ts";
import { inUnit, number } from "../../basics/words.ts";
import type { Burden } from "../../campaign/contract/gear.ts";
import type { Block } from "../../campaign/contract/sheet.ts";
import type { Source } from "../../campaign/queries.ts";
import { dayOf } from "../../campaign/state/time.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import { shownEvents } from "../../campaign/views/events.ts";
import { isWanted } from "../../campaign/views/journal.ts";
import { coinsText, postingsOf } from "../../campaign/views/ledger.ts";
import type { SheetView } from "../../campaign/views/sheet.ts";
import { coinsIn } from "../../campaign/views/totals.ts";
import { escaped } from "../markup.ts";

const SECRET = " (GM only)";

type Marked = { public?: unknown };
type Part = string | number | undefined | false;

function words(...parts: Part[]): string {
  return escaped(parts.filter((part) => part !== undefined && part !== false && part !== "").join(" · "));
}

function mark(part: Marked): string {
  return part.public === false ? SECRET : "";
}

function bullets<Item extends Marked>(
  items: readonly Item[],
  partsOf: (item: Item) => [label: string, ...Part[]],
): string {
  const bullet = (item: Item): string => {
    const [label, ...parts] = partsOf(item);
    const rest = words(...parts);
    return `- **${escaped(label)}**${rest && `: ${rest}`}${mark(item)}`;
  };
  return items.map(bullet).join("\n");
}

function blockText(block: Block): string {
  switch (block.type) {
    case "text":
      return block.text.split(/\n+/).map(escaped).join("\n\n");
    case "stats":
      return bullets(block.items, ({ label, value, note }) => [label, value, note]);
    case "tracks":
      return bullets(block.items, ({ label, filled, of }) => [label, `${number(filled)} of ${number(of)}`]);
    case "chips":
      return words(...block.items.map((chip) => chip.label + mark(chip)), block.caption);
    case "tree":
      return bullets(block.items, ({ label, state, note }) => [label, state, note]);
    case "group":
      return bullets(block.items, ({ name, kind, badge }) => [name, kind, badge]);
    case "road":
      return block.days.map(({ date, label, note, alarm }) => `- ${words(date, label, note, alarm)}`).join("\n");
    case "loads":
      return bullets(
        block.items.flatMap(({ rows, cart }): (Marked & Burden)[] => [...rows, ...(cart?.rows ?? [])]),
        ({ label, weight }) => [label, inUnit(weight, block.unit)],
      );
    case "lanes":
      return bullets(block.items, ({ name, at, note }) => [name, `${number(at)} ${block.unit}`, note]);
    case "forecast":
      return `**${escaped(block.figure)}** ${words(block.title, block.caption)}`;
    case "table": {
      const row = (cells: readonly (string | number)[]): string =>
        `| ${cells.map((cell) => words(cell)).join(" | ")} |`;
      const rows = block.items.map((item) => row(item.cells.map((cell, index) => (index ? cell : cell + mark(item)))));
      return [row(block.columns), `|${" --- |".repeat(block.columns.length)}`, ...rows].join("\n");
    }
    case "rolls":
      return bullets(block.items, ({ name, detail, note }) => [name, detail, note]);
    case "buttons":
      return "";
  }
}

function cardText({ title, subtitle, secret, blocks }: CardView): string[] {
  const texts = blocks.flatMap((block) => {
    const text = blockText(block);
    return text ? [block.public === false ? `*GM only:*\n\n${text}` : text] : [];
  });
  return texts.length > 0 ? [`## ${escaped(title)}${secret ? SECRET : ""}`, words(subtitle), ...texts] : [];
}

export function sheetMarkdown({ name, kind, badge, line, owner, conditions = [], cards }: SheetView): string {
  const paragraphs = [
    `# ${escaped(name)}`,
    words(kind, badge, owner && `Owner: ${owner}`, ...conditions),
    words(line),
    ...cards.flatMap(cardText),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

/** What happened on some days, in the Markdown that chat programs share: bold and bullets, and no mention that pings. */
export function recap(
  { campaign, world }: Source,
  { about, from = 0, to = world.today }: { about?: string; from?: number; to?: number },
): string {
  const chat = (text: string): string =>
    text
      .replace(/\s+/g, " ")
      .replace(/[\\`*_[\]|~<>#]/g, "\\$&")
      .replaceAll("@", "@\u200b");
  const days = new Map<number, string[]>();
  for (const event of campaign.steps.flatMap((step) => step.events)) {
    if (event.kind === "time" || !isWanted(event, { about, from, to })) continue;
    for (const { text, secret, aside, asideSecret } of shownEvents([event], world))
      addTo(
        days,
        dayOf(event.at),
        `- ${chat(text)}${aside ? ` ${chat(aside)}` : ""}${secret || asideSecret ? SECRET : ""}`,
      );
  }
  const last = Math.min(to, world.today);
  const span = from >= last ? world.dayText(from) : `${world.dayText(from)} to ${world.dayText(last)}`;
  const coins = coinsText(coinsIn(postingsOf(campaign.steps, world, { animal: about, from, to })), world);
  const paragraphs = [
    `**${chat(world.draft.single("name"))}: ${chat(span)}**`,
    ...[...days]
      .sort(([a], [b]) => a - b)
      .map(([day, lines]) => [`**${chat(world.dayText(day))}**`, ...lines].join("\n")),
    days.size === 0 && "Nothing of note happened.",
    coins && `The purse over these days: ${coins}.`,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
