import { InputError } from "../../basics/errors.ts";
import { didYouMean, fold } from "../../basics/words.ts";
import type { Present } from "../calendar/calendar.ts";
import type { Entry } from "../contract/catalog.ts";
import type { Animal, Handler, Id } from "../state/records.ts";
import type { State } from "../state/state.ts";
import { EntryLookup } from "./rule-book.ts";
import type { WorldView } from "./world-view.ts";

export const EVERY_ANIMAL = "all";

/** "dog", for "Dog 3". */
export const stemOf = (name: string): string => fold(name).replace(/ \d+$/, "");

/** Finds what input names within a campaign, and never anything that the viewer does not know of. */
export class CampaignLookup extends EntryLookup {
  /** `laterNames` lets a correction of the past use today's names. */
  constructor(
    private readonly world: WorldView,
    override readonly fromJournal: boolean = false,
    private readonly laterNames?: State["names"],
  ) {
    super(world);
  }

  get present(): Present {
    return this.world;
  }

  override animal(reference: unknown): Animal {
    const id = this.idOf("animals", reference);
    if (id) return this.world.animal(id);
    throw this.unknown("animal", reference, this.world.roster());
  }

  override animals(reference: unknown): Animal[] {
    const whole = Array.isArray(reference) ? undefined : this.matching(reference);
    if (whole?.length) return whole;
    const parts = Array.isArray(reference)
      ? reference
      : typeof reference === "string"
        ? reference.split(",")
        : [reference];
    const found = parts.flatMap((part) => {
      const some = this.matching(part);
      if (some.length === 0) throw this.unknown("animal", part, this.world.roster());
      return some;
    });
    return [...new Set(found)];
  }

  override handler(reference: unknown): Handler {
    const id = this.idOf("handlers", reference);
    if (id) return this.world.handler(id);
    throw this.unknown("handler", reference, this.world.handlers());
  }

  /** An animal or a handler. */
  subject(name: string): Animal | Handler {
    const handler = this.idOf("handlers", name);
    if (handler) return this.world.handler(handler);
    if (this.idOf("animals", name)) return this.animal(name);
    throw this.unknown("animal or handler", name, this.world.everyone());
  }

  override entry(id: string, reference: unknown): Entry {
    const recorded = this.fromJournal ? (reference as { entry?: Entry }).entry : undefined;
    if (!recorded) return super.entry(id, reference);
    const catalog = this.world.catalog(id);
    // What the journal kept stands in for a built-in entry. A table that has none holds only what the GM has made.
    return (
      this.world.houseEntry(catalog, recorded.name) ??
      (catalog.builtIn.size > 0 ? recorded : super.entry(id, recorded.name))
    );
  }

  private matching(reference: unknown): Animal[] {
    const id = this.idOf("animals", reference);
    if (id) return [this.world.animal(id)];
    if (typeof reference !== "string") return [];
    const group = fold(reference);
    return this.world.animals(({ name }) => group === EVERY_ANIMAL || stemOf(name) === group);
  }

  private idOf(collection: "animals" | "handlers", reference: unknown): Id | undefined {
    if (typeof reference === "object") return this.fromJournal ? (reference as { id?: Id } | null)?.id : undefined;
    const name = fold(String(reference));
    const later = this.laterNames?.get(name);
    const id = this.world.draft.peek("names", name);
    if (later && !id && !this.world.subject(later))
      throw new InputError(`${String(reference).trim()} was not yet in the campaign at that point.`);
    const subject = this.world.draft.peek(collection, later && this.world.subject(later) ? later : (id ?? ""));
    return subject && this.world.knows(subject) ? subject.id : undefined;
  }

  private unknown(what: string, reference: unknown, known: readonly { name: string }[]): InputError {
    const name = typeof reference === "object" ? "" : String(reference).trim();
    const names = known.map((subject) => subject.name);
    // An old address on a screen that is turned to the players may name a hidden animal.
    const none = this.world.player ? `There is no such ${what}.` : `There is no ${what} called "${name}".`;
    return new InputError(none + didYouMean(name, names));
  }
}

/** Turns stored input back into what a person would give: names in place of ids and figures. */
export function withNames<Value>(value: Value, world: WorldView): Value {
  if (Array.isArray(value)) return value.map((item) => withNames(item, world)) as Value;
  if (typeof value !== "object" || value === null) return value;
  const pairs = Object.entries(value);
  const [key, only] = pairs.length === 1 ? (pairs[0] as [string, unknown]) : [];
  if (key === "id") return (world.nameOf(only as Id) ?? "") as Value;
  // A picture is too big to go along with each view of its command.
  if (key === "image") return undefined as Value;
  if (key === "onDay") return world.dayText(only as number) as Value;
  if (key === "entry" && typeof only === "object") return (only as Entry).name as Value;
  return Object.fromEntries(pairs.map(([name, item]) => [name, withNames(item, world)])) as Value;
}
