import type { FileKind } from "../campaign/contract/formats.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";

export interface ExportFormat extends FileKind {
  /** `animal`: it is of one animal. `days`: it covers a range of days, and may be narrowed to one animal. */
  needs: "animal" | "days" | "nothing";
  /** Whose version it is unless the other is asked for. `gm-only` has no players' version, and `players-only` no other. */
  audience: "gm" | "players" | "gm-only" | "players-only";
}

const MARKDOWN = { extension: "md", mediaType: "text/markdown", audience: "gm" } as const;
const JSON_FILE = { extension: "json", mediaType: "application/json", audience: "gm" } as const;
const CSV = { extension: "csv", mediaType: "text/csv", audience: "gm" } as const;

/** Those of every ruleset, by id. This file loads nothing, so a menu can list the formats without their writers. */
export const EXPORTS = {
  markdown: { label: "Markdown sheet", summary: "An animal's whole sheet as a note.", ...MARKDOWN, needs: "animal" },
  json: { label: "Data file", summary: "An animal's sheet for other programs.", ...JSON_FILE, needs: "animal" },
  card: {
    label: "Card to keep",
    summary: "One web page with its picture, figures and story, as players see them.",
    extension: "html",
    mediaType: "text/html",
    needs: "animal",
    audience: "players-only",
  },
  recap: {
    label: "Recap",
    summary: "What happened, to paste into a chat.",
    ...MARKDOWN,
    needs: "days",
    audience: "players",
  },
  ledger: { label: "Ledger", summary: "Every coin and ration, for a spreadsheet.", ...CSV, needs: "days" },
  roster: { label: "Roster", summary: "Every animal, for a spreadsheet.", ...CSV, needs: "nothing" },
  pack: {
    label: "House rules",
    summary: "Rulings and house entries, to load into another campaign.",
    extension: "yaml",
    mediaType: "application/yaml",
    needs: "nothing",
    audience: "gm-only",
  },
} satisfies Record<string, ExportFormat>;

export type ExportId = keyof typeof EXPORTS;

/** The formats open to the GM, or to a player: the modules' own, and then those of every ruleset. */
export function exportsFor({ modules }: Ruleset, isPlayer: boolean = false): (ExportFormat & { id: string })[] {
  const own = modules
    .flatMap(({ formats }) => Object.entries(formats?.writers ?? {}))
    .map(([id, { write: _, ...kind }]) => ({ id, ...kind, needs: "animal", audience: "gm" }) as const);
  const shared = Object.entries(EXPORTS).map(([id, format]) => ({ id, ...format }));
  return [...own, ...shared].filter(({ audience }) => !(isPlayer && audience === "gm-only"));
}

/** What goes into a file. Excel reads a CSV as UTF-8 only if it begins with a byte order mark. */
export function fileText({ mediaType, text }: { mediaType: string; text: string }): string {
  return mediaType === CSV.mediaType ? `\ufeff${text}` : text;
}
