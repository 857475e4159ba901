import { InputError } from "../../basics/errors.ts";
import type { Fraction } from "../../basics/exact.ts";
import { slug } from "../../basics/words.ts";
import type { Catalog, Entry } from "../contract/catalog.ts";
import { type Place, places, WITH_THE_PARTY } from "../contract/places.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { World } from "../contract/world.ts";
import { balanceOf, PURSE, storeAccount } from "../state/books.ts";
import type { Draft } from "../state/draft.ts";
import { type Phrase, worded } from "../state/phrase.ts";
import type { Animal, Audience, Decision, Handler, Id, RawInput, Scene, Subject } from "../state/records.ts";
import { NOW } from "../state/state.ts";
import { dateText, dayOf, dayText } from "../state/time.ts";
import { defaultRulings, RuleBook } from "./rule-book.ts";

export function decisionKey(about: { id: Id } | undefined, topic: string): string {
  return `${about?.id ?? ""}/${topic}`;
}

/** A campaign as the GM, or one player, may read it. */
export class WorldView extends RuleBook implements World {
  /** For the GM's journal, which also tells of those whose entries were undone or struck. */
  firstNameOf?: (id: Id) => string | undefined;
  private merged?: { from: RawInput; rulings: RawInput };

  /** `player` is the viewing handler's id; the GM has none. */
  constructor(
    ruleset: Ruleset,
    readonly draft: Draft,
    readonly player?: Id,
  ) {
    super(ruleset);
  }

  override get rulings(): RawInput {
    const from = this.draft.single("rulings");
    // A ruling added by a later release is not in the campaign, and takes its default.
    if (this.merged?.from !== from) this.merged = { from, rulings: { ...defaultRulings(this.ruleset), ...from } };
    return this.merged.rulings;
  }

  get now(): number {
    return this.draft.peek("clock", NOW) ?? 0;
  }

  get today(): number {
    return dayOf(this.now);
  }

  get purse(): Fraction {
    return balanceOf(this.draft, PURSE);
  }

  get data(): object {
    return this.draft.single("data");
  }

  get scene(): Scene | undefined {
    return this.draft.single("scene");
  }

  /** The same campaign, were these rulings in force. */
  underRulings(rulings: RawInput): WorldView {
    const supposed = new WorldView(this.ruleset, this.draft, this.player);
    supposed.merged = { from: this.draft.single("rulings"), rulings: { ...this.rulings, ...rulings } };
    return supposed;
  }

  /** The same campaign as players see it, by which the GM's views mark what is secret. */
  asAnyPlayer(): WorldView {
    return this.player ? this : new WorldView(this.ruleset, this.draft, "any player");
  }

  houseEntry<E extends Entry>(catalog: Catalog<E>, name: string): E | undefined {
    return this.draft.isEmpty("house") ? undefined : (this.draft.peek("house", catalog.keyOf(name)) as E | undefined);
  }

  houseEntries<E extends Entry>(catalog: Catalog<E>): E[] {
    const prefix = catalog.keyOf("");
    return this.draft.all("house").flatMap(([key, entry]) => (key.startsWith(prefix) ? [entry as E] : []));
  }

  override entry<E extends Entry>(catalog: Catalog<E>, name: string): E | undefined {
    return this.houseEntry(catalog, name) ?? super.entry(catalog, name);
  }

  override entries<E extends Entry>(catalog: Catalog<E>): E[] {
    const open = this.openPartOf(catalog);
    if (open !== "all") return open ? super.entries(catalog) : [];
    const merged = new Map(catalog.builtIn);
    for (const entry of this.houseEntries(catalog)) merged.set(slug(entry.name), entry);
    return [...merged.values()];
  }

  override namedEntry(catalog: Catalog, name: string): Entry | undefined {
    const open = this.openPartOf(catalog);
    return open && (open === "all" ? this.entry(catalog, name) : super.entry(catalog, name));
  }

  animal(id: Id): Animal {
    return this.draft.peek("animals", id) ?? missing("animal");
  }

  handler(id: Id): Handler {
    return this.draft.peek("handlers", id) ?? missing("handler");
  }

  /** For reading only, even during a command. */
  subject(id: Id): Animal | Handler | undefined {
    return this.draft.peek("animals", id) ?? this.draft.peek("handlers", id);
  }

  /** Every animal that the viewer knows of, the departed included. For reading only, even during a command. */
  roster(): Animal[] {
    const all = this.draft.values("animals");
    return this.player ? all.filter((animal) => this.knows(animal)) : all;
  }

  animals(where?: (animal: Animal) => boolean): Animal[] {
    return this.roster()
      .filter((animal) => !animal.gone && (!where || where(animal)))
      .map(({ id }) => this.animal(id));
  }

  animalsAmong(ids: readonly Id[]): Animal[] {
    return ids.flatMap((id) => {
      const animal = this.draft.peek("animals", id);
      return animal && !animal.gone && this.knows(animal) ? [this.animal(id)] : [];
    });
  }

  present(): Animal[] {
    return this.animalsAmong(this.scene?.present ?? []);
  }

  handlers(): Handler[] {
    return this.draft.values("handlers").map(({ id }) => this.handler(id));
  }

  ownerOf({ owner }: Animal): Handler | undefined {
    return owner && this.draft.peek("handlers", owner) ? this.handler(owner) : undefined;
  }

  handlerFor(animal: Animal, given?: Handler): Handler {
    const found = given ?? this.ownerOf(animal) ?? this.draft.peek("handlers", this.player ?? "");
    if (found) return found;
    const [only, another] = this.handlers();
    if (only && !another) return only;
    throw new InputError(only ? `Say which handler works with ${animal.name}.` : "Add a handler first.", "handler");
  }

  placeOf({ place = WITH_THE_PARTY.name }: Animal): Place {
    return this.entry(places, place) ?? WITH_THE_PARTY;
  }

  stock(supply: string): Fraction | undefined {
    return this.draft.peek("stores", supply) && balanceOf(this.draft, storeAccount(supply));
  }

  decision(about: Subject | undefined, topic: string): Decision | undefined {
    return this.draft.peek("decisions", decisionKey(about, topic));
  }

  date(at: number): string {
    return dateText(at, this.draft.single("calendar"));
  }

  dayText(day: number): string {
    return dayText(day, this.draft.single("calendar"));
  }

  words(phrase: Phrase): string {
    return worded(phrase, (id) => this.nameOf(id) ?? "someone since struck out");
  }

  nameOf(id: Id): string | undefined {
    return this.subject(id)?.name ?? this.firstNameOf?.(id);
  }

  knows(subject: Subject): boolean {
    return !this.player || !(subject as Animal).hidden;
  }

  sees(subject: Subject, secret: string): boolean {
    return !this.player || (subject.revealed[secret] ?? this.ruleset.secrets[secret]?.revealedAtFirst ?? false);
  }

  /** The one test of whether something about these subjects may be shown to the viewer. */
  admits(audience: Audience, about: readonly (Subject | undefined)[]): boolean {
    if (!this.player) return true;
    if (!audience || !about.every((subject) => subject && this.knows(subject))) return false;
    if (audience === true) return true;
    const animals = (about as Subject[]).filter((subject) => "kind" in subject);
    return animals.length > 0 && animals.every((animal) => audience.every((secret) => this.sees(animal, secret)));
  }

  private openPartOf({ definition }: Pick<Catalog, "definition">): "all" | "built-in" | undefined {
    return this.player ? definition.public : "all";
  }
}

function missing(what: string): never {
  throw new InputError(`That ${what} is not in the campaign at that point.`);
}
