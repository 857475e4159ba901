import { alike } from "../basics/alike.ts";
import { InputError } from "../basics/errors.ts";
import { onDemand } from "../basics/on-demand.ts";
import type { Campaign } from "./campaign.ts";
import type { EntryBody, Step } from "./journal/entries.ts";
import { unlessEmpty } from "./journal/steps.ts";
import { rolledDice } from "./play/dice-supply.ts";
import type { WorldView } from "./play/world-view.ts";
import { isSeen } from "./views/events.ts";
import type { Report } from "./views/report.ts";
import { commandTitle } from "./views/titles.ts";

const corrections = onDemand(() => import("./correction/correct.ts"));

// A player's Undo strikes their own last action, and leaves standing whatever others have done since.

/** All that follows it is played again, while the table waits. */
const MOST_STEPS_BACK = 500;

/** Their last action that still stands. None, if the GM has corrected it or its animal has since passed from them. */
export function ownLastStep(campaign: Campaign, world: WorldView): Step | undefined {
  const { player } = world;
  const step = campaign.steps
    .slice(-MOST_STEPS_BACK)
    .findLast(({ by, struck, lapsed }) => by === player && !struck && !lapsed);
  const first = step && campaign.stepOf(step.origin);
  const faces = ({ dice }: Step): number[] => dice.map((die) => die[5]);
  if (!step || !first || !alike([first.command, faces(first)], [step.command, faces(step)])) return undefined;
  const isStillTheirs = step.patch.every(([[collection, id]]) => {
    if (collection !== "animals") return true;
    const animal = world.draft.peek("animals", id);
    return animal && world.knows(animal) && (world.ownerOf(animal)?.id ?? player) === player;
  });
  return isStillTheirs && step.events.some((event) => isSeen(event, world)) ? step : undefined;
}

/** What was thrown, paid and told. The health that was left after a later wound may differ. */
function storyOf({ dice, ledger, events, lapsed, until }: Step): unknown {
  return [dice, ledger, lapsed, until, events.map(({ kind, text, badge, at }) => [kind, text, badge, at])];
}

export function undoOwn(campaign: Campaign, world: WorldView, id: string): { body: EntryBody; report: Report } {
  const step = ownLastStep(campaign, world);
  if (!step) throw new InputError("You have nothing to undo.");
  const what = commandTitle(step.command, world);
  const rolled = rolledDice(id);
  const strike = { type: "fix", entry: step.origin, strike: true } as const;
  const builtOn = new InputError(`What has happened since rests on "${what}", so only the GM can take it back.`);
  try {
    const { body, before, after } = corrections().correct(campaign, strike, { id, missing: rolled, rolled });
    if (!alike(before.slice(1).map(storyOf), after.slice(1).map(storyOf))) throw builtOn;
    // As after any undo, the product's dice come up again, so undoing buys no second roll.
    const spare = unlessEmpty([...(body.spare ?? []), ...step.dice.filter((die) => !die[6])]);
    const title = `${world.nameOf(step.by as string)} undid: ${what}`;
    return { body: { ...body, title, spare }, report: { title: `Undid: ${what}`, events: [], date: "" } };
  } catch (fault) {
    // Why a correction fails may name a secret.
    throw fault instanceof InputError ? builtOn : fault;
  }
}
