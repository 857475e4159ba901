import { InputError, Refusal } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { needAllParts, onDemand } from "../basics/on-demand.ts";
import { number } from "../basics/words.ts";
import { TypedDice } from "../dice/typed.ts";
import type { Campaign } from "./campaign.ts";
import type { PlayCommand, Submission } from "./contract/commands.ts";
import type { Ruleset } from "./contract/ruleset.ts";
import type { EntryBody, JournalEntry, Step } from "./journal/entries.ts";
import { stepId } from "./journal/ids.ts";
import { applyStep } from "./journal/steps.ts";
import { goingOn, unfinishedIn } from "./long-advance.ts";
import { undoOwn } from "./own-undo.ts";
import { NeedsGm, permitted, staysWithinPlayersReach } from "./permission.ts";
import { checkBasis } from "./plan-basis.ts";
import { NeedsDie, rolledDice, seededDice, spareDice, typedDice } from "./play/dice-supply.ts";
import { CampaignLookup } from "./play/lookup.ts";
import { Session, type SessionOptions } from "./play/session.ts";
import { playStep, withDebtWarning } from "./play/step.ts";
import { checkRecords, checkState, rulesetIn } from "./play/stored-records.ts";
import { WorldView } from "./play/world-view.ts";
import { Draft } from "./state/draft.ts";
import { InvalidRecord } from "./state/schema.ts";
import { copyOfState } from "./state/state.ts";
import { type DiePrompt, diePrompt } from "./views/die-prompt.ts";
import { allMoney } from "./views/purses.ts";
import { type Report, stepReport, wholeAdvance } from "./views/report.ts";
import { entryTitle } from "./views/titles.ts";
import { worldOf } from "./views/viewer.ts";

const previews = onDemand(() => import("./views/changes.ts"));
const corrections = onDemand(() => import("./correction/correct.ts"));
const correctionReports = onDemand(() => import("./views/correction-report.ts"));

/** What came of a submission. Only `done` has changed anything. */
export type Outcome =
  | ({
      status: "done" | "preview";
      asOf?: number /** The preview that was to be applied is out of date. */;
      stale?: boolean;
    } & Report)
  | { status: "refused"; reasons: readonly string[] }
  | { status: "invalid"; message: string; field?: string }
  | ({ status: "needs-die" } & DiePrompt)
  | { status: "needs-gm" };

export interface Submitter {
  /** The handler whose player this is. The GM is nobody's. */
  as?: string;
  /** Seeds the product's dice. The same one rolls the same faces. */
  privateSeed: string;
  /** Somebody is waiting, so an advance that may pause does so now. */
  isWanted?(): boolean;
}

export interface Prepared {
  outcome: Outcome;
  /** To be appended, if the journal has not grown meanwhile. */
  entry?: JournalEntry;
}

/** Works out what a submission would do, changing nothing. Every failure that a user can cause is an outcome. */
export function prepare(campaign: Campaign, submission: Submission, submitter: Submitter): Prepared {
  try {
    const asOf = campaign.entries.length;
    const stale = (submission.asOf ?? asOf) !== asOf || undefined;
    const { body, report, ruleset } = work(campaign, stale ? { ...submission, preview: true } : submission, submitter);
    if (submission.preview || stale) return { outcome: { status: "preview", asOf, stale, ...report } };
    return { outcome: { status: "done", ...report }, entry: campaign.nextEntry(body, submission.id, ruleset) };
  } catch (fault) {
    if (fault instanceof Prompted) return { outcome: { status: "needs-die", ...fault.prompt } };
    if (fault instanceof NeedsGm) return { outcome: { status: "needs-gm" } };
    if (fault instanceof Refusal) return { outcome: { status: "refused", reasons: fault.reasons } };
    if (fault instanceof InvalidRecord)
      throw new Error(`A rule wrote what its schema does not allow. ${fault.message}`);
    if (fault instanceof InputError)
      return { outcome: { status: "invalid", message: fault.message, field: fault.field } };
    throw fault;
  }
}

class Prompted extends Error {
  constructor(readonly prompt: DiePrompt) {
    super("A die is needed.");
  }
}

function work(
  campaign: Campaign,
  submission: Submission,
  { as, privateSeed, isWanted }: Submitter,
): { body: EntryBody; report: Report; ruleset?: Ruleset } {
  const { command, dice, ask, seed, overrule, preview } = submission;
  const viewer = worldOf(campaign, as);
  if (viewer.player && (overrule !== undefined || seed !== undefined || preview)) throw new NeedsGm();
  if (overrule && overrule.length > LIMITS.textLength)
    throw new InputError(`An overrule's note holds at most ${number(LIMITS.textLength)} characters.`, "overrule");
  if (viewer.player && command.type === "undo") return undoOwn(campaign, viewer, privateSeed);
  const allowed = viewer.player ? permitted(command, viewer) : command;
  if (allowed.type === "undo" || allowed.type === "redo") {
    const entry = allowed.type === "undo" ? campaign.undoable : campaign.redoable;
    if (!entry) throw new InputError(`There is nothing to ${allowed.type}.`);
    const title = `${allowed.type === "undo" ? "Undid" : "Redid"}: ${entryTitle(entry, viewer)}`;
    return { body: { type: allowed.type }, report: { title, events: [], date: "" } };
  }

  if (allowed.type === "batch") checkBasis(allowed, viewer);
  const correcting = allowed.type === "fix" || allowed.type === "insert";
  if (correcting || preview) needAllParts();
  const rolled =
    seed === undefined ? spareDice(campaign.spareDice, rolledDice(privateSeed)) : seededDice(seed, campaign.numberOf);
  const typed = new TypedDice(dice ?? []);
  const whenMissing = ask ? "ask" : dice === undefined || correcting ? "roll" : "refuse";
  const supply = typedDice(typed, rolled, whenMissing, overrule !== undefined);
  const id = stepId(campaign.entries.length + 1, privateSeed);

  if (!correcting) {
    const asked = allowed.type === "advance" ? goingOn(allowed, campaign.steps, viewer) : allowed;
    const isOverdue =
      asked.type === "advance" && !preview ? overdueAfter(asked.pauseAfter, typed, isWanted) : undefined;
    const { step, play } = playNow(campaign, asked, viewer, { id, dice: supply, overrule, isOverdue });
    const unfinished = unfinishedIn([step], play.view);
    const cutShort = unfinished !== undefined && play.decisions.halted && !unfinished.through;
    finishDice(typed, cutShort ? play.date(play.now) : undefined);
    const coins = allMoney(play.view).sub(allMoney(viewer));
    const after = new WorldView(campaign.ruleset, play.draft, viewer.player);
    const report = {
      ...stepReport(step, coins, after),
      whole: asked === allowed ? undefined : wholeAdvance(campaign.steps, coins, after),
      stopped: cutShort || undefined,
      unfinished,
    };
    if (preview) {
      const state = copyOfState(campaign.state);
      applyStep(state, step);
      report.changes = previews().changesBetween(viewer, new WorldView(campaign.ruleset, new Draft(state)));
    }
    return { body: { type: "step", step }, report, ruleset: play.ruleset };
  }

  try {
    const correction = corrections().correct(campaign, allowed, { id, missing: supply, rolled, overrule });
    checkState(campaign.ruleset, correction.state);
    typed.finish();
    const { correctionReport, keptChanges } = correctionReports();
    const report = correctionReport(correction, viewer);
    return {
      body: { ...correction.body, ...keptChanges(report) },
      report,
      ruleset: rulesetIn(campaign.ruleset, correction.state),
    };
  } catch (fault) {
    throw fault instanceof NeedsDie ? new Prompted(diePrompt(fault, [], viewer)) : fault;
  }
}

/** Dice that were typed for the whole advance must all be used first. */
function overdueAfter(
  milliseconds: number | undefined,
  typed: TypedDice,
  isWanted?: () => boolean,
): (() => boolean) | undefined {
  if (milliseconds === undefined) return undefined;
  const deadline = Date.now() + milliseconds;
  return () => (Date.now() >= deadline || isWanted?.() === true) && typed.spare === 0;
}

function finishDice(typed: TypedDice, stoppedOn: string | undefined): void {
  try {
    typed.finish();
  } catch (fault) {
    if (!stoppedOn || !(fault instanceof InputError)) throw fault;
    const why = `A decision stops the advance on ${stoppedOn}. Give the dice up to then, or advance through it.`;
    throw new InputError(`${fault.message} ${why}`, fault.field);
  }
}

function playNow(
  campaign: Campaign,
  command: PlayCommand,
  viewer: WorldView,
  options: Pick<SessionOptions, "id" | "dice" | "overrule" | "isOverdue">,
): { step: Step; play: Session } {
  const { ruleset, state, entries } = campaign;
  const { player } = viewer;
  const play = new Session(ruleset, state, { player, by: player, origin: entries.length + 1, ...options });
  try {
    const played = playStep(play, command, new CampaignLookup(play));
    const step = { ...withDebtWarning(played, viewer.purse, play.view.purse, viewer), by: player };
    checkRecords(ruleset, play.draft, step.patch);
    if (player && (play.recorder.rolledInSecret || !staysWithinPlayersReach(step))) throw new NeedsGm();
    return { step, play };
  } catch (fault) {
    if (player && (play.recorder.rolledInSecret || (fault instanceof Refusal && !fault.open))) throw new NeedsGm();
    if (fault instanceof NeedsDie)
      throw new Prompted(diePrompt(fault, play.events, new WorldView(ruleset, play.draft, player)));
    throw fault;
  }
}
