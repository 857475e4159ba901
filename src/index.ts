import { type AskingOptions, ask } from "./campaign/ask.ts";
import type { Fields, Input } from "./campaign/contract/field.ts";
import type { Defined } from "./campaign/contract/kit.ts";
import type { Answer, OddsAnswer, Verb } from "./campaign/contract/question.ts";
import type { Ruleset } from "./campaign/contract/ruleset.ts";
import type { RawInput } from "./campaign/state/records.ts";
import { CampaignHandle } from "./host/campaign-handle.ts";
import { diceAnswer } from "./host/dice-question.ts";
import { beginCampaign } from "./host/host.ts";
import { MemoryStore } from "./host/memory-store.ts";
import { OpenCampaign } from "./host/open-campaign.ts";
import { type MODULES, type ModuleId, RULESET_IDS, type RULESETS, type RulesetId } from "./rulesets/list.ts";
import { type Registration, registry } from "./rulesets/registry.ts";

export { InputError, Refusal } from "./basics/errors.ts";
export { roll } from "./dice/roll.ts";
export type { Answer, CampaignHandle as Campaign, ModuleId, OddsAnswer, Registration, RulesetId };

/** A built-in name, or that of a module that the program has registered. */
type OrRegistered<Id> = Id | (string & {});

/** As a function of them, so that several modules' questions can be taken together. */
type Taking<Id, V extends Verb> = Id extends ModuleId
  ? (typeof MODULES)[Id]["load"] extends () => Promise<{ typedQuestions?: infer Q }>
    ? (questions: V extends keyof Q ? Q[V] : unknown) => void
    : never
  : never;
type QuestionsOf<Id extends RulesetId, V extends Verb> =
  Taking<(typeof RULESETS)[Id]["modules"][number], V> extends (questions: infer Q) => void ? Q : never;
type InputOf<Q> = Q extends { fields: infer F extends Fields } ? Input<F> & AskingOptions : never;
type AnswerOf<Q> = Q extends { answer(...args: never): infer A } ? A : never;

// Loaded up front, so that every question is answered at once and not through a promise.
const rulesets = Object.fromEntries(
  await Promise.all(RULESET_IDS.map(async (id) => [id, await registry.ruleset(id)])),
) as Record<string, Ruleset>;

function answer(verb: Verb, ruleset: string, question: string, input: RawInput = {}): Answer {
  return ask(rulesets[registry.rulesetId(ruleset)] as Ruleset, verb, question, input);
}

/** The chances of each outcome, and the spread of its time and cost. Throws `InputError` or `Refusal`. */
export function odds(ruleset: "dice", expression: string, options?: Omit<AskingOptions, "ruling">): OddsAnswer<never>;
export function odds<Id extends RulesetId, Name extends keyof QuestionsOf<Id, "odds">>(
  ruleset: Id,
  question: Name,
  input: InputOf<QuestionsOf<Id, "odds">[Name]>,
): AnswerOf<QuestionsOf<Id, "odds">[Name]>;
export function odds(ruleset: string, question: string, input?: RawInput): unknown {
  return ruleset === "dice" ? diceAnswer(question, input) : answer("odds", ruleset, question, input);
}

/** Figures that involve no chance. */
export function calc<Id extends RulesetId, Name extends keyof QuestionsOf<Id, "calc">>(
  ruleset: Id,
  question: Name,
  input: InputOf<QuestionsOf<Id, "calc">[Name]>,
): AnswerOf<QuestionsOf<Id, "calc">[Name]>;
export function calc(ruleset: string, question: string, input: RawInput): unknown {
  return answer("calc", ruleset, question, input);
}

/** What to do, and how it is likely to go. */
export function plan<Id extends RulesetId, Name extends keyof QuestionsOf<Id, "plan">>(
  ruleset: Id,
  question: Name,
  input: InputOf<QuestionsOf<Id, "plan">[Name]>,
): AnswerOf<QuestionsOf<Id, "plan">[Name]>;
export function plan(ruleset: string, question: string, input: RawInput): unknown {
  return answer("plan", ruleset, question, input);
}

/** A registered module's questions, typed as `odds`, `calc` and `plan` are for the built-in rulesets. */
export type Registered<Q> = {
  [V in Verb]: <Name extends keyof Q[V & keyof Q]>(
    question: Name,
    input: InputOf<Q[V & keyof Q][Name]>,
  ) => AnswerOf<Q[V & keyof Q][Name]>;
};

/**
 * Adds a module, written against "menagerie-rpg/kit", for as long as the program runs. Its id then names a ruleset, and can be
 * added to others. Opening a campaign never loads code, so one that uses it opens only where it has been registered.
 */
export async function registerModule<Q>(module: Defined<Q>, registration: Registration): Promise<Registered<Q>> {
  registry.register(module, registration);
  rulesets[module.id] = await registry.ruleset(module.id);
  const asking = (verb: Verb) => (question: string, input: RawInput) => answer(verb, module.id, question, input);
  return { odds: asking("odds"), calc: asking("calc"), plan: asking("plan") } as unknown as Registered<Q>;
}

/** A JPEG, PNG or WebP file, or its bytes, made ready for an action's `picture`. */
export async function readPicture(file: string | Uint8Array): Promise<string> {
  return (await import("./storage/picture-file.ts")).readPicture(file);
}

/** Opens a campaign file, which the command and the app may be using at the same time. */
export async function openCampaign(file: string): Promise<CampaignHandle> {
  const { FileStore } = await import("./storage/file-store.ts");
  const open = new OpenCampaign(new FileStore(file));
  await open.current();
  return new CampaignHandle(open);
}

/** Makes a campaign: in `file`, which must not exist, or else in memory. `with` adds modules, and `example` starts from the ruleset's example. */
export async function createCampaign(
  ruleset: OrRegistered<RulesetId>,
  {
    file,
    ...options
  }: { file?: string; name?: string; with?: readonly OrRegistered<ModuleId>[]; example?: boolean } = {},
): Promise<CampaignHandle> {
  const campaign = await beginCampaign({ ruleset, ...options });
  if (file === undefined) return new CampaignHandle(new OpenCampaign(new MemoryStore(campaign)));
  const { createCampaignFile } = await import("./storage/file-store.ts");
  await createCampaignFile(file, campaign);
  return openCampaign(file);
}
