import { checksumOf } from "../basics/checksum.ts";
import { InputError } from "../basics/errors.ts";
import type { BatchCommand, DoCommand } from "./contract/commands.ts";
import { CampaignLookup } from "./play/lookup.ts";
import type { WorldView } from "./play/world-view.ts";

/** A sum of all that a plan's figures rest on: the rules in force, and those whom its actions name. */
export function basisOf(commands: readonly DoCommand[], world: WorldView): string {
  const lookup = new CampaignLookup(world);
  const named = commands.map(({ input: { animal, handler } }) => [
    animal && lookup.animals(animal),
    handler && lookup.handler(handler),
  ]);
  return checksumOf(JSON.stringify([world.rulings, world.draft.all("house"), named]));
}

export function checkBasis({ basis, commands }: BatchCommand, world: WorldView): void {
  if (basis !== undefined && basis !== basisOf(commands, world))
    throw new InputError(
      "That plan has been adopted already, or the campaign has changed since it was worked out. Ask for it again.",
    );
}
