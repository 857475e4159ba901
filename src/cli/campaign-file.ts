import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../basics/errors.ts";
import { loadSparingly } from "../basics/on-demand.ts";
import { listed } from "../basics/words.ts";
import { OpenCampaign } from "../host/open-campaign.ts";
import { EXTENSION, isCampaignFile, isConflictedCopy } from "../storage/file-name.ts";
import { FileStore } from "../storage/file-store.ts";
import { complain } from "./terminal.ts";

function campaignsHere(except?: string): string[] {
  return readdirSync(".").filter((name) => isCampaignFile(name) && !(except && resolve(name) === resolve(except)));
}

/** The file given with -c, else the only campaign in this folder, if there is just one. */
export function campaignPath(command: Command, except?: string): string | undefined {
  const { campaign } = command.optsWithGlobals<{ campaign?: string }>();
  const found = campaign === undefined ? campaignsHere(except) : [campaign];
  return found.length === 1 ? found[0] : undefined;
}

function offerToMerge(path: string, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const copy = join(dirname(path), name);
    return isConflictedCopy(name, basename(path))
      ? `"${copy}" is a sync tool's conflicted copy. Bring it in with: menagerie -c "${path}" merge "${copy}", and then delete it.`
      : [];
  });
}

function namesBeside(path: string): string[] {
  try {
    return readdirSync(dirname(path));
  } catch {
    return [];
  }
}

/** `merging` is a copy that is being brought in, and so is not the campaign that is meant. */
export async function openGivenCampaign(command: Command, merging?: string): Promise<OpenCampaign> {
  loadSparingly();
  const path = campaignPath(command, merging);
  if (path === undefined) {
    const found = campaignsHere(merging);
    throw new InputError(
      found.length === 0
        ? `There is no campaign in this folder. Name one with -c FILE, or make one: menagerie new FILE${EXTENSION} --rules RULESET`
        : [
            `This folder holds ${listed(found)}. Say which with -c FILE.`,
            ...found.flatMap((one) => offerToMerge(one, found)),
          ].join("\n"),
    );
  }
  if (merging === undefined) for (const offer of offerToMerge(path, namesBeside(path))) complain(offer);
  const campaign = new OpenCampaign(new FileStore(path), { onNotice: complain });
  await campaign.current();
  return campaign;
}
