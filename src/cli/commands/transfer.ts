import { readFileSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import { InputError } from "../../basics/errors.ts";
import { checkImportSize } from "../../basics/limits.ts";
import { count, listed } from "../../basics/words.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import type { ModuleListing } from "../../campaign/contract/ruleset.ts";
import { EXPORTS, fileText } from "../../formats/export-list.ts";
import type { ImportOptions, ImportPreview, SourceFile } from "../../formats/import.ts";
import type { PackRules } from "../../formats/pack.ts";
import { beginCampaign } from "../../host/host.ts";
import type { Imported } from "../../host/open-campaign.ts";
import { reportOf } from "../../host/outcome.ts";
import { DRY_RUN_RULESET, MODULES } from "../../rulesets/list.ts";
import { registry } from "../../rulesets/registry.ts";
import { explained } from "../../storage/disk.ts";
import { createFile } from "../../storage/whole-file.ts";
import { campaignPath, openGivenCampaign } from "../campaign-file.ts";
import { pairs, wholeNumber, withDates } from "../flags.ts";
import { complain, markSaved, print, styled, write } from "../terminal.ts";
import { andMore, columns, firstLines, indented, section } from "../text/layout.ts";

interface ImportFlags extends Pick<ImportOptions, "into" | "headerRow" | "show"> {
  set?: ImportOptions["corrections"];
  dryRun?: boolean;
  column?: Record<string, string>;
  rules?: string;
}

interface ExportFlags {
  as?: string;
  players?: boolean;
  gm?: boolean;
  from?: string;
  to?: string;
  part?: number;
  output?: string;
}

const STANDARD_INPUT = "-";
const ROWS_SHOWN = 40;
const LISTINGS: ModuleListing[] = Object.values(MODULES);

function readFiles(paths: readonly string[]): SourceFile[] {
  let size = 0;
  return paths.map((path) => {
    try {
      size += path === STANDARD_INPUT ? 0 : statSync(path).size;
      checkImportSize(size);
      return path === STANDARD_INPUT
        ? { name: "pasted text", bytes: readFileSync(0) }
        : { name: path, bytes: readFileSync(path) };
    } catch (fault) {
      throw explained(fault, "open", path);
    }
  });
}

function correction(text: string, earlier: ImportFlags["set"] = {}): ImportFlags["set"] {
  const [, name = "", field = "", value = ""] = /^([^=]+):([^:=]+)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? [];
  if (!name) throw new InputError(`"${text}" should be a name, a field and a value, as "Wolf:ac=14".`);
  return { ...earlier, [name]: { ...earlier[name], [field]: value } };
}

function importLines({
  format,
  summary,
  rows,
  problems,
  notes,
  sheet,
  imported,
}: ImportPreview & { imported: boolean }): string[] {
  const shown = rows.slice(0, ROWS_SHOWN).map(({ name, standing, note }) => [name, standing.replace("-", " "), note]);
  const mapping =
    sheet?.columns.flatMap(({ header, sample, slot }, index) =>
      header || sample ? [[header || `Column ${index + 1}`, slot ?? "not used"]] : [],
    ) ?? [];
  const remarks = rows.flatMap(({ name, remarks = [] }) =>
    remarks.flatMap(({ kind, text }) => (kind === "doubt" ? [] : `${name}: ${text}`)),
  );
  const few = (lines: string[]): string[] => firstLines(lines, ROWS_SHOWN, "which --json lists");
  return [
    `${format}: ${summary}`,
    ...section("Read", [...columns(shown), ...andMore(rows.length - ROWS_SHOWN)]),
    ...rows.flatMap(({ name, printed = [] }) =>
      section(
        name,
        printed.map(
          ({ heading, label, text }) =>
            `  ${heading ? styled("bold", heading) : [label, text].filter(Boolean).join(" ")}`,
        ),
      ),
    ),
    ...section("Mended or guessed (correct one with --set NAME:FIELD=VALUE)", few(remarks)),
    ...section("Passed over", few(notes)),
    ...section("Columns (change one with --column HEADER=FIELD)", columns(mapping)),
    ...section("Problems", indented(problems)),
    "",
    imported ? 'Brought in. "menagerie undo" takes it back.' : "Nothing was changed.",
  ];
}

/** For a dry run: by the rules asked for, else by a pack's own. */
function dryRunCampaign(rules: string | undefined, pack: PackRules | undefined): Promise<Campaign> {
  const ruleset = rules ?? pack?.ruleset ?? DRY_RUN_RULESET;
  const { modules } = registry.listing(ruleset);
  return beginCampaign({ ruleset, with: rules ? [] : pack?.modules.filter((id) => !modules.includes(id)) });
}

async function importFiles(
  paths: string[],
  { dryRun, column, set, rules, ...flags }: ImportFlags,
  command: Command,
): Promise<void> {
  const options = { ...flags, columns: column, corrections: set };
  if (rules && !dryRun) throw new InputError("--rules goes with --dry-run. A campaign has its own rules.");
  const files = readFiles(paths);
  let result: Imported;
  if (dryRun && (rules || !campaignPath(command))) {
    const { prepareImport } = await import("../../formats/import.ts");
    result = await prepareImport(files, options, (pack) => dryRunCampaign(rules, pack));
  } else result = await (await openGivenCampaign(command)).import(files, options, !dryRun);

  const { preview, outcome } = result;
  if (preview.rows.length === 0 && preview.problems.length > 0)
    throw new InputError(preview.problems.slice(0, ROWS_SHOWN).join("\n"));
  if (outcome) {
    reportOf(outcome);
    markSaved();
  }
  // Only --json lists them, and text would be made safe for the terminal before it was left out.
  const creatures = command.optsWithGlobals().json ? preview.creatures : [];
  print(command, { ...preview, creatures, imported: outcome !== undefined }, importLines);
}

async function exportFile(
  format: string,
  name: string | undefined,
  { as, players, gm, from, to, part, output }: ExportFlags,
  command: Command,
): Promise<void> {
  if (gm && (players || as)) throw new InputError("Ask for the GM's version or a player's, not both.");
  const audience = gm ? "gm" : players ? "players" : undefined;
  const whole = await (await openGivenCampaign(command)).query("export", { format, name, audience, from, to }, as);
  const { parts = [whole.text] } = whole;
  const text = part === undefined ? whole.text : parts[part - 1];
  if (text === undefined) throw new InputError(`There is no part ${part}: it has ${count(parts.length, "part")}.`);
  const exported = { ...whole, text };
  if (part === undefined && parts.length > 1 && !command.optsWithGlobals().json)
    complain(`This is too long for one chat message. Ask for it with --part, from 1 to ${parts.length}.`);
  if (output === undefined) {
    const isJson = exported.mediaType === EXPORTS.json.mediaType;
    return command.optsWithGlobals().json && !isJson ? print(command, exported, () => []) : write(exported.text);
  }
  await createFile(output, [fileText(exported)]);
  markSaved();
  print(command, { file: output }, ({ file }) => [`Wrote ${file}.`]);
}

export function addTransferCommands(program: Command): void {
  program.commandsGroup("In and out:");
  const importing = program
    .command("import")
    .description("bring in creatures, a spreadsheet or a pack of house rules; the format is recognised")
    .argument("<file...>", `${STANDARD_INPUT} reads standard input`)
    .option("--dry-run", "show what would be read; needs no campaign")
    .option("--rules <ruleset>", "for a dry run with no campaign: the rules to read it by")
    .option("--into <kind>", "what a spreadsheet's rows are, where its header does not tell")
    .option("--column <header=field>", "read a spreadsheet's column as this field; with no field, leave it out", pairs)
    .option("--header-row <n>", "the spreadsheet's row that holds its headers; 0 for none", wholeNumber("--header-row"))
    .option("--show <name>", "print this one's figures as they were read", (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option("--set <name:field=value>", "correct a figure; with no value, take it away", correction)
    .action(importFiles);
  for (const [key, { flag, help }] of LISTINGS.flatMap(({ importFlags = {} }) => Object.entries(importFlags))) {
    const option = new Option(flag, help);
    importing.addOption(option).on(`option:${option.name()}`, (value = true) => importing.setOptionValue(key, value));
  }

  const ofModules = LISTINGS.flatMap(({ name, exports }) => (exports ? `with ${name}, ${listed(exports, "or")}` : []));
  withDates(program.command("export"))
    .description("write a stat block, a sheet, a recap, a spreadsheet or the house rules")
    .argument("<format>", [Object.keys(EXPORTS).join(", "), ...ofModules].join("; "))
    .argument("[name]", "the animal")
    .option("--as <handler>", "that player's version")
    .option("--players", "the version without secrets; the default for a recap")
    .option("--gm", "the version with secrets")
    .option("--part <n>", "of a recap: this one of the parts that each fit a chat message", wholeNumber("--part"))
    .option("-o, --output <file>", "write to a new file instead of printing")
    .action(exportFile);
}
