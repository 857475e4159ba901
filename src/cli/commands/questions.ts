import type { Command } from "commander";
import { InputError, Refusal } from "../../basics/errors.ts";
import { loadingAsNeeded, loadSparingly } from "../../basics/on-demand.ts";
import { didYouMean, listed, slug } from "../../basics/words.ts";
import type { AskingOptions } from "../../campaign/ask.ts";
import type { Questions } from "../../campaign/contract/module.ts";
import { type Answer, adoption, VERBS, type Verb } from "../../campaign/contract/question.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import { worldOf } from "../../campaign/views/viewer.ts";
import { RULESET_IDS } from "../../rulesets/list.ts";
import { registry } from "../../rulesets/registry.ts";
import { openGivenCampaign } from "../campaign-file.ts";
import { asksForHelp, pairs, readFlags, wholeNumber, withLaterFlags } from "../flags.ts";
import { submitAndReport } from "../submitting.ts";
import { print } from "../terminal.ts";
import { answerLines, forecastLines } from "../text/answer.ts";
import { columns } from "../text/layout.ts";

type QuestionOptions = AskingOptions & { as?: string; adopt?: boolean };

const DESCRIPTIONS: Record<Verb, string> = {
  odds: 'exact chances, time and cost; "odds dice 4d6kh3" for plain dice',
  calc: "figures that involve no chance",
  plan: "what to do, and how it is likely to go",
};

function withQuestionOptions(command: Command, verb: Verb): Command {
  command
    .option("--ruling <name=value>", "answer under this ruling", pairs)
    .option("--as <handler>", "as that player may ask it, in a campaign");
  if (verb === "plan") command.option("--adopt", "start or queue the plan's projects in the campaign");
  return verb === "calc" ? command : withSimulation(command);
}

function withSimulation(command: Command): Command {
  return command
    .option("--simulate <trials>", "play it this many times instead of solving it", wholeNumber("--simulate"))
    .option("--seed <n>", "for --simulate");
}

const questionsIn = (ruleset: Ruleset, verb: Verb): Promise<Questions[Verb]> =>
  loadingAsNeeded(() => ruleset.questions[verb]);

async function answerDice(command: Command): Promise<void> {
  const { diceAnswer } = await import("../../host/dice-question.ts");
  const args = command.args.slice(1);
  const isFlag = (arg: string): boolean => /^(--|-h$)/.test(arg);
  const flagsAt = args.some(isFlag) ? args.findIndex(isFlag) : args.length;
  const about = {
    usage: "odds dice EXPRESSION",
    summary: "The chance of each total, such as of 4d6kh3 or 1D6/2+1.",
    fields: {},
  };
  const { options } = readFlags<AskingOptions>(about, args.slice(flagsAt), withSimulation);
  print(command, diceAnswer(args.slice(0, flagsAt).join(" "), options), answerLines);
}

async function answerQuestion(verb: Verb, command: Command): Promise<void> {
  const [id, name, ...args] = command.args;
  if (id === undefined || id.startsWith("-")) command.help({ error: !asksForHelp(command.args) });
  if (verb === "odds" && slug(id) === "dice") return answerDice(command);
  if (verb === "odds" && didYouMean(id, ["dice"]))
    throw new InputError(`There is no ruleset called "${id}". Did you mean "dice"?`);

  loadSparingly();
  const ruleset = await registry.ruleset(id);
  const known = await questionsIn(ruleset, verb);
  if (name === undefined || name.startsWith("-")) {
    const questions = Object.entries(known).map(([key, { summary }]) => ({ name: key, summary }));
    if (name && !asksForHelp(command.args))
      throw new InputError(
        `Name the question before ${name}: ${listed(
          questions.map((one) => one.name),
          "or",
        )}.`,
      );
    return print(command, { questions }, (all) => columns(all.questions.map((one) => [one.name, one.summary])));
  }

  const { ask, questionNamed } = await import("../../campaign/ask.ts");
  const question = questionNamed(ruleset, verb, name);
  const { summary, fields } = question;
  const { input, options } = readFlags<QuestionOptions>(
    { usage: `${verb} ${ruleset.id} ${name}`, summary, fields },
    args,
    (flags) => withQuestionOptions(flags, verb),
  );
  const { ruling, simulate, seed, as, adopt } = options;
  const namesSomeone = Object.entries(fields).some(
    ([key, { spec }]) => key in input && ["animal", "handler"].includes((spec.of ?? spec).kind),
  );
  const campaign =
    namesSomeone || as || adopt || command.optsWithGlobals().campaign ? await openGivenCampaign(command) : undefined;
  const world = campaign && worldOf(await campaign.current(), as);
  if (world && !Object.values(await questionsIn(world.ruleset, verb)).includes(question))
    throw new InputError(`That campaign is played by ${world.ruleset.id}, not ${ruleset.id}.`);

  const asking = (): Answer => ask(world ?? ruleset, verb, name, { ...input, ruling, simulate, seed });
  const answer = as === undefined ? withWayRound(asking) : asking();
  if (!adopt || !campaign) return print(command, answer, answerLines);
  await submitAndReport(command, campaign, adoption(answer), {});
}

function withWayRound(work: () => Answer): Answer {
  try {
    return work();
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    throw new Refusal([
      `${fault.reasons.join("\n")}\nIn a campaign, the GM can do it all the same with --overrule "your reason".`,
    ]);
  }
}

async function rollDice(
  expression: string[],
  options: { seed?: string; dice?: string },
  command: Command,
): Promise<void> {
  const { roll } = await import("../../dice/roll.ts");
  const { total, dice, working, ...rolled } = roll(expression.join(" "), options);
  print(command, { expression: rolled.expression, total, dice, working }, (result) => [result.working]);
}

async function forecastCampaign(
  span: string,
  options: { trials?: string; seed?: string },
  command: Command,
): Promise<void> {
  const { forecast } = await import("../../campaign/forecast.ts");
  const { ruleset, state } = await (await openGivenCampaign(command)).current();
  print(command, forecast(ruleset, state, { span, ...options }), forecastLines);
}

export function addQuestionCommands(program: Command): void {
  program
    .command("forecast")
    .description("play the campaign forward many times, for the spread of purse, stores and animals")
    .argument("<span>", "such as 30d or 1y")
    .option("--trials <n>", "how many times (default 1000)")
    .option("--seed <n>", "the same seed gives the same forecast")
    .action(forecastCampaign);

  program.commandsGroup("Questions (no campaign needed):");
  for (const verb of VERBS)
    withLaterFlags(program.command(verb))
      .description(DESCRIPTIONS[verb])
      .argument("[ruleset]", RULESET_IDS.join(", "))
      .argument("[question]", "left out, the questions are listed; add --help for a question's flags")
      .action((...given: unknown[]) => answerQuestion(verb, given.at(-1) as Command));

  program
    .command("roll")
    .description("roll dice, such as 2d20kh1+3")
    .argument("<expression...>")
    .option("--seed <n>", "make the roll repeatable")
    .option("--dice <faces>", "the faces of real dice, in order")
    .action(rollDice);
}
