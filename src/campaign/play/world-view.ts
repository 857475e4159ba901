import { InputError } from "../../basics/errors.ts";
import type { Fraction } from "../../basics/exact.ts";
import { slug } from "../../basics/words.ts";
import type { Calendar } from "../calendar/calendar.ts";
import { dayText } from "../calendar/dates.ts";
import type { Catalog, Entry } from "../contract/catalog.ts";
import type { FigureRules, Figures } from "../contract/figures.ts";
import { type Place, places, WITH_THE_PARTY } from "../contract/places.ts";
import type { Mix, Ruleset } from "../contract/ruleset.ts";
import type { World } from "../contract/world.ts";
import { balanceOf, PURSE, storeAccount } from "../state/books.ts";
import type { Draft } from "../state/draft.ts";
import type { Grouping, GroupKey } from "../state/indexes.ts";
import { type Phrase, worded } from "../state/phrase.ts";
import {
  type Animal,
  type Audience,
  type Decision,
  type Handler,
  type Id,
  isAnimal,
  type Parts,
  type RawInput,
  type Scene,
  type Someone,
  type Subject,
} from "../state/records.ts";
import { NOW } from "../state/state.ts";
import { dateText, dayOf } from "../state/time.ts";
import { decisionKey } from "./decisions.ts";
import { defaultRulings, RuleBook } from "./rule-book.ts";
import { SECRET_READ, TrappedDraft, unlessSecret } from "./secrets.ts";

/** A campaign as the GM, or one player, may read it. */
export class WorldView extends RuleBook implements World {
  /** For the GM's journal, which also tells of those whose entries were undone or struck. */
  firstNameOf?: (id: Id) => string | undefined;
  private merged?: { from: RawInput; rulings: RawInput };
  private mixed?: { mix: Mix; ruleset: Ruleset };
  private supposed?: RawInput;
  private trapped?: WorldView;
  private anyPlayer?: WorldView;

  /** `player` is the viewing handler's id; the GM has none. */
  constructor(
    ruleset: Ruleset,
    readonly draft: Draft,
    readonly player?: Id,
  ) {
    super(ruleset);
  }

  /** The modules can change as the story goes on. */
  override get ruleset(): Ruleset {
    const mix = this.draft.single("modules");
    if (this.mixed?.mix !== mix) this.mixed = { mix, ruleset: this.base.with(mix) };
    return this.mixed.ruleset;
  }

  override get rulings(): RawInput {
    const from = this.draft.single("rulings");
    // A ruling added by a later release is not in the campaign, and takes its default.
    if (this.merged?.from !== from)
      this.merged = { from, rulings: { ...defaultRulings(this.ruleset), ...from, ...this.supposed } };
    return this.merged.rulings;
  }

  get now(): number {
    return this.draft.peek("clock", NOW) ?? 0;
  }

  get today(): number {
    return dayOf(this.now);
  }

  get calendar(): Calendar | undefined {
    return this.draft.single("calendar");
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
    const world = new WorldView(this.base, this.draft, this.player);
    world.supposed = rulings;
    return world;
  }

  /** The same campaign as players see it, by which the GM's views mark what is secret. */
  asAnyPlayer(): WorldView {
    if (this.player) return this;
    this.anyPlayer ??= new WorldView(this.base, this.draft, "any player");
    return this.anyPlayer;
  }

  /** For a player, the same campaign with a trap in place of each secret: see secrets.ts. */
  guarded(): WorldView {
    if (!this.player || this.draft instanceof TrappedDraft) return this;
    if (!this.trapped) {
      const secrets = Object.entries(this.ruleset.secrets);
      const hiddenIn = (animal: Animal): readonly string[] =>
        animal.hidden
          ? Object.keys(animal).filter((key) => key !== "id" && key !== "hidden")
          : secrets.flatMap(([key, { hides }]) => (this.sees(animal, key) ? [] : hides));
      this.trapped = new WorldView(this.base, new TrappedDraft(this.draft, hiddenIn), this.player);
      this.trapped.supposed = this.supposed;
    }
    return this.trapped;
  }

  ifKnown<Who extends Subject, Result>(who: Who, work: (who: Who, world: WorldView) => Result): Result | undefined {
    const world = this.guarded();
    return unlessSecret(() => work((world === this ? who : (world.subject(who.id) ?? who)) as Who, world));
  }

  houseEntry<E extends Entry>(catalog: Catalog<E>, name: string): E | undefined {
    return this.draft.isEmpty("house") ? undefined : (this.draft.peek("house", catalog.keyOf(name)) as E | undefined);
  }

  houseEntries<E extends Entry>(catalog: Catalog<E>): E[] {
    const prefix = catalog.keyOf("");
    return this.draft.all("house").flatMap(([key, entry]) => (key.startsWith(prefix) ? [entry as E] : []));
  }

  override entry<E extends Entry>(catalog: Catalog<E>, name: string): E | undefined {
    const open = this.draft instanceof TrappedDraft ? this.openPartOf(catalog) : "all";
    if (!open) throw SECRET_READ;
    return (open === "all" ? this.houseEntry(catalog, name) : undefined) ?? super.entry(catalog, name);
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

  /** Likewise, with the handlers after them. */
  everyone(): Someone[] {
    return [...this.roster(), ...this.draft.values("handlers")];
  }

  animals(where?: (animal: Animal) => boolean): Animal[] {
    return this.roster()
      .filter((animal) => !animal.gone && (!where || where(animal)))
      .map(({ id }) => this.animal(id));
  }

  animalsBy(grouping: Grouping<Animal>, key: GroupKey = true): Animal[] {
    return this.draft
      .group("animals", grouping, key)
      .filter((animal) => this.knows(animal) && !animal.gone)
      .map(({ id }) => this.animal(id));
  }

  animalsAmong(ids: readonly Id[]): Animal[] {
    return ids.flatMap((id) => {
      const animal = this.draft.peek("animals", id);
      return animal && this.knows(animal) && !animal.gone ? [this.animal(id)] : [];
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

  placeOf({ place = WITH_THE_PARTY.name }: Subject): Place {
    return this.entry(places, place) ?? WITH_THE_PARTY;
  }

  figure<Name extends keyof Figures>(who: Animal | Handler, name: Name): Figures[Name] | undefined {
    let figure: Figures[Name] | undefined;
    for (const module of this.ruleset.modules) {
      const rule = (isAnimal(who) ? module.animal : module.handler)?.figures?.[name] as FigureRules<Parts>[Name];
      if (rule) figure = rule(who, this, figure);
    }
    return figure;
  }

  stock(supply: string): Fraction | undefined {
    return this.draft.peek("stores", supply) && balanceOf(this.draft, storeAccount(supply));
  }

  decision(about: Subject | undefined, topic: string): Decision | undefined {
    return this.draft.peek("decisions", decisionKey(about?.id, topic));
  }

  date(at: number): string {
    return dateText(at, this.calendar);
  }

  dayText(day: number): string {
    return dayText(day, this.calendar);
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
    if (!this.player) return true;
    const rules = this.ruleset.secrets[secret];
    return rules?.open?.(this) || (subject.revealed[secret] ?? rules?.revealedAtFirst ?? false);
  }

  /** The one test of whether something about these subjects may be shown to the viewer. */
  admits(audience: Audience, about: readonly (Subject | undefined)[]): boolean {
    if (!this.player) return true;
    if (!audience || !about.every((subject) => subject && this.knows(subject))) return false;
    if (audience === true) return true;
    const animals = (about as Subject[]).filter(isAnimal);
    return animals.length > 0 && animals.every((animal) => audience.every((secret) => this.sees(animal, secret)));
  }

  private openPartOf({ definition }: Pick<Catalog, "definition">): "all" | "built-in" | undefined {
    return this.player ? definition.public : "all";
  }
}

function missing(what: string): never {
  throw new InputError(`That ${what} is not in the campaign at that point.`);
}
