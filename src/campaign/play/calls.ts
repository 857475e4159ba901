import { forField, InputError, Refusal } from "../../basics/errors.ts";
import { didYouMean, slug } from "../../basics/words.ts";
import type { Action, Actions, Rolled } from "../contract/action.ts";
import {
  type Field,
  type FieldSpec,
  type Fields,
  isBlank,
  keyed,
  keyIn,
  type Lookup,
  readField,
  readFields,
  specsOf,
  storeFields,
} from "../contract/field.ts";
import { type Reasons, textsOf } from "../contract/reasons.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Play } from "../contract/world.ts";
import { say } from "../state/phrase.ts";
import type { Animal, Call, Handler, RawInput } from "../state/records.ts";
import { valueText } from "../views/value-text.ts";
import { CampaignLookup, EVERY_ANIMAL, withNames } from "./lookup.ts";
import { guardsOf, outcomeOf } from "./prospects.ts";
import { unlessSecret } from "./secrets.ts";
import { asOneCall } from "./whole-call.ts";
import { WorldView } from "./world-view.ts";

/** What calling an action needs of the command in progress. */
type Caller = Play &
  WorldView & {
    readonly view: WorldView;
    readonly options: { player?: string };
    readonly touched: Set<string>;
    newOrder(animal: Animal): string;
    concerning(id: string, work: () => void): void;
    refuse(reasons: Reasons, open: boolean): void;
  };

export function actionNamed(actions: Actions, name: string): [name: string, action: Action] {
  const key = slug(name);
  if (Object.hasOwn(actions, key)) return [key, actions[key] as Action];
  throw new InputError(`There is no action called "${name}".${didYouMean(key, Object.keys(actions))}`);
}

/** A call, whole or in part, in the form that outlasts a rename. */
export function storedCall(play: Caller, { action, input }: Call): Call {
  const [name, { fields }] = actionNamed(play.ruleset.actions, action);
  const lookup = new CampaignLookup(play);
  const kept: RawInput = {};
  for (const [given, raw] of Object.entries(input)) {
    const key = keyIn(fields, given, "input");
    const one = fields[key] as Field;
    if (isBlank(raw)) kept[key] = undefined;
    else if (key === "animal" && one.spec.kind === "animal") kept[key] = storedAnimals(lookup.animals(raw));
    else kept[key] = one.store(readField(key, one, raw, lookup) as never);
  }
  return { action: name, input: kept };
}

/**
 * Reads an action's input and does it, once for each animal named. Returns the call as the journal keeps it.
 * A `queued` call waits for an animal that is busy.
 */
export function callAction(play: Caller, call: Call & { queued?: boolean }, lookup: Lookup): Call {
  const [name, action] = actionNamed(play.ruleset.actions, call.action);
  const given = keyed(action.fields, call.input);
  if (action.fields.animal?.spec.kind !== "animal" || isBlank(given.animal)) {
    const values: RawInput = readFields(action.fields, given, lookup);
    const input = storeFields(action.fields, values);
    asOneCall(play, 1, () => perform(play, name, action, values));
    return { action: name, input };
  }

  const { animal: _, ...otherFields } = action.fields;
  const { animal: named, ...others } = given;
  const animals = forField("animal", () => chosenAnimals(play, action, named, lookup));
  const values: RawInput = readFields(otherFields, others, lookup);
  const input = storeFields(otherFields, values);
  const doFor = (animal: Animal): void => {
    if (call.queued && (animal.projects.length > 0 || animal.queue.length > 0)) {
      animal.queue.push({ action: name, input: { animal: { id: animal.id }, ...input }, order: play.newOrder(animal) });
      play.tell("queued", say`Next for ${animal}: ${queuedText(action, input, play)}.`, {
        public: isModuleAction(play.ruleset, name),
      });
    } else perform(play, name, action, { ...values, animal });
  };
  asOneCall(play, animals.length, () => animals.forEach(doFor));
  return { action: name, input: { animal: storedAnimals(animals), ...input } };
}

/** Players hear that a module's own action is queued, but not that a sale or a note is. */
export function isModuleAction({ groups }: Ruleset, action: string): boolean {
  return action in (Object.values(groups)[0] as Actions);
}

/** "Train (Heel)", from a call as it is stored. */
export function queuedText({ label, fields }: Action, input: RawInput, world: WorldView): string {
  const named = Object.entries(fields).flatMap(([key, { spec }]) =>
    input[key] !== undefined && (spec.kind === "entry" || spec.kind === "rows")
      ? valueText(withNames(input[key], world), spec)
      : [],
  );
  return named.length > 0 ? `${label} (${named.join(", ")})` : label;
}

function storedAnimals(animals: readonly Animal[]): unknown {
  const ids = animals.map(({ id }) => ({ id }));
  return ids.length === 1 ? ids[0] : ids;
}

function chosenAnimals(play: Caller, action: Action, named: unknown, lookup: Lookup): Animal[] {
  const everyone = typeof named === "string" && slug(named) === EVERY_ANIMAL;
  const animals = lookup.animals(named).filter((animal) => !everyone || action.offered?.(animal, play) !== false);
  if (animals.length === 0) throw new InputError(`There is no animal for which "${action.label}" can be done.`);
  return animals;
}

/** The same input, with each animal and handler as this world has it. */
function inputIn(world: WorldView, fields: Fields, values: RawInput): RawInput {
  const known = (value: unknown, { kind, of, columns = {} }: FieldSpec): unknown => {
    if (Array.isArray(value)) return value.map((item) => (of ? known(item, of) : row(item, columns)));
    const id = kind === "animal" || kind === "handler" ? (value as { id?: string } | undefined)?.id : undefined;
    return id ? world.subject(id) : value;
  };
  const row = (cells: RawInput, specs: Record<string, FieldSpec>): RawInput =>
    Object.fromEntries(
      Object.entries(cells).map(([key, value]) => [key, specs[key] ? known(value, specs[key]) : value]),
    );
  return row(values, specsOf(fields));
}

/** A player is told the reasons that they could have worked out. If the guards so much as read a secret, the GM must confirm. */
function guardForPlayer(play: Caller, action: Action, values: RawInput): void {
  const world = new WorldView(play.ruleset, play.draft, play.options.player).guarded();
  const reasons = unlessSecret(() => textsOf(guardsOf(action, world, inputIn(world, action.fields, values))));
  if (!reasons) throw new Refusal(["It turns on a secret."]);
  play.refuse(reasons, true);
}

function perform(play: Caller, name: string, action: Action, values: RawInput): void {
  const { animal, handler } = values as { animal?: Animal; handler?: Handler };
  if (play.options.player) guardForPlayer(play, action, values);
  play.refuse(guardsOf(action, play.view, values));
  const subject = animal ?? handler;
  play.settle(subject, name);
  play.concerning(subject?.id ?? "", () => {
    const rolled = action.roll?.(play.view, values, play.roller);
    if (rolled !== undefined) play.conclude(subject, outcomeOf(rolled));
    action.run(play, values, rolled as Rolled);
  });
  if (animal) play.touched.add(animal.id);
}
