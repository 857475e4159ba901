import { alike } from "../../basics/alike.ts";
import type { Campaign } from "../campaign.ts";
import type { JournalEntry, Step } from "../journal/entries.ts";
import { firstStepReaching } from "../journal/searching.ts";
import type { WorldView } from "../play/world-view.ts";
import { applyPatch, type Patch } from "../state/patch.ts";
import { idsIn } from "../state/phrase.ts";
import type { Choice, Decision } from "../state/records.ts";
import { emptyState } from "../state/state.ts";
import { commandTitle, entryTitle } from "./titles.ts";

// What the journal says of an undo, a correction or an answer, each of which refers to something before it.

/** The entry that an undo took back, or that a redo brought back. */
function targetOf({ entries }: Campaign, from: JournalEntry): JournalEntry {
  let entry = from;
  while (entry.type === "undo" || entry.type === "redo") {
    // An undo pairs with the last thing done that no later undo has; a redo likewise with an undo.
    const isUndo = entry.type === "undo";
    let [place, open] = [entry.n - 1, 1];
    while (open > 0) open += ((entries[--place] as JournalEntry).type === "undo") === isUndo ? 1 : -1;
    entry = entries[place] as JournalEntry;
  }
  return entry;
}

/** "Undid entry 9: Sell: Ash", "Corrected entry 4: Record income". */
export function fullTitle(campaign: Campaign, entry: JournalEntry, world: WorldView): string {
  if (entry.type === "undo" || entry.type === "redo") {
    const target = targetOf(campaign, entry);
    return `${entry.type === "undo" ? "Undid" : "Redid"} entry ${target.n}: ${fullTitle(campaign, target, world)}`;
  }
  const title = entryTitle(entry, world);
  if (entry.type === "step") return title;
  const corrected = /^(?:Corrected|Struck) entry ([\d.]+)$/.exec(title)?.[1];
  const step = campaign.stepOf(corrected ? Number(corrected) : entry.n);
  return step ? `${title}: ${commandTitle(step.command, world, step.at)}` : title;
}

/** As it stood when the step at this place closed it. */
function decisionBefore(steps: readonly Step[], place: number, key: string): Decision | undefined {
  const changes: Patch = [];
  for (let index = place - 1; index >= 0 && changes[0]?.[0].length !== 2; index--)
    changes.unshift(...(steps[index] as Step).patch.filter(([path]) => path[0] === "decisions" && path[1] === key));
  const state = emptyState();
  if (changes[0]?.[0].length === 2) applyPatch(state, changes);
  return state.decisions.get(key);
}

export interface Answered {
  question: string;
  answer: string;
}

/** The decisions that a step answered by doing one of their choices. One that was merely closed tells of that itself. */
export function answersIn(steps: readonly Step[], step: Step, world: WorldView): Answered[] | undefined {
  const { command, patch } = step;
  if (command.type !== "do") return undefined;
  const closed = patch.filter(
    (change) => change.length === 1 && change[0].length === 2 && change[0][0] === "decisions",
  );
  const place = closed.length > 0 ? steps.indexOf(step, firstStepReaching(steps, step.at)) : 0;
  const answers = closed.flatMap(([[, key]]) => {
    const decision = decisionBefore(steps, place, key);
    const same = decision?.choices.filter(({ action }) => action === command.action) ?? [];
    const fits = ({ input = {} }: Choice): boolean =>
      Object.keys(input).every((name) => alike(input[name], command.input[name]));
    const choice = same.find((one) => !one.form && fits(one)) ?? same.find(({ form }) => form);
    if (!decision || !choice) return [];
    const about = [decision.about ?? [], idsIn(decision.question)].flat().map((id) => world.subject(id));
    return world.admits(decision.public, about)
      ? { question: world.words(decision.question), answer: choice.label }
      : [];
  });
  return answers.length > 0 ? answers : undefined;
}
