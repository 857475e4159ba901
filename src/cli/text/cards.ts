import { number, percent } from "../../basics/words.ts";
import { type Block, type Button, type Track, usualMode } from "../../campaign/contract/sheet.ts";
import type { CardView } from "../../campaign/views/cards.ts";
import type { DecisionView } from "../../campaign/views/overview.ts";
import { styled } from "../terminal.ts";
import { andMore, bar, columns, commandLine, indented, section } from "./layout.ts";
import { loadLines } from "./loads.ts";
import { roadLines } from "./road.ts";

const MOST_PIPS = 16;
const MOST_DECISIONS = 10;
const BAR_WIDTH = 24;
const TREE_MARKS = { known: "✓", learning: "…", open: "·", locked: " ", never: "✗" } as const;

export const secretMark = (secret: boolean | undefined): string => (secret ? " (GM only)" : "");
const marked = (text: string, part: { public?: unknown }): string => text + secretMark(part.public === false);

function trackText({ filled, of }: Track): string {
  const pips = Math.max(0, Math.min(Math.floor(filled), of));
  const drawn =
    of <= MOST_PIPS && Number.isInteger(of)
      ? "●".repeat(pips) + "○".repeat(of - pips)
      : bar(filled / of, MOST_PIPS).padEnd(MOST_PIPS, "·");
  return `${drawn}  ${number(filled)} of ${number(of)}`;
}

export function buttonLines(buttons: readonly Button[]): string[] {
  const label = ({ label: text, mode, chance }: Button): string =>
    `→ ${text}${mode ? `, ${mode.toLowerCase()}` : ""}${chance ? ` (${percent(chance.value)})` : ""}`;
  return columns(buttons.map((button) => [label(button), commandLine(button)])).map((line) => styled("dim", line));
}

/** A roll's other modes differ from its usual one by a flag, and would treble the list. */
function inOneMode(buttons: readonly Button[]): Button[] {
  const usual = usualMode(buttons);
  return buttons.filter(({ mode }) => mode === undefined || mode === usual);
}

function blockLines(block: Block): string[] {
  switch (block.type) {
    case "text":
      return marked(block.text, block)
        .split("\n")
        .map((line) => `  ${styled(block.tone, line)}`);
    case "stats":
      return columns(
        block.items.map((item) => [item.label, marked(`${item.value}${item.note ? `  (${item.note})` : ""} `, item)]),
      );
    case "tracks":
      return columns(block.items.map((item) => [item.label, marked(trackText(item), item)]));
    case "chips":
      return [`  ${block.caption ? `${block.caption}: ` : ""}${block.items.map(({ label }) => label).join(" · ")}`];
    case "tree":
      return columns(block.items.map(({ state, label, note }) => [TREE_MARKS[state], label, note]));
    case "group":
      return [`  ${block.items.map(({ name, badge }) => (badge ? `${name} (${badge})` : name)).join(", ")}`];
    case "lanes":
      return columns(
        block.items.map(({ name, at, note }) => {
          const place = Math.round(Math.min(1, Math.max(0, at / (block.length || 1))) * BAR_WIDTH);
          return [name, `${"─".repeat(place)}●${"·".repeat(BAR_WIDTH - place)}`, `${number(at)} ${block.unit}`, note];
        }),
      );
    case "forecast":
      return [
        `  ${styled("bold", block.figure)} ${block.title}${block.caption ? `; ${block.caption}` : ""}`,
        ...forecastTable(block.bars),
      ];
    case "table":
      return columns(
        block.items.map(({ cells }) => cells),
        block.columns,
      );
    case "rolls":
      return block.items.flatMap(({ name, detail, note, items }) => [
        `  ${styled("bold", name)} ${[detail, note].filter(Boolean).join("; ")}`,
        ...indented(buttonLines(inOneMode(items))),
      ]);
    case "road":
      return roadLines(block, buttonLines);
    case "loads":
      return loadLines(block);
    case "buttons":
      return block.scores
        ? buttonLines(block.items.map((one) => ({ ...one, label: `${one.label} ${one.note ?? ""}`.trim() })))
        : buttonLines(block.items);
  }
}

function forecastTable(bars: (Block & { type: "forecast" })["bars"]): string[] {
  if (!bars) return [];
  const { labels, series } = bars;
  const sums = labels.map((_, index) => series.reduce((sum, { chances }) => sum + (chances[index] ?? 0), 0));
  const tallest = Math.max(...sums);
  const rows = labels.map((label, index) => [
    label,
    ...series.map(({ chances }) => (chances[index] ? percent(chances[index]) : "")),
    bar((sums[index] ?? 0) / tallest, BAR_WIDTH),
  ]);
  return columns(rows, ["", ...series.map(({ label }) => label), ""]);
}

export function cardLines(cards: readonly CardView[]): string[] {
  return cards.flatMap(({ title, subtitle, secret, blocks }) =>
    section(`${title}${subtitle ? `: ${subtitle}` : ""}${secretMark(secret)}`, blocks.flatMap(blockLines)),
  );
}

export function decisionLines(decisions: readonly DecisionView[]): string[] {
  const lines = decisions
    .slice(0, MOST_DECISIONS)
    .flatMap(({ question, choices }) => [`  ${styled("warn", question)}`, ...indented(buttonLines(choices))]);
  return section("Waiting for a decision", [...lines, ...andMore(decisions.length - MOST_DECISIONS)]);
}
