import { alike } from "../../basics/alike.ts";
import type { JournalEntry, JournalEvent, RollNote, Step } from "./entries.ts";

// Years of daily rolls say the same few things over and over. Past a point, a step keeps each of them once, in memory and in the file.

/** So many of a step's events are kept in full. */
const EVENTS_IN_FULL = 20_000;

/** The events that follow a step's `events`, as its line holds them. */
interface Repeats {
  /** Events with no time and no rolls. */
  tellings: JournalEvent[];
  rolls: RollNote[][];
  /** Three numbers for each event: seconds since the one before (at first, since the step's start), its telling, and its rolls or −1. */
  order: number[];
}

type StoredStep = Step & { repeats?: Repeats };

class Distinct<Value> {
  readonly values: Value[] = [];
  private readonly places = new Map<string, number>();
  private readonly likeliest = new Map<unknown, number>();

  /** `hint` is anything that equal values tend to share. It saves writing most of them out. */
  placeOf(value: Value, hint: unknown): number {
    let place = this.likeliest.get(hint);
    if (place !== undefined && alike(this.values[place], value)) return place;
    const key = JSON.stringify(value);
    place = this.places.get(key) ?? this.values.push(value) - 1;
    this.places.set(key, place);
    this.likeliest.set(hint, place);
    return place;
  }

  like(value: Value, hint: unknown): Value {
    return this.values[this.placeOf(value, hint)] as Value;
  }
}

const tellingOf = (event: JournalEvent): JournalEvent => ({ ...event, at: 0, rolls: undefined });

/** A step's events as they happen. Each of the later ones is given the very parts of any other that is like it. */
export class EventList {
  readonly all: JournalEvent[] = [];
  private readonly tellings = new Distinct<JournalEvent>();
  private readonly rolls = new Distinct<RollNote[]>();

  add(event: JournalEvent): void {
    this.all.push(this.all.length < EVENTS_IN_FULL ? event : this.shared(event));
  }

  private shared(event: JournalEvent): JournalEvent {
    const { at, text, rolls } = event;
    const sentence = text.reduce<string>((all, piece) => all + (typeof piece === "string" ? piece : piece[0]), "");
    const faces = rolls?.[0]?.faces.reduce((all, face) => (all * 31 + face) | 0, rolls[0].total);
    return { ...this.tellings.like(tellingOf(event), sentence), at, rolls: rolls && this.rolls.like(rolls, faces) };
  }
}

function folded(step: Step): StoredStep {
  if (step.events.length <= EVENTS_IN_FULL) return step;
  const [tellings, rolls] = [new Distinct<JournalEvent>(), new Distinct<RollNote[]>()];
  const order: number[] = [];
  let { at } = step;
  for (const event of step.events.slice(EVENTS_IN_FULL)) {
    // One with no dice is written out each time, so that the limit on a file's size still bounds what opening it takes.
    const told = tellingOf(event);
    const telling = event.rolls ? tellings.placeOf(told, event.text) : tellings.values.push(told) - 1;
    order.push(event.at - at, telling, event.rolls ? rolls.placeOf(event.rolls, event.rolls) : -1);
    at = event.at;
  }
  const repeats = { tellings: tellings.values, rolls: rolls.values, order };
  return { ...step, events: step.events.slice(0, EVENTS_IN_FULL), repeats };
}

/** The entry as its line holds it. */
export function withRepeatsFolded(entry: JournalEntry): JournalEntry {
  if (entry.type === "step") return { ...entry, step: folded(entry.step) };
  if (entry.type !== "fix") return entry;
  return { ...entry, steps: entry.steps.map((step) => (Array.isArray(step) ? step : folded(step))) };
}

/** Puts the repeats of a step that has just been read among its events. False if they are not whole. */
export function unfoldRepeats(step: StoredStep): boolean {
  if (step.repeats === undefined) return true;
  const { tellings, rolls, order } = step.repeats ?? {};
  if (![tellings, rolls, order].every(Array.isArray) || !order.every(Number.isInteger)) return false;
  let { at } = step;
  for (let index = 0; index < order.length; index += 3) {
    at += order[index] as number;
    const [telling, its] = [tellings[order[index + 1] as number], rolls[order[index + 2] as number]];
    if (!telling || (!its && order[index + 2] !== -1)) return false;
    step.events.push({ ...telling, at, rolls: its });
  }
  delete step.repeats;
  return true;
}
