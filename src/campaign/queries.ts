import { InputError, Refusal } from "../basics/errors.ts";
import { onDemand } from "../basics/on-demand.ts";
import type { AskingOptions } from "./ask.ts";
import type { Calendar } from "./calendar/calendar.ts";
import { parseDays, parseRange } from "./calendar/parsing.ts";
import type { Campaign } from "./campaign.ts";
import type { Moment } from "./contract/commands.ts";
import type { Answer, Verb } from "./contract/question.ts";
import { type Unfinished, unfinishedIn } from "./long-advance.ts";
import { ownLastStep } from "./own-undo.ts";
import { CampaignLookup } from "./play/lookup.ts";
import { WorldView } from "./play/world-view.ts";
import { Draft } from "./state/draft.ts";
import type { Animal, Handler, RawInput } from "./state/records.ts";
import type { Collection, Records } from "./state/state.ts";
import { type AgendaItem, agenda } from "./views/agenda.ts";
import type { ActionRow, FormView } from "./views/forms.ts";
import { type JournalFilter, type JournalView, journalView } from "./views/journal.ts";
import type { LedgerOptions, LedgerView } from "./views/ledger-view.ts";
import type { MonthView } from "./views/month.ts";
import { type Overview, overview, type Roster, roster } from "./views/overview.ts";
import type { CatalogRow, QuestionView, RulesView } from "./views/rules.ts";
import type { pageView, SceneView } from "./views/scene.ts";
import { type SheetView, sheetOf } from "./views/sheet.ts";
import type { RowFilter } from "./views/table-rows.ts";
import { commandTitle, entryTitle } from "./views/titles.ts";
import { valueText } from "./views/value-text.ts";

// A first sheet needs none of these.
const asking = onDemand(() => import("./ask.ts"));
const forms = onDemand(() => import("./views/forms.ts"));
const ledger = onDemand(() => import("./views/ledger-view.ts"));
const moments = onDemand(() => import("./correction/moment.ts"));
const months = onDemand(() => import("./views/month.ts"));
const rules = onDemand(() => import("./views/rules.ts"));
const scenes = onDemand(() => import("./views/scene.ts"));

const MOST_ANSWERS = 1_000;

/** A campaign, and the viewer's reading of it. */
export interface Source {
  campaign: Campaign;
  world: WorldView;
}

export interface Snapshot {
  ruleset: string;
  state: { [Name in Collection]: [string, Records[Name]][] };
}

export type AnswerOrProblem = { answer: Answer } | { problem: string; refused: boolean; field?: string };

const subjectNamed = (world: WorldView, name: string): Animal | Handler => new CampaignLookup(world).subject(name);

/** Only the GM corrects the past, or may look into it. */
function worldAt({ campaign, world }: Source, at: Moment | undefined): WorldView {
  return at && (at.day ?? at.before) !== undefined && !world.player
    ? new WorldView(campaign.ruleset, new Draft(moments().stateAt(campaign, at)))
    : world;
}

/** Everything that can be read of a campaign, by name. Each takes and returns plain JSON, fit for its viewer. */
export const queries = {
  overview: ({ world }: Source): Overview => overview(world),

  roster: ({ world }: Source): Roster => roster(world),

  /** With `players`, the GM gets it as the players do. */
  sheet({ world: own }: Source, { name, players }: { name: string; players?: boolean }): SheetView {
    const world = players ? own.asAnyPlayer() : own;
    return sheetOf(subjectNamed(world, name), world);
  },

  scene: ({ world }: Source, filter: RowFilter): SceneView => scenes().sceneView(world, filter),

  page: ({ world }: Source, { id, players }: { id: string; players?: boolean }): ReturnType<typeof pageView> =>
    scenes().pageView(players ? world.asAnyPlayer() : world, id),

  agenda: ({ world }: Source, { most = 50 }: { most?: number }): AgendaItem[] => agenda(world, most),

  /**
   * What undo and redo would do. A player is told only of their own last action.
   * `unfinished` is what is left of an advance that stopped short.
   */
  history({ campaign, world }: Source): { undo?: string; redo?: string; unfinished?: Unfinished } {
    const { undoable, redoable } = campaign;
    if (!world.player)
      return {
        undo: undoable && entryTitle(undoable, world),
        redo: redoable && entryTitle(redoable, world),
        unfinished: unfinishedIn(campaign.steps, world),
      };
    const own = ownLastStep(campaign, world);
    return own ? { undo: commandTitle(own.command, world) } : {};
  },

  /** Here `about` is a name, and a day may be given by its date. */
  journal: (
    { campaign, world }: Source,
    { about, from, to, ...filter }: Omit<JournalFilter, "from" | "to"> & Pick<LedgerOptions, "from" | "to">,
  ): JournalView =>
    journalView(campaign, world, {
      ...filter,
      ...parseRange({ from, to }, world),
      about: about && subjectNamed(world, about).id,
    }),

  ledger: ({ campaign, world }: Source, options: LedgerOptions): LedgerView =>
    ledger().ledgerView(campaign.steps, world, options),

  /** The month that a date is in: by default, today's. */
  month: ({ campaign, world }: Source, { day = world.today }: { day?: number | string }): MonthView =>
    months().monthView(campaign.steps, world, parseDays(day, world).first),

  /** The campaign's calendar, if it has one. */
  calendar: ({ world }: Source): { calendar?: Calendar } => ({ calendar: world.calendar }),

  actions: ({ world }: Source, { about }: { about?: string }): ActionRow[] =>
    forms().actionRows(world, about ? subjectNamed(world, about) : undefined),

  /** With `at`, it offers those who were there at that moment of the past. */
  form: (source: Source, { action, input = {}, at }: { action: string; input?: RawInput; at?: Moment }): FormView =>
    forms().formView(worldAt(source, at), action, input, at !== undefined),

  rules: ({ world }: Source, { players }: { players?: boolean }): RulesView =>
    rules().rulesView(players ? world.asAnyPlayer() : world),

  catalog: ({ world }: Source, { id }: { id: string }): CatalogRow[] => rules().catalogRows(world, world.catalog(id)),

  /** An entry's figures, in words. */
  entry({ world }: Source, { catalog, name }: { catalog: string; name: string }): { label: string; text: string }[] {
    const entry: RawInput = { ...new CampaignLookup(world).entry(catalog, name) };
    return Object.entries(world.catalog(catalog).definition.fields).flatMap(([key, { spec }]) =>
      key === "name" || entry[key] === undefined ? [] : { label: spec.label, text: valueText(entry[key], spec) },
    );
  },

  /** The whole state, secrets and all, for a forecast to play forward elsewhere. */
  snapshot({ campaign, world }: Source): Snapshot {
    if (world.player) throw new InputError("Only the GM can forecast the campaign.");
    const state = Object.entries(campaign.state).map(([name, records]) => [name, [...records]]);
    return { ruleset: campaign.ruleset.id, state: Object.fromEntries(state) };
  },

  questions: ({ world }: Source): QuestionView[] => rules().questionViews(world),

  /** One question with several inputs, for comparisons and sweeps. `brief` leaves out distributions and tables. */
  answers(
    { world }: Source,
    {
      verb,
      question,
      inputs,
      brief,
    }: { verb: Verb; question: string; inputs: (RawInput & AskingOptions)[]; brief?: boolean },
  ): AnswerOrProblem[] {
    return answersTo(inputs, (input) => {
      const answer = asking().ask(world, verb, question, input);
      return brief ? inBrief(answer) : answer;
    });
  },
};

/** An input that cannot be answered does not spoil the others. */
export function answersTo<Input>(inputs: readonly Input[], answer: (input: Input) => Answer): AnswerOrProblem[] {
  if (inputs.length > MOST_ANSWERS) throw new InputError(`Ask for at most ${MOST_ANSWERS} answers at once.`);
  return inputs.map((input) => {
    try {
      return { answer: answer(input) };
    } catch (fault) {
      if (fault instanceof InputError) return { problem: fault.message, refused: false, field: fault.field };
      if (fault instanceof Refusal) return { problem: fault.message, refused: true };
      throw fault;
    }
  });
}

function inBrief({ values, ...answer }: Answer): Answer {
  const means = values && Object.entries(values).map(([name, { mean }]) => [name, { mean, distribution: {} }]);
  return { ...answer, values: means && Object.fromEntries(means), tables: undefined, working: [] };
}
