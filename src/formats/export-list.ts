export interface ExportFormat {
  label: string;
  summary: string;
  extension: string;
  mediaType: string;
  /** `animal`: it is of one animal. `days`: it covers a range of days, and may be narrowed to one animal. */
  needs: "animal" | "days" | "nothing";
  /** Absent when every ruleset has it. */
  rulesets?: readonly string[];
  /** Whose version it is unless the other is asked for. `gm-only` has no players' version. */
  audience: "gm" | "players" | "gm-only";
}

const MARKDOWN = { extension: "md", mediaType: "text/markdown", audience: "gm" } as const;
const JSON_FILE = { extension: "json", mediaType: "application/json", audience: "gm" } as const;
const CSV = { extension: "csv", mediaType: "text/csv", audience: "gm" } as const;
const COMPANION = { needs: "animal", rulesets: ["valenor"] } as const;

/** By id. This file imports nothing, so a menu can list the formats without loading their writers. */
export const EXPORTS = {
  foundry: {
    label: "Foundry VTT actor",
    summary: "A dnd5e NPC with its tricks' bonuses applied.",
    ...JSON_FILE,
    ...COMPANION,
  },
  statblock: { label: "Fantasy Statblocks note", summary: "A stat block for Obsidian.", ...MARKDOWN, ...COMPANION },
  homebrewery: { label: "Homebrewery", summary: "A monster block for a brew.", ...MARKDOWN, ...COMPANION },
  markdown: { label: "Markdown sheet", summary: "An animal's whole sheet as a note.", ...MARKDOWN, needs: "animal" },
  json: { label: "Data file", summary: "An animal's sheet for other programs.", ...JSON_FILE, needs: "animal" },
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

/** The formats open to the GM, or to a player, of a campaign under this ruleset. */
export function exportsFor(ruleset: string, isPlayer: boolean = false): (ExportFormat & { id: ExportId })[] {
  return (Object.entries(EXPORTS) as [ExportId, ExportFormat][])
    .map(([id, format]) => ({ id, ...format }))
    .filter(({ rulesets, audience }) => (rulesets?.includes(ruleset) ?? true) && !(isPlayer && audience === "gm-only"));
}
