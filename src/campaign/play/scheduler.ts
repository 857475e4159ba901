import TinyQueue from "tinyqueue";
import type { Due } from "../contract/module.ts";
import { type Id, isAnimal, type Parts } from "../state/records.ts";
import { NOW } from "../state/state.ts";
import { dayOf } from "../state/time.ts";
import { TIME } from "./dice-supply.ts";
import { allScheduled, duesOf, type Scheduled } from "./dues.ts";
import type { Passing } from "./passing.ts";
import { Upkeep } from "./upkeep.ts";

/** What is next for one subject. */
interface Appointment {
  at: number;
  id: Id;
  order: number;
  dues: Due<Parts, Scheduled>[];
  /** When the next of its other dues is. */
  thenAt: number;
  /** It stands for what came earlier, so it goes before anything else at its instant. */
  leapt?: boolean;
}

/** What a run of the clock does when a decision comes up. */
export type OnDecision = "stop" | "default" | "leave";

const THE_CAMPAIGN = "";
const MOST_ROUNDS_IN_AN_INSTANT = 1_000;

/** Runs time from event to event. Only the subjects that an event touched are looked at again. */
export class Scheduler {
  private readonly queue = new TinyQueue<Appointment>(
    [],
    (a, b) => a.at - b.at || Number(!a.leapt) - Number(!b.leapt) || a.order - b.order,
  );
  private readonly latest = new Map<Id, Appointment>();
  private upkeep?: Upkeep;

  constructor(private readonly play: Passing) {
    play.review(true);
    this.reviewAll();
  }

  /** When the next thing falls due, a store running short included; infinite if nothing will. */
  next(): number {
    this.upkeep ??= new Upkeep(this.play);
    return Math.min(this.nextAppointment(), this.upkeep.nextShortage());
  }

  runUntil(end: number, onDecision: OnDecision): void {
    const { play } = this;
    const start = play.now;
    if (dayOf(end) > play.today) this.upkeep ??= new Upkeep(play);
    for (let stalled = 0; play.now < end || this.nextAppointment() <= end; ) {
      this.leapTowards(end);
      const at = Math.min(end, this.nextAppointment(), this.upkeep?.nextShortage() ?? end);
      stalled = at === play.now ? stalled + 1 : 0;
      if (stalled > MOST_ROUNDS_IN_AN_INSTANT) throw new Error("Something keeps falling due at the same instant.");
      const newDay = dayOf(at) > play.today;
      this.upkeep?.chargeUntil(dayOf(at));
      play.draft.put("clock", NOW, at);
      const wholeCampaign = this.keepAppointments();
      if (onDecision === "default") play.takeDefaults();
      this.settle(wholeCampaign);
      if (newDay) this.upkeep?.warnOfShortages();
      if (onDecision === "default") play.takeDefaults();
      // Running out of food stops projects, wherever the store is touched from.
      this.settle(this.upkeep?.hungerHasChanged() ?? false);
      const pausing = onDecision !== "leave" && at > start && play.options.isOverdue?.();
      if ((pausing || (onDecision === "stop" && play.decisions.halted)) && this.nextAppointment() > at) break;
      play.watch?.();
    }
  }

  /** Where the campaign's own affairs come next, they may be settled in one go up to whatever else is due. */
  private leapTowards(end: number): void {
    const next = this.nextAppointment() < end ? this.queue.peek() : undefined;
    const [due, another] = next?.dues ?? [];
    if (!next || next.id !== THE_CAMPAIGN || !due?.leap || another) return;
    this.queue.pop();
    const before = Math.min(end + 1, next.thenAt, this.nextAppointment(), (this.upkeep?.nextShortage() ?? end) + 1);
    const later = due.leap(this.play.view, before);
    this.queue.push(later ? Object.assign(next, { at: later.at, dues: [later], leapt: true }) : next);
  }

  private nextAppointment(): number {
    for (let next = this.queue.peek(); next; next = this.queue.peek()) {
      if (this.latest.get(next.id) === next) return Math.max(next.at, this.play.now);
      this.queue.pop();
    }
    return Number.POSITIVE_INFINITY;
  }

  /** True if one was the whole campaign's. */
  private keepAppointments(): boolean {
    const { play } = this;
    let wholeCampaign = false;
    while (this.nextAppointment() <= play.now) {
      const { id, dues } = this.queue.pop() as Appointment;
      const narrow = dues.every((due) => due.narrow);
      wholeCampaign ||= id === THE_CAMPAIGN && !narrow;
      const nothingElse = play.touched.size === 0 && dues.length === 1;
      for (const due of dues) {
        const subject = play.editable(id);
        if (!(isAnimal(subject) && subject.gone))
          play.recorder.during(due.project ?? TIME, () => play.concerning(id, () => due.run(play, subject)));
        if (nothingElse && due.wasRoutine?.()) {
          play.touched.clear();
          this.schedule(subject);
        }
      }
      if (narrow) this.review(undefined);
    }
    return wholeCampaign;
  }

  private settle(everyone: boolean): void {
    if (!everyone && this.play.touched.size === 0) return;
    this.play.review(everyone);
    if (everyone) this.reviewAll();
    else this.reviewTouched();
  }

  reviewAll(): void {
    this.play.touched.clear();
    for (const subject of allScheduled(this.play.view)) this.review(subject);
  }

  private reviewTouched(): void {
    const { touched } = this.play;
    if (touched.size === 0) return;
    for (const id of touched) {
      const subject = this.play.subject(id);
      // An owner's schedule may follow from their animals', and the campaign's from anyone's.
      if (isAnimal(subject) && subject.owner) touched.add(subject.owner);
      if (subject) this.review(subject);
    }
    this.review(undefined);
    touched.clear();
  }

  private review(subject: Scheduled): void {
    this.schedule(subject);
    if (subject) this.upkeep?.review(subject);
  }

  private schedule(subject: Scheduled): void {
    const id = subject?.id ?? THE_CAMPAIGN;
    const { view, standIn } = this.play;
    const dues = standIn ? duesOf(subject, view).map(standIn) : duesOf(subject, view);
    let at = Number.POSITIVE_INFINITY;
    for (const due of dues) at = Math.min(at, due.at);
    const order = this.latest.get(id)?.order ?? this.latest.size;
    const thenAt = subject ? at : Math.min(...dues.flatMap((due) => (due.at > at ? due.at : [])));
    const appointment = { at, thenAt, id, order, dues: dues.filter((due) => due.at === at) };
    this.latest.set(id, appointment);
    if (dues.length > 0) this.queue.push(appointment);
  }
}
