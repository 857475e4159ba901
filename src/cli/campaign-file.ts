import { readdirSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../basics/errors.ts";
import { listed } from "../basics/words.ts";
import { OpenCampaign } from "../host/open-campaign.ts";
import { EXTENSION } from "../storage/file-name.ts";
import { FileStore } from "../storage/file-store.ts";
import { complain } from "./terminal.ts";

function campaignsHere(): string[] {
  return readdirSync(".").filter((name) => name.toLowerCase().endsWith(EXTENSION));
}

/** The file given with -c, else the only campaign in this folder, if there is just one. */
export function campaignPath(command: Command): string | undefined {
  const { campaign } = command.optsWithGlobals<{ campaign?: string }>();
  const found = campaign === undefined ? campaignsHere() : [campaign];
  return found.length === 1 ? found[0] : undefined;
}

export async function openCampaign(command: Command): Promise<OpenCampaign> {
  const path = campaignPath(command);
  if (path === undefined) {
    const found = campaignsHere();
    throw new InputError(
      found.length === 0
        ? `There is no campaign in this folder. Name one with -c FILE, or make one: menagerie new FILE${EXTENSION} --rules RULESET`
        : `This folder holds ${listed(found)}. Say which with -c FILE.`,
    );
  }
  const campaign = new OpenCampaign(new FileStore(path), { onNotice: complain });
  await campaign.current();
  return campaign;
}
