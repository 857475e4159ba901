import type { Command as Program } from "commander";
import { InputError, Refusal } from "../basics/errors.ts";
import type { Command, Submission } from "../campaign/contract/commands.ts";
import type { Outcome } from "../campaign/submit.ts";
import { freshSeed } from "../dice/random.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import { reportOf } from "../host/outcome.ts";
import { markSaved, print } from "./terminal.ts";
import { reportLines } from "./text/report.ts";

export interface PlayFlags {
  dice?: string;
  seed?: string;
  ask?: boolean;
  overrule?: string;
  dryRun?: boolean;
  /** The handler whose player gives the command. */
  as?: string;
}

export function withPlayOptions(command: Program, diceHelp: string = "the faces of real dice, in order"): Program {
  return command
    .option("--dice <faces>", `${diceHelp}: ? rolls one, a last ... rolls the rest, =17 is a roll's total`)
    .option("--seed <n>", "make the rolls repeatable")
    .option("--ask", "prompt for each die")
    .option("--overrule <note>", "carry it out even if the rules refuse")
    .option("--dry-run", "show what would change, and change nothing");
}

async function submitAsking(campaign: OpenCampaign, submission: Submission, as?: string): Promise<Outcome> {
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new InputError("--ask needs a terminal. Give the faces with --dice.");
  const { askForDie } = await import("./ask-for-die.ts");
  const faces = submission.dice ? [submission.dice as string] : [];
  for (let asked = false; ; ) {
    const outcome = await campaign.submit({ ...submission, dice: faces.join(",") }, as);
    if (outcome.status === "needs-die") {
      asked = true;
      faces.push(await askForDie(outcome));
    } else if (asked && outcome.status === "invalid" && outcome.field === "dice") {
      process.stderr.write(`${outcome.message}\n`);
      faces.pop();
      asked = false;
    } else return outcome;
  }
}

/** Plays a command and prints its digest, with whatever now waits for a decision. */
export async function submitAndReport(
  program: Program,
  campaign: OpenCampaign,
  command: Command,
  options: PlayFlags,
): Promise<void> {
  const { dice, seed, ask, overrule, dryRun, as } = options;
  if (overrule?.trim() === "") throw new InputError("--overrule needs a note, which the journal keeps.");
  const submission = { command, dice, seed, ask, overrule, preview: dryRun, id: freshSeed() };
  const outcome = await (ask ? submitAsking(campaign, submission, as) : campaign.submit(submission, as));
  if (outcome.status === "refused")
    throw new Refusal([`${outcome.reasons.join("\n")}\nTo do it all the same, add --overrule "your reason".`]);
  const report = reportOf(outcome);
  if (outcome.status === "done") markSaved();
  const { decisions, date, purseText, purses } = await campaign.query("overview", {}, as);
  print(
    program,
    {
      status: outcome.status,
      ...report,
      date: report.date || date,
      purse: purseText,
      purses,
      decisions: dryRun ? [] : decisions,
    },
    reportLines,
  );
}
