import { basename, extname } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../basics/errors.ts";
import { capitalised } from "../../basics/words.ts";
import { doing, doneAt } from "../../campaign/contract/commands.ts";
import { actionNamed } from "../../campaign/play/calls.ts";
import { beginCampaign } from "../../host/host.ts";
import { MODULES, RULESET_IDS } from "../../rulesets/list.ts";
import { registry } from "../../rulesets/registry.ts";
import { createCampaignFile } from "../../storage/file-store.ts";
import { campaignPath, openGivenCampaign } from "../campaign-file.ts";
import { asksForHelp, entryNumber, pairs, readFlags, wholeNumber, withLaterFlags } from "../flags.ts";
import { withPictureRead } from "../pictures.ts";
import { type PlayFlags, submitAndReport, withPlayOptions } from "../submitting.ts";
import { markSaved, print } from "../terminal.ts";
import { actionLines, rulingLines } from "../text/campaign.ts";

const OPTIONAL = Object.entries(MODULES).flatMap(([id, listing]) => ("optional" in listing ? id : []));

type DoOptions = PlayFlags & { on?: string; before?: number; queue?: boolean };
type FixOptions = PlayFlags & {
  die?: Record<string, string>;
  set?: Record<string, string>;
  strike?: boolean;
  missing?: string;
};

async function createCampaign(
  file: string,
  options: { rules: string; with?: string; name?: string; example?: boolean },
  command: Command,
): Promise<void> {
  const { rules, example } = options;
  const fromFile = capitalised(basename(file, extname(file)).replace(/[-_]+/g, " "));
  const campaign = await beginCampaign({
    ruleset: rules,
    with: options.with?.split(",").filter((id) => id.trim()),
    example,
    name: options.name ?? (example ? undefined : fromFile),
  });
  await createCampaignFile(file, campaign);
  const { header } = campaign;
  markSaved();
  print(command, { file, name: header.name, ruleset: header.ruleset }, (made) => [
    `Made ${made.name} (${registry.listing(made.ruleset).name}) in ${made.file}.`,
    `Open it in the app with "menagerie ${made.file}", or see what can be done with "menagerie -c ${made.file} do".`,
  ]);
}

async function doAction(_: string | undefined, { all }: { all?: boolean }, command: Command): Promise<void> {
  const [given, ...args] = command.args;
  if (given === undefined || given.startsWith("-")) {
    if (asksForHelp(command.args) && !campaignPath(command)) command.help();
    if (given && !asksForHelp(command.args))
      throw new InputError(`Name the action before ${given}. "menagerie do" lists them.`);
    const campaign = await openGivenCampaign(command);
    const actions = (await campaign.query("actions", {})).filter(({ offered }) => offered || all);
    const { decisions } = await campaign.query("overview", {});
    return print(command, { actions, decisions }, actionLines);
  }

  const campaign = await openGivenCampaign(command);
  const [name, { summary, fields }] = actionNamed((await campaign.current()).ruleset.actions, given);
  const { input, options } = readFlags<DoOptions>({ usage: `do ${name}`, summary, fields }, args, (flags) =>
    withPlayOptions(flags)
      .option("--on <date>", "insert it on an earlier day: its date as it is shown, or its number")
      .option("--before <n>", "insert it just before this entry of the log", entryNumber)
      .option("--as <handler>", "as that player, who may run their own animals")
      .option("--queue", "if the animal is busy, do it when its projects end"),
  );
  const action = { ...doing(name, await withPictureRead(input)), queued: options.queue };
  await submitAndReport(command, campaign, doneAt({ day: options.on, before: options.before }, action), options);
}

async function fix(
  entry: number,
  { dice, die, set, strike, missing, ...options }: FixOptions,
  command: Command,
): Promise<void> {
  const faces =
    die && Object.fromEntries(Object.entries(die).map(([position, face]) => [position, wholeNumber("A face")(face)]));
  const correction = { type: "fix", entry, dice, faces, input: await withPictureRead(set), strike } as const;
  await submitAndReport(command, await openGivenCampaign(command), correction, { ...options, dice: missing });
}

async function rule(
  name: string | undefined,
  value: string | undefined,
  options: PlayFlags,
  command: Command,
): Promise<void> {
  const campaign = await openGivenCampaign(command);
  if (name !== undefined) return submitAndReport(command, campaign, doing("rule", { name, value }), options);
  print(command, { rulings: (await campaign.query("rules", {})).rulings }, rulingLines);
}

export function addPlayCommands(program: Command): void {
  program.commandsGroup("Playing:");
  program
    .command("new")
    .description("make a campaign file; it never overwrites one")
    .argument("<file>")
    .requiredOption("--rules <ruleset>", RULESET_IDS.join(", "))
    .option("--with <modules>", `further rules, with commas between: ${OPTIONAL.join(", ")}`)
    .option("--name <text>", "its name; by default, the file's")
    .option("--example", "start from the ruleset's example campaign")
    .action(createCampaign);

  withLaterFlags(program.command("do"))
    .description('do an action, or list what can be done now; "do ACTION --help" shows its flags')
    .argument("[action]")
    .option("--all", "list every action, offered now or not")
    .action(doAction);

  withPlayOptions(program.command("advance"))
    .description("let time pass, stopping where a decision comes up")
    .argument(
      "<span...>",
      'such as 8h, 5d, 2w (7 days each), 2mo or 1y; a date; "next" for the next thing due; "on" for the rest of an advance that stopped',
    )
    .option("--through", "take each decision's default instead of stopping")
    .action(async (span: string[], options: PlayFlags & { through?: boolean }, command: Command) =>
      submitAndReport(
        command,
        await openGivenCampaign(command),
        { type: "advance", span: span.join(" "), through: options.through },
        options,
      ),
    );

  for (const [type, description] of [
    ["undo", "take back the last entry"],
    ["redo", "bring back what was undone"],
  ] as const)
    program
      .command(type)
      .description(description)
      .option("--as <handler>", "as that player, who may undo only their own last action")
      .action(async (options: PlayFlags, command: Command) =>
        submitAndReport(command, await openGivenCampaign(command), { type }, options),
      );

  withPlayOptions(program.command("fix"), "all of the entry's dice, anew")
    .description("correct an earlier entry; what depends on it follows, with the dice it had")
    .argument("<n>", "the entry's number in the log", entryNumber)
    .option("--die <position=face>", "change one of its dice, counting from 1", pairs)
    .option("--set <input=value>", "change one of its inputs; for an advance, span", pairs)
    .option("--strike", "strike it out; fix it again, with no flags, to restore it")
    .option("--missing <faces>", "faces for dice that later entries now need; the rest are rolled")
    .action(fix);

  program
    .command("rule")
    .description("change a ruling or a price from now on, or list them")
    .argument("[name]")
    .argument("[value]")
    .option("--dry-run", "show how the odds would change, and change nothing")
    .action(rule);
}
