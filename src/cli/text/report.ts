import { count } from "../../basics/words.ts";
import type { FigureChange } from "../../campaign/views/changes.ts";
import type { EventView } from "../../campaign/views/events.ts";
import type { EntryView, JournalView } from "../../campaign/views/journal.ts";
import type { DecisionView } from "../../campaign/views/overview.ts";
import type { PurseView } from "../../campaign/views/purses.ts";
import type { Report } from "../../campaign/views/report.ts";
import { styled } from "../terminal.ts";
import { decisionLines, secretMark } from "./cards.ts";
import { andMore, columns, indented, section } from "./layout.ts";

function eventLines(events: readonly EventView[], more?: number): string[] {
  const told = events.filter(({ kind }) => kind !== "time");
  const width = told.reduce((widest, { date }) => Math.max(widest, date.length), 0);
  const indent = " ".repeat(width + 4);
  const lines = told.flatMap(({ date, text, tone, secret, aside, asideSecret, rolls }) => [
    `  ${styled("dim", date.padEnd(width))}  ${styled(tone, text.replace(/\n/g, `\n${indent}`))}${secretMark(secret)}`,
    ...(aside ? [`${indent}${aside}${secretMark(asideSecret && !secret)}`] : []),
    ...rolls.map((roll) => indent + styled("dim", roll.text) + secretMark(roll.secret)),
  ]);
  return [...lines, ...andMore(more, 'which "menagerie log --all" shows')];
}

function changeLines(changes: readonly FigureChange[]): string[] {
  return columns(
    changes.map(({ about, label, before = "none", after = "none" }) => [about, label, `${before} → ${after}`]),
  );
}

type Shown = Report & { status: string; purse: string; purses: PurseView[]; decisions: DecisionView[] };

export function reportLines(report: Shown): string[] {
  const {
    status,
    purse,
    purses,
    title,
    date,
    events,
    more,
    coins,
    stopped,
    changes = [],
    lost = [],
    lapsed = [],
    ruleChanges = [],
    decisions,
  } = report;
  const standing = [
    stopped ? `Stopped for a decision on ${date}` : `It is ${date}`,
    coins && (coins.startsWith("+") ? `${coins.slice(1)} received` : `${coins.slice(1)} spent`),
    // What was spent may have come from any of them.
    [`the purse holds ${purse}`, ...(coins ? purses : []).map(({ name, text }) => `${name}'s ${text}`)].join(", "),
  ];
  return [
    styled("bold", title),
    ...eventLines(events, more),
    ...section("No longer happens", eventLines(lost)),
    ...section(
      "No longer legal, and left undone",
      lapsed.map(({ entry, title: what, reason }) => `  Entry ${entry}, ${what}: ${reason}`),
    ),
    ...section("What changes", changeLines(changes)),
    ...section(
      "Played again under rules that have changed since; this is what those alone change",
      ruleChanges.flatMap((one) => [`  Entry ${one.entry}, ${one.title}`, ...indented(changeLines(one.changes))]),
    ),
    status === "preview"
      ? "\nThat was a dry run: nothing was changed."
      : `${changes.length > 0 ? "\n" : ""}${standing.filter(Boolean).join("; ")}.`,
    ...(report.unfinished ? [`"menagerie advance on" goes on to ${report.unfinished.date}.`] : []),
    ...decisionLines(decisions),
  ];
}

function entryLines({
  n,
  date,
  title,
  by,
  coins,
  standing,
  lapsed,
  overrule,
  edit,
  events,
  more,
  original = [],
  answered = [],
  changes = [],
  moreChanges,
}: EntryView): string[] {
  const marks = [
    by && `by ${by}`,
    coins,
    standing !== "current" && standing,
    lapsed,
    overrule && !edit && `overruled${overrule.note ? `: ${overrule.note}` : ""}`,
  ];
  const heading = [styled("bold", `${n}. ${title || date}`), title && date, ...marks].filter(Boolean).join(" · ");
  const first = indented(eventLines(original));
  const did = [
    ...answered.map(({ question, answer }) => `  ${question} Answer: ${answer}.`),
    ...changeLines(changes),
    ...(moreChanges ? [`  …and ${count(moreChanges, "more change")}.`] : []),
  ];
  return [heading, ...did, ...eventLines(events, more), ...(first.length > 0 ? ["  At first:", ...first] : [])];
}

export function journalLines({ entries, earlier }: JournalView): string[] {
  if (entries.length === 0) return ['The journal is empty. "menagerie do" lists what can be done.'];
  return [
    ...(earlier ? [styled("dim", "Earlier entries are left out; --all shows them.")] : []),
    ...entries.flatMap(entryLines),
  ];
}
