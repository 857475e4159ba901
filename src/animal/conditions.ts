import { InputError } from "../basics/errors.ts";
import { count, fold } from "../basics/words.ts";
import { animalOrHandler, sharedAction, theSubject } from "../campaign/actions/shared.ts";
import { parseSpan } from "../campaign/calendar/parsing.ts";
import type { Actions } from "../campaign/contract/action.ts";
import { field } from "../campaign/contract/fields.ts";
import type { Due } from "../campaign/contract/module.ts";
import { SHARED } from "../campaign/contract/shared-actions.ts";
import { type Button, button } from "../campaign/contract/sheet.ts";
import type { Play, World } from "../campaign/contract/world.ts";
import { say } from "../campaign/state/phrase.ts";
import { type Condition, inputNaming, type Parts, type Someone, type Subject } from "../campaign/state/records.ts";
import { checkedSpan, DAY, HOUR, MINUTE } from "../campaign/state/time.ts";
import { healthOf, setDamage } from "./health.ts";

const MOST_ROUNDS_SHOWN = 10;
const UNITS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });

const without = ({ conditions }: Subject, name: string): Condition[] =>
  conditions.filter((other) => fold(other.name) !== fold(name));

/** A condition may lower the most health that they can have. That is no wound, and its end is no healing. */
export function setConditions<S extends Parts>(play: Play<S>, who: Someone<S>, conditions: Condition[]): void {
  const before = healthOf(who, play);
  who.conditions = conditions;
  const maximum = play.figure(who, "health");
  if (before && maximum !== undefined && maximum !== before.maximum) setDamage(who, maximum - before.current, play);
}

function end<S extends Parts>(play: Play<S>, who: Someone<S>, name: string): void {
  setConditions(play, who, without(who, name));
  play.tell("condition-ended", say`${who} is no longer ${name}.`, { public: true });
}

/** Ends those whose time is up by then. */
export function endConditions<S extends Parts>(play: Play<S>, who: Someone<S>, by: number): void {
  for (const { name, until } of who.conditions) if (until !== undefined && until <= by) end(play, who, name);
}

/** What is counted in rounds does not outlast the scene, though nobody plays those rounds out. */
export function endBriefConditions(play: Play): void {
  const by = play.now + MOST_ROUNDS_SHOWN * play.ruleset.timing.seconds;
  const hasOne = ({ conditions }: Subject): boolean =>
    conditions.some(({ until }) => until !== undefined && until <= by);
  for (const who of [...play.animals(hasOne), ...play.handlers()]) endConditions(play, who, by);
}

export function conditionDues({ conditions }: Subject): Due<Parts, Someone>[] {
  return conditions.flatMap(({ name, until: at }) =>
    at === undefined
      ? []
      : { at, label: `${name} ends`, public: true, run: (play, who) => endConditions(play, who, play.now) },
  );
}

/** "2 rounds", or else in its largest unit, rounded up: "3 hours". */
function timeLeft<S extends Parts>(until: number, { now, ruleset: { timing } }: World<S>): string {
  const left = until - now;
  const fitting = left > MOST_ROUNDS_SHOWN * timing.seconds && UNITS.find(([, seconds]) => left >= seconds);
  const [unit, seconds] = fitting || [timing.unit, timing.seconds];
  return count(Math.ceil(left / seconds), unit);
}

/** One for each condition, which ends it at a tap: "Poisoned, 2 rounds". */
export function conditionButtons<S extends Parts>(who: Someone<S>, world: World<S>): Button[] {
  const named = inputNaming(who);
  return who.conditions.map(({ name, until }) =>
    button(until === undefined ? name : `${name}, ${timeLeft(until, world)}`, SHARED.removeCondition, {
      ...named,
      condition: name,
    }),
  );
}

/** "3 rounds", "3" for the same, or a span such as "1h". */
function secondsIn(lasts: string, world: World): number {
  const { timing } = world.ruleset;
  const rounds = Number(/^(\d{1,9}) *(?:rounds?|turns?)?$/i.exec(lasts)?.[1]);
  try {
    return rounds > 0 ? checkedSpan(rounds * timing.seconds, world) : parseSpan(lasts, world);
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    throw new InputError(`A condition cannot last "${lasts}". Try 3 ${timing.unit}s, 10 minutes or 2 days.`, "lasts");
  }
}

const USUAL_SPANS = ["1 round", "2 rounds", "3 rounds", "1 minute", "10 minutes", "1 hour", "8 hours", "1 day"];

export const conditionActions: Actions = {
  "add-condition": sharedAction({
    label: "Add a condition",
    summary: "Such as Prone or Hungry. It stays until it is removed, or until its time is up.",
    players: true,
    fields: {
      ...animalOrHandler,
      condition: field.name("Condition").onShow(),
      lasts: field
        .text("Lasts", { suggestions: USUAL_SPANS })
        .onShow()
        .optional()
        .help("Left empty, until it is removed."),
    },
    run(play, { condition, lasts, ...named }) {
      const who = theSubject(named);
      const until = lasts === undefined ? undefined : play.now + secondsIn(lasts, play);
      setConditions(play, who, [...without(who, condition), { name: condition, until }]);
      const span = until === undefined ? "" : `, for ${timeLeft(until, play)}`;
      play.tell("condition", say`${who}: ${condition}${span}.`, { public: true, tone: "warn" });
    },
  }),

  "remove-condition": sharedAction({
    label: "Remove a condition",
    summary: "It no longer applies.",
    players: true,
    offered: ({ conditions }) => conditions.length > 0,
    fields: { ...animalOrHandler, condition: field.name("Condition") },
    form: (_, { animal, handler }) => ({
      options: { condition: (animal ?? handler)?.conditions.map(({ name }) => ({ value: name, label: name })) ?? [] },
    }),
    run(play, { condition, ...named }) {
      const who = theSubject(named);
      if (without(who, condition).length === who.conditions.length)
        throw new InputError(`${who.name} has no condition called "${condition}".`, "condition");
      end(play, who, condition);
    },
  }),
};
