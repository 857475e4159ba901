import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError, Refusal } from "../basics/errors.ts";
import { addCampaignsCommand } from "./commands/campaigns.ts";
import { addMergeCommand } from "./commands/merge.ts";
import { addPlayCommands } from "./commands/play.ts";
import { addQuestionCommands } from "./commands/questions.ts";
import { addReadCommands } from "./commands/read.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addTransferCommands } from "./commands/transfer.ts";
import { complain, reporting, wasSaved } from "./terminal.ts";

const EXIT = { refused: 1, badInput: 2, fault: 3 } as const;

const program = reporting(new Command("menagerie"))
  .description("Tame, train, command, feed, age and travel with animal companions, in any tabletop game.")
  .version(manifest.version)
  .option("-c, --campaign <file>", "the campaign; not needed when the folder holds just one")
  .option("--json", "print one JSON document and nothing else")
  .configureHelp({ showGlobalOptions: true })
  .helpCommand(true);

addServeCommand(program);
addPlayCommands(program);
addMergeCommand(program);
addReadCommands(program);
addQuestionCommands(program);
addTransferCommands(program);
addCampaignsCommand(program);

program.parseAsync().catch((fault: unknown) => {
  process.exitCode = exitStatusFor(fault);
});

function exitStatusFor(fault: unknown): number {
  if (fault instanceof CommanderError) return fault.exitCode === 0 ? 0 : EXIT.badInput;
  complain(fault instanceof Error ? fault.message : String(fault));
  if (wasSaved()) {
    complain("The change was saved all the same.");
    return 0;
  }
  if (fault instanceof Refusal) return EXIT.refused;
  if (fault instanceof InputError) return EXIT.badInput;
  complain("That is a fault in Menagerie, not in what you typed. Set MENAGERIE_DEBUG=1 to see where it arose.");
  if (process.env.MENAGERIE_DEBUG) console.error(fault);
  return EXIT.fault;
}
