import { basename, dirname, join, relative } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../basics/errors.ts";
import { listed } from "../../basics/words.ts";
import { RepositoryHost } from "../../host/host.ts";
import { ARCHIVE_STATES, type ArchiveState } from "../../host/repository.ts";
import { markSaved, print } from "../terminal.ts";
import { columns } from "../text/layout.ts";

async function hostOf(folder: string): Promise<RepositoryHost> {
  const { FolderRepository } = await import("../../storage/folder-repository.ts");
  return new RepositoryHost(new FolderRepository(folder));
}

/** A file's folder of campaigns, and its key there. One that is put away belongs to the folder above. */
async function placeOf(file: string): Promise<{ folder: string; key: string; host: RepositoryHost }> {
  const isPutAway = ARCHIVE_STATES.some((shelf) => shelf === basename(dirname(file)));
  const folder = isPutAway ? dirname(dirname(file)) : dirname(file);
  return { folder, key: relative(folder, file).replace("\\", "/"), host: await hostOf(folder) };
}

async function list(folder: string, { all }: { all?: boolean }, command: Command): Promise<void> {
  const host = await hostOf(folder);
  const campaigns = [];
  for (const { key, name, ruleset, shelf, problem } of await host.campaigns()) {
    if (shelf && !all) continue;
    const glance = await host.glance(key).catch((fault: Error) => ({ problem: problem ?? fault.message }));
    campaigns.push({ file: join(folder, key), name, ruleset, shelf, ...glance });
  }
  print(command, { campaigns }, (shown) =>
    shown.campaigns.length === 0
      ? ["There is no campaign in this folder."]
      : columns(
          shown.campaigns.map((one) => {
            if ("problem" in one) return [one.file, one.name, "", one.problem];
            const names = [...one.animals.map(({ name }) => name), ...(one.more > 0 ? [`${one.more} more`] : [])];
            return [one.file, one.name, one.date, listed(names)];
          }),
        ),
  );
}

async function copy(file: string, { name }: { name?: string }, command: Command): Promise<void> {
  const { folder, key, host } = await placeOf(file);
  const made = join(folder, await host.copy(key, name));
  markSaved();
  print(command, { file: made }, (shown) => [`The copy is ${shown.file}.`]);
}

/** One that is put away can be named by where it is, or by where it was. */
async function shelvedAs(key: string, host: RepositoryHost): Promise<string> {
  const keys = [key, ...ARCHIVE_STATES.map((shelf) => `${shelf}/${key}`)];
  const [found, other] = (await host.campaigns()).filter((one) => one.shelf && keys.includes(one.key));
  if (!found) throw new InputError(`Name a file that is archived or deleted. "menagerie campaigns --all" lists them.`);
  if (other) throw new InputError(`Say which to restore: "${found.key}" or "${other.key}".`);
  return found.key;
}

function movingTo(shelf: ArchiveState | undefined): (file: string, options: object, command: Command) => Promise<void> {
  return async (file, _, command) => {
    const { folder, key, host } = await placeOf(file);
    const moved = join(folder, await host.setArchiveState(shelf ? key : await shelvedAs(key, host), shelf));
    markSaved();
    print(command, { file: moved }, (shown) => [
      `It is now ${shown.file}.`,
      ...(shelf ? [`Bring it back with: menagerie campaigns restore "${shown.file}"`] : []),
    ]);
  };
}

export function addCampaignsCommand(program: Command): void {
  const campaigns = program
    .command("campaigns")
    .description("list a folder's campaigns, or copy, archive, delete or restore one");
  campaigns
    .command("list", { isDefault: true })
    .description("each campaign's name, date and animals")
    .argument("[folder]", "where to look", ".")
    .option("--all", "those that are archived or deleted too")
    .action(list);
  campaigns
    .command("copy <file>")
    .description("make a copy with a name of its own, which can be merged back")
    .option("--name <text>", 'by default, its name and "(copy)"')
    .action(copy);
  campaigns.command("archive <file>").description('move it to the folder "archived"').action(movingTo("archived"));
  campaigns.command("delete <file>").description('move it to the folder "deleted"').action(movingTo("deleted"));
  campaigns
    .command("restore <file>")
    .description("bring back one that is archived or deleted")
    .action(movingTo(undefined));
}
