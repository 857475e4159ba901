import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../basics/errors.ts";
import { didYouMean } from "../../basics/words.ts";
import { wholeNumber } from "../flags.ts";
import { complain, print } from "../terminal.ts";

/** The server's threads run this very program, so that the rules are not bundled twice. */
const WORKER = "serve-jobs";

interface ServeOptions {
  port?: number;
  open: boolean;
  share?: boolean;
  host?: string;
  publicUrl?: string;
}

/** A campaign that cannot be opened has no links, but the others are still served. */
function withoutLinks(fault: unknown): never[] {
  if (!(fault instanceof InputError)) throw fault;
  complain(fault.message);
  return [];
}

async function startServer(
  given: string | undefined,
  { open, ...options }: ServeOptions,
  command: Command,
): Promise<void> {
  const path = given ?? command.optsWithGlobals<{ campaign?: string }>().campaign ?? ".";
  if (!existsSync(path)) {
    const mend = didYouMean(
      path,
      command.parent?.commands.map((one) => one.name()).filter((name) => name !== WORKER) ?? [],
    );
    throw new InputError(`There is no command, file or folder called "${path}".${mend || ' See "menagerie --help".'}`);
  }
  if (command.args.length > 1) throw new InputError("Give one campaign file or one folder to serve.");
  const { serve } = await import("../../server/serve.ts");
  const { Worker } = await import("node:worker_threads");
  const startWorker = (): InstanceType<typeof Worker> =>
    new Worker(join(import.meta.dirname, "menagerie.cjs"), { argv: [WORKER] });
  const server = await serve({
    path,
    startWorker,
    webRoot: join(import.meta.dirname, "../web"),
    onNotice: complain,
    ...options,
  });
  // A file that was swapped a moment ago is mended before the entries in memory are gone.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close().finally(() => process.exit()));
  const { url } = server;
  const sharing = options.share || options.publicUrl;
  const links = sharing ? await server.links().catch(withoutLinks) : [];
  const { renderUnicodeCompact } = await import("uqr");
  print(command, { url, links }, (shown) => [
    `Menagerie is at ${shown.url}`,
    "That address carries the GM's key, so keep it to yourself. Stop with Ctrl+C.",
    ...shown.links.flatMap((link) => [
      "",
      `${link.handler}: ${link.url}`,
      ...(process.stdout.isTTY ? [renderUnicodeCompact(link.url)] : []),
    ]),
    ...(sharing ? ["", "The Share screen has every player's link."] : []),
  ]);
  if (!open) return;
  const { default: openBrowser } = await import("open");
  await openBrowser(url).catch(() => complain("No browser could be opened. Go to the address above."));
}

export function addServeCommand(program: Command): void {
  program
    .commandsGroup("The app:")
    .command("serve", { isDefault: true })
    .description('open the app on a campaign file or a folder of them; "serve" can be left out')
    .argument("[path]", "by default, this folder")
    .allowExcessArguments()
    .option("--port <n>", "the port to listen on", wholeNumber("--port"))
    .option("--no-open", "do not open a browser")
    .option("--share", "start with sharing on: listen on the local network too, and give each player a link")
    .option("--host <address>", "the address to listen on")
    .option("--public-url <url>", "share through an HTTPS proxy that answers at this address")
    .action(startServer);
  program.command(WORKER, { hidden: true }).action(async () => (await import("../../server/worker.ts")).serveJobs());
}
