import { InputError, Refusal } from "../../basics/errors.ts";
import { type Amount, exact, stored } from "../../basics/exact.ts";
import { fold } from "../../basics/words.ts";
import { playingRoller } from "../../dice/playing.ts";
import type { Roller } from "../../dice/roller.ts";
import { payerOf } from "../actions/whose-purse.ts";
import type { ActionRef } from "../contract/commands.ts";
import { type Reasons, textsOf } from "../contract/reasons.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Asking, Play, Telling } from "../contract/world.ts";
import type { JournalEvent, ProjectStart, UpkeepChange } from "../journal/entries.ts";
import { orderOf, recordId } from "../journal/ids.ts";
import { EventList } from "../journal/repeats.ts";
import { post } from "../state/books.ts";
import { Draft, type Witness } from "../state/draft.ts";
import { type Phrase, say } from "../state/phrase.ts";
import type { Animal, Departure, Handler, Id, Posting, Project, RawInput, Subject } from "../state/records.ts";
import type { State } from "../state/state.ts";
import { checkedSpan } from "../state/time.ts";
import { callAction, storedCall } from "./calls.ts";
import { answerEvent, Decisions } from "./decisions.ts";
import { DiceRecorder } from "./dice-recorder.ts";
import { type DiceSupply, TIME } from "./dice-supply.ts";
import { CampaignLookup } from "./lookup.ts";
import type { Passing } from "./passing.ts";
import { type OnDecision, Scheduler } from "./scheduler.ts";
import { WorldView } from "./world-view.ts";

/** Inputs read these as every animal, or as an owner. */
const RESERVED_NAME = /^(all|(the )?(party|nobody))$/;

export interface SessionOptions {
  dice: DiceSupply;
  /** The step that the command becomes, and its entry. */
  id: string;
  origin: number;
  overrule?: string;
  /** Notes each refusal and carries on, as an overrule does, so that a correction can tell old refusals from new. */
  lenient?: boolean;
  witness?: Witness;
  /** The handler whose player gives the command. */
  player?: Id;
  /** The same, also when a correction plays the command again with the GM's rights. */
  by?: Id;
  /** A long advance stops short once this says so, for its progress to be shown. */
  isOverdue?(): boolean;
}

/** One command in progress: what rules see as `Play`. It changes only its own draft. */
export class Session extends WorldView implements Play {
  /** The same campaign, for looking without copying. */
  readonly view: WorldView;
  readonly recorder: DiceRecorder;
  readonly roller: Roller;
  private readonly told = new EventList();
  readonly events: JournalEvent[] = this.told.all;
  readonly ledger: Posting[] = [];
  readonly upkeep: UpkeepChange[] = [];
  readonly begun: ProjectStart[] = [];
  /** How each roll and project came out, with the id of its subject. */
  readonly outcomes: [Id, string][] = [];
  readonly overruled: string[] = [];
  /** Those whose records may have changed since the clock last looked. */
  readonly touched = new Set<Id>();
  watch?: Passing["watch"];
  standIn?: Passing["standIn"];
  readonly decisions: Decisions = new Decisions(this.draft);
  private running?: Scheduler;
  private idsMade = 0;
  /** An action that was arranged earlier is being tried: its refusal is part of the story. */
  private arranged?: { order?: string };
  private readonly orders = new Map<Id, number>();

  constructor(
    ruleset: Ruleset,
    readonly before: State,
    readonly options: SessionOptions,
  ) {
    super(ruleset, new Draft(before, options.witness));
    this.view = new WorldView(ruleset, this.draft);
    this.recorder = new DiceRecorder(
      options.dice,
      () => this.now,
      (roll, subject) => {
        // Only a player's command has anything to keep from them.
        if (options.player === undefined) return false;
        const about = [subject, ...(roll.about ?? [])].flatMap((id) => (id ? [this.subject(id)] : []));
        return !this.view.asAnyPlayer().admits(roll.public, about);
      },
    );
    this.roller = playingRoller(this.recorder);
  }

  /** Were a rule to read it, a corrected opening purse would have to play the whole campaign again. */
  override get purse(): never {
    throw new Error("The purse never blocks play, so a rule may not read it.");
  }

  override get data(): object {
    return this.draft.editSingle("data");
  }

  override animal(id: Id): Animal {
    this.touched.add(id);
    return this.draft.edit("animals", id) ?? super.animal(id);
  }

  override handler(id: Id): Handler {
    this.touched.add(id);
    return this.draft.edit("handlers", id) ?? super.handler(id);
  }

  editable(id: Id): Animal | Handler | undefined {
    if (this.draft.peek("animals", id)) return this.animal(id);
    return this.draft.peek("handlers", id) && this.handler(id);
  }

  newId(): Id {
    return recordId(this.options.id, ++this.idsMade);
  }

  newOrder({ id }: Animal): string {
    this.orders.set(id, (this.orders.get(id) ?? 0) + 1);
    return orderOf(this.options.id, this.orders.get(id) as number);
  }

  isTaken(name: string): boolean {
    return this.draft.peek("names", fold(name)) !== undefined;
  }

  /** Names are unique among animals and handlers together, in any letter case. */
  claimName(id: Id, name: string, former?: string): void {
    if (RESERVED_NAME.test(fold(name)))
      throw new InputError(`Someone cannot be called "${name}", as that word has a meaning of its own here.`, "name");
    if (former) this.draft.put("names", fold(former), undefined);
    if (this.isTaken(name))
      throw new InputError(`There is already someone called "${name}". Pick another name.`, "name");
    this.draft.put("names", fold(name), id);
  }

  /** Does `work` with rolls keyed to this subject. A roll that no event reports is journaled for the GM. */
  concerning(id: Id, work: () => void): void {
    const outer = this.recorder.subject;
    this.recorder.subject = id;
    work();
    this.recorder.subject = outer;
    const rolls = this.recorder.takeNotes();
    if (rolls)
      this.told.add({ kind: "roll", at: this.now, text: id ? say`Rolled for ${{ id }}.` : ["Rolled."], rolls });
  }

  tell(kind: string, text: Phrase, telling?: Telling): void {
    this.told.add({ kind, at: this.now, text, ...telling, rolls: this.recorder.takeNotes() });
  }

  conclude(subject: Subject | undefined, outcome: string): void {
    this.outcomes.push([subject?.id ?? "", outcome]);
  }

  /** A player may read reasons that are `open`. */
  refuse(reasons: string | Reasons, open: boolean = false): void {
    const all = typeof reasons === "string" ? [reasons] : textsOf(reasons);
    if (all.length === 0) return;
    if (this.options.overrule === undefined && !(this.options.lenient && !this.arranged)) throw new Refusal(all, open);
    this.overruled.push(...all);
  }

  ask({ about, topic, question, choices, halts, public: audience }: Asking): void {
    const kept = choices.map(({ action, input = {}, ...choice }) =>
      action ? { ...choice, ...storedCall(this, { action, input }) } : choice,
    );
    this.decisions.raise({ at: this.now, about: about?.id, topic, question, choices: kept, public: audience }, halts);
  }

  settle(about: Subject | undefined, topic: string): void {
    this.decisions.close(about?.id, topic);
  }

  /** Takes the default of each decision that has come up since this was last called. */
  takeDefaults(): void {
    this.decisions.answerEach((decision) => {
      const { label = "Noted", action, input = {} } = decision.choices[0] ?? {};
      this.told.add(answerEvent(decision, `${label}, by default`, this.now));
      if (action) this.tryLater(action, input);
    });
  }

  /** Lets each module see to what has changed: for those touched, or for anyone. */
  review(everyone: boolean): void {
    for (const module of this.ruleset.modules) module.review?.(this, everyone ? undefined : this.touched);
  }

  private enter(posting: Posting): void {
    this.ledger.push(posting);
    post(this.draft, posting);
  }

  post(what: string, coins: Amount, animal?: Animal, purse?: Id): void {
    const payer = payerOf(purse);
    if (!exact(coins).equals(0)) this.enter({ day: this.today, what, animal: animal?.id, coins: stored(coins), payer });
  }

  restock(what: string, supply: string, quantity: Amount, coins: Amount = 0, animal?: Animal, purse?: Id): void {
    const payer = payerOf(purse);
    const store = this.draft.peek("stores", supply);
    const gained = exact(quantity);
    if (gained.lt(0) && gained.add(this.stock(supply) ?? 0).lt(0))
      throw new InputError(`The stores do not hold that much ${supply}.`);
    this.draft.put("stores", supply, { whenEmpty: store?.whenEmpty ?? "buy" });
    this.settle(undefined, `stores-${supply}`);
    const posting = { what, animal: animal?.id, coins: stored(coins), payer, supply, quantity: stored(quantity) };
    this.enter({ day: this.today, ...posting, via: "stores" });
  }

  begin(animal: Animal, project: Project): void {
    animal.projects = [...animal.projects.filter(({ kind }) => kind !== project.kind), project];
    const beginning: ProjectStart = [animal.id, project.kind, this.now];
    const order = this.arranged ? this.arranged.order : this.newOrder(animal);
    // An action's first goes without saying.
    if (order && (this.arranged || order !== orderOf(this.options.id, 1))) beginning.push(order);
    this.begun.push(beginning);
    this.options.dice.begin?.(beginning);
  }

  depart(animal: Animal, how: Departure, price?: Amount, purse?: Id): void {
    Object.assign(animal, {
      gone: { how, at: this.now, price: price === undefined ? undefined : stored(price), payer: payerOf(purse) },
      away: undefined,
      projects: [],
      queue: [],
    });
    this.decisions.closeAllAbout(animal.id);
    for (const module of this.ruleset.modules) module.animal?.departed?.(this, animal, how);
  }

  pass(seconds: number): void {
    this.advance(checkedSpan(seconds, this), "leave");
  }

  /** Runs the clock for a span, or to the next thing due. */
  advance(span: number | "next", onDecision: OnDecision): void {
    this.recorder.during(TIME, () => this.runClock(span, onDecision));
  }

  private runClock(span: number | "next", onDecision: OnDecision): void {
    if (onDecision === "default") {
      this.decisions.includeEarlier();
      this.takeDefaults();
    }
    // A queued action can take time in the middle of an advance; a second clock would charge upkeep twice.
    const outer = this.running;
    outer?.reviewAll();
    this.running = outer ?? new Scheduler(this);
    const end = span === "next" ? this.running.next() : this.now + span;
    if (!Number.isFinite(end)) throw new InputError("Nothing is due. Say how long to advance, such as 1d.", "span");
    checkedSpan(end - this.now, this);
    this.running.runUntil(end, onDecision);
    this.running = outer;
  }

  run<Input>({ name }: ActionRef<Input>, input: Input): void {
    callAction(this, { action: name, input: input as RawInput }, new CampaignLookup(this));
  }

  /** Does an action that was arranged earlier. If it can no longer be done, the journal says so and time goes on. */
  tryLater(action: string, input: RawInput, order?: string): boolean {
    const { subject } = this.recorder;
    const outer = this.arranged;
    this.arranged = { order };
    try {
      callAction(this, { action, input }, new CampaignLookup(this, true));
      return true;
    } catch (fault) {
      const aboutDice = fault instanceof InputError && fault.field === "dice";
      if (aboutDice || !(fault instanceof Refusal || fault instanceof InputError)) throw fault;
      this.recorder.subject = subject;
      this.tell("not-done", say`"${this.ruleset.actions[action]?.label ?? action}" was not done. ${fault.message}`, {
        tone: "warn",
      });
      return false;
    } finally {
      this.arranged = outer;
    }
  }
}
