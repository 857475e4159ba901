import type { Command } from "commander";
import { LIMITS } from "../../basics/limits.ts";
import { matching } from "../../basics/search.ts";
import { fold } from "../../basics/words.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import type { LedgerOptions } from "../../campaign/views/ledger-view.ts";
import { beginCampaign } from "../../host/host.ts";
import { type QueryArgs, type QueryName, type QueryResult, runQuery } from "../../host/queries.ts";
import { openGivenCampaign } from "../campaign-file.ts";
import { wholeNumber, withDates } from "../flags.ts";
import { print, write } from "../terminal.ts";
import { agendaLines, campaignLines, catalogLines, rulesLines, sceneLines, sheetLines } from "../text/campaign.ts";
import { cardLines } from "../text/cards.ts";
import { ledgerLines } from "../text/ledger.ts";
import { monthLines } from "../text/month.ts";
import { journalLines } from "../text/report.ts";
import { storyLines } from "../text/story.ts";

interface ViewOptions {
  as?: string;
  rules?: string;
  json?: boolean;
}

type Viewer = <Name extends QueryName>(name: Name, args: QueryArgs<Name>) => Promise<QueryResult<Name>>;

const ENTRIES_SHOWN = 20;

/** The campaign for the viewer named by --as; with --rules, that ruleset with no campaign. */
async function viewerFor(command: Command): Promise<Viewer> {
  const { as, rules } = command.opts<ViewOptions>();
  const campaign: Campaign = rules
    ? await beginCampaign({ ruleset: rules })
    : await (await openGivenCampaign(command)).current();
  return (name, args) => runQuery(campaign, name, args, as);
}

async function show(name: string | undefined, _: ViewOptions, command: Command): Promise<void> {
  const view = await viewerFor(command);
  if (name !== undefined) print(command, await view("sheet", { name }), sheetLines);
  else print(command, { ...(await view("overview", {})), ...(await view("roster", {})) }, campaignLines);
}

async function log(
  about: string | undefined,
  { last, all, from, to }: { last?: number; all?: boolean; from?: string; to?: string },
  command: Command,
): Promise<void> {
  const whole = all || command.optsWithGlobals<ViewOptions>().json;
  const filter = {
    about,
    from,
    to,
    last: last ?? (whole || from || to ? undefined : ENTRIES_SHOWN),
    mostEvents: whole ? Number.MAX_SAFE_INTEGER : undefined,
  };
  print(command, await (await viewerFor(command))("journal", filter), journalLines);
}

async function ledger({ csv, ...filter }: LedgerOptions & { csv?: boolean }, command: Command): Promise<void> {
  const view = await viewerFor(command);
  const { animal: name, payer, from, to } = filter;
  const narrowed = Boolean(name || payer || from || to);
  if (csv) write((await view("export", { format: "ledger", name, payer, from, to })).text);
  else print(command, await view("ledger", filter), (shown) => ledgerLines(shown, narrowed));
}

async function list(id: string | undefined, words: string[], _: ViewOptions, command: Command): Promise<void> {
  const view = await viewerFor(command);
  if (id === undefined) {
    const { catalogs } = await view("rules", {});
    return print(command, { catalogs }, (all) => all.catalogs.map((one) => `${one.id}: ${one.label} (${one.size})`));
  }
  const rows = await view("catalog", { id });
  const entries = matching(rows, words.join(" "), ({ name, note = "" }) => `${name} ${note}`);
  print(command, { entries }, catalogLines);
}

export function addReadCommands(program: Command): void {
  program.commandsGroup("Looking:");
  const reading = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option("--as <handler>", "that player's view, without the GM's secrets");
  const orRuleset = (command: Command): Command =>
    command.option("--rules <ruleset>", "a ruleset as it comes, with no campaign");

  reading("show", "the campaign, or one animal's or handler's sheet").argument("[name]").action(show);

  withDates(reading("log", "the journal"))
    .argument("[name]", "only what concerns this animal or handler")
    .option("--last <n>", `only the last entries (default ${ENTRIES_SHOWN}; with --json, all)`, wholeNumber("--last"))
    .option("--all", "every entry and every event")
    .action(log);

  reading("story", "an animal's life: its milestones, and the moments written for it")
    .argument("[name]", "left out, every animal's")
    .option("--last <n>", "only the last so many", wholeNumber("--last"))
    .action(async (name: string | undefined, { last }: { last?: number }, command: Command) =>
      print(command, await (await viewerFor(command))("story", { name, last }), storyLines),
    );

  withDates(reading("ledger", "every coin and ration, with totals by animal and by payer"))
    .option("--csv", "for a spreadsheet")
    .option("--animal <name>", "only this animal's lines")
    .option("--payer <name>", "only what went through this handler's purse, or the \"party\"'s")
    .action(ledger);

  reading("month", "a month, with what happened and what is due")
    .argument("[date...]", 'any date in it, such as "Ches 1492"; left out, today')
    .action(async (date: string[], _: ViewOptions, command: Command) =>
      print(command, await (await viewerFor(command))("month", { day: date.join(" ") || undefined }), monthLines),
    );

  reading("agenda", "what is coming").action(async (_: ViewOptions, command: Command) =>
    print(command, { agenda: await (await viewerFor(command))("agenda", {}) }, agendaLines),
  );

  reading("table", "the scene: each animal's health, defence and likeliest roll, and what is due")
    .option("--find <words>", "only the animals whose name, kind or owner has these words")
    .option("--all", "every row, and not only the first")
    .action(async ({ find, all }: { find?: string; all?: boolean }, command: Command) => {
      const filter = { find, most: all ? LIMITS.animals : undefined };
      print(command, await (await viewerFor(command))("scene", filter), sceneLines);
    });

  orRuleset(reading("page", 'one of the ruleset\'s own pages, which "show" lists'))
    .argument("<id>")
    .action(async (id: string, _: ViewOptions, command: Command) =>
      print(command, await (await viewerFor(command))("page", { id: fold(id) }), ({ cards }) =>
        cardLines(cards).slice(1),
      ),
    );

  orRuleset(reading("rules", "the rules and their tables, with our rulings")).action(
    async (_: ViewOptions, command: Command) =>
      print(command, await (await viewerFor(command))("rules", {}), rulesLines),
  );

  orRuleset(reading("list", "search a table of creatures, breeds, tricks or places"))
    .argument("[kind]", "left out, the kinds are listed")
    .argument("[words...]", "only entries that mention all of these")
    .action(list);
}
