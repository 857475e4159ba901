import { InputError } from "../../basics/errors.ts";
import { readFields } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { ProjectKind, Work } from "../../campaign/contract/project.ts";
import { textsOf } from "../../campaign/contract/reasons.ts";
import type { Play, Rules } from "../../campaign/contract/world.ts";
import { CampaignLookup } from "../../campaign/play/lookup.ts";
import { guardsOf } from "../../campaign/play/prospects.ts";
import type { Session } from "../../campaign/play/session.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Animal, Call, Id, Project } from "../../campaign/state/records.ts";
import { hindranceTo } from "../readiness.ts";
import { hasWork, NEW, workFor } from "./work.ts";
import { type Turn, WorkQueue } from "./work-queue.ts";

// Which projects go on and which wait, and when a queued action begins.

export const workingHours = field
  .integer("Hours a handler can work in a day", { min: 1, max: 24 })
  .or(8)
  .ruling(
    "No rule text says how many animals one person can work with at once.",
    "Eight hours. Work that does not fit waits its turn, and is never refused.",
  );

type Waits = NonNullable<Project["waits"]>;

export function hoursInDay({ rulings }: Rules): number {
  return (rulings as { workingHours: number }).workingHours;
}

export function hoursOf({ kind, data }: Pick<Project, "kind" | "data">, rules: Rules): number {
  const { hoursFor, hours = hoursFor?.(data) ?? 0 } = rules.ruleset.projects[kind] as ProjectKind;
  return hours === "all" ? hoursInDay(rules) : Math.min(hours, hoursInDay(rules));
}

/** Its time stops counting. */
export function stop(play: Play, work: Work & { project: Project }): void {
  if (work.project.pausedAt !== undefined) return;
  work.project.pausedAt = play.now;
  work.kind.interrupted?.(play, work);
}

/** It goes on at the next review, if nothing else makes it wait. */
export function release(project: Project): void {
  project.waits = NEW;
}

const isOf = ({ handler = "" }: Project, id: Id): boolean => handler === id;

function hindranceOf(animal: Animal, project: Project, play: Session): Waits | undefined {
  const work = workFor(animal, project, play.view);
  if (work.kind.unattended) return undefined;
  // Its needs are those of a working day, which is what it would go without.
  const working =
    project.pausedAt === undefined ? animal : { ...animal, projects: [{ ...project, pausedAt: undefined }] };
  const [why] = textsOf(work.kind.obstacles?.(work, play.view));
  return hindranceTo(working, work.handler, play.view) ?? (why ? { cause: "rules", why } : undefined);
}

function setWaiting(play: Session, id: Id, { kind, waits: before }: Project, waits: Waits | undefined): void {
  if (before?.cause === waits?.cause && before?.why === waits?.why) return;
  const animal = play.animal(id);
  const project = animal.projects.find((one) => one.kind === kind) as Project;
  play.concerning(id, () => {
    project.waits = waits;
    if (waits) {
      const verb = waits.cause === "busy" ? "is queued" : "waits";
      play.tell("waiting", say`${project.title} ${verb} for ${animal}.`, {
        public: true,
        tone: "warn",
        aside: { text: waits.why, public: waits.cause !== "rules" },
      });
      stop(play, { ...workFor(animal, project, play), project });
      return;
    }
    project.nextAt += play.now - (project.pausedAt as number);
    project.pausedAt = undefined;
    if (before?.why) play.tell("going-on", say`${project.title} goes on for ${animal}.`, { public: true });
  });
}

/** One handler's work during a command. */
interface Workload {
  /** The animals to look at in each review: all but those that only wait in `line`. */
  watched: Set<Id>;
  line: WorkQueue;
}

interface Review {
  isTouched(id: Id): boolean;
  rankOf(id: Id): number;
}

/** One handler's day. What is going on keeps its hours, and what waits is let in oldest first. */
function reviewDay(play: Session, handler: Id, { watched, line }: Workload, { isTouched, rankOf }: Review): void {
  const hours = (project: Project): number => hoursOf(project, play);
  const waitingAt = ({ animal, kind, startedAt }: Turn): Project | undefined =>
    play.view
      .animal(animal)
      .projects.find((one) => one.kind === kind && one.startedAt === startedAt && one.waits && isOf(one, handler));
  let free = hoursInDay(play);
  const joined = new Set<Turn>();
  for (const id of watched) {
    const animal = play.view.animal(id);
    let onlyInLine = true;
    for (const project of animal.projects) {
      if (!isOf(project, handler) || (project.pausedAt !== undefined && !project.waits)) continue;
      const hindrance = project.waits || isTouched(id) ? hindranceOf(animal, project, play) : undefined;
      if (hindrance) setWaiting(play, id, project, hindrance);
      else if (project.waits) {
        const turn = { animal: id, kind: project.kind, startedAt: project.startedAt, rank: rankOf(id) };
        line.join(turn, hours(project));
        joined.add(turn);
        continue;
      } else free -= hours(project);
      onlyInLine = false;
    }
    if (onlyInLine) watched.delete(id);
  }
  for (let turn = line.next(free); turn; turn = line.next(free)) {
    const project = waitingAt(turn);
    if (!project) continue;
    const hindrance = hindranceOf(play.view.animal(turn.animal), project, play);
    if (!hindrance) free -= hours(project);
    setWaiting(play, turn.animal, project, hindrance);
    watched.add(turn.animal);
    joined.delete(turn);
  }
  const full: Waits = { cause: "busy", why: "Its handler is taken up with other work." };
  for (const turn of joined) {
    const project = waitingAt(turn);
    if (project) setWaiting(play, turn.animal, project, full);
  }
}

/** A queued action waits while all that stands in its way will pass. */
function mustWait(play: Session, { action: name, input }: Call): boolean {
  const action = play.ruleset.actions[name];
  try {
    const values = action && readFields(action.fields, input, new CampaignLookup(play.view, true));
    const reasons = values ? guardsOf(action, play.view, values).filter(Boolean) : [];
    return reasons.length > 0 && reasons.every((reason) => typeof reason === "object");
  } catch (fault) {
    if (fault instanceof InputError) return false;
    throw fault;
  }
}

function startQueued(play: Session, id: Id): void {
  for (let animal = play.view.animal(id); animal.projects.length === 0; animal = play.view.animal(id)) {
    const [next] = animal.queue;
    if (!next || mustWait(play, next)) return;
    play.animal(id).queue.shift();
    // What was queued behind it counted on it.
    if (!play.tryLater(next.action, next.input, next.order)) play.animal(id).queue = [];
  }
}

/** By handler. Only a review of everyone makes them afresh. */
const workloads = new WeakMap<Session, { byHandler: Map<Id, Workload>; ranks: Map<Id, number> }>();

export function reviewProjects(play: Session, touched?: ReadonlySet<Id>): void {
  const known = touched && workloads.get(play);
  const { byHandler, ranks } = known ?? { byHandler: new Map<Id, Workload>(), ranks: new Map<Id, number>() };
  if (!known) workloads.set(play, { byHandler, ranks });
  const candidates = known
    ? [...touched].map((id) => play.draft.peek("animals", id))
    : play.draft.group("animals", hasWork, true);
  const days = new Set<Id>();
  for (const candidate of candidates) {
    if (!candidate) continue;
    startQueued(play, candidate.id);
    for (const { handler = "" } of play.view.animal(candidate.id).projects) {
      const workload = byHandler.get(handler) ?? { watched: new Set<Id>(), line: new WorkQueue() };
      byHandler.set(handler, workload);
      workload.watched.add(candidate.id);
      days.add(handler);
    }
  }
  const review: Review = {
    isTouched: (id) => !known || touched.has(id),
    rankOf(id) {
      if (!ranks.has(id)) for (const [rank, animal] of play.roster().entries()) ranks.set(animal.id, rank);
      return ranks.get(id) as number;
    },
  };
  for (const [handler, workload] of byHandler)
    if (!known || days.has(handler) || touched.has(handler)) reviewDay(play, handler, workload, review);
}
