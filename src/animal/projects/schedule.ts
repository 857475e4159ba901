import { InputError } from "../../basics/errors.ts";
import { count } from "../../basics/words.ts";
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
import { NEW, workFor } from "./work.ts";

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

export function hoursOf({ hours = 0 }: Pick<ProjectKind, "hours">, rules: Rules): number {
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

/** One handler's day. What is going on keeps its hours, and what waits is let in oldest first. */
function reviewDay(play: Session, handler: Id, animals: Set<Id>, isTouched: (id: Id) => boolean): void {
  const { projects: kinds } = play.ruleset;
  let free = hoursInDay(play);
  const waiting: [Animal, Project][] = [];
  for (const id of animals) {
    const animal = play.view.animal(id);
    if (animal.projects.length === 0) animals.delete(id);
    for (const project of animal.projects) {
      if ((project.handler ?? "") !== handler) continue;
      if (project.waits) waiting.push([animal, project]);
      if (project.pausedAt !== undefined) continue;
      const hindrance = isTouched(id) ? hindranceOf(animal, project, play) : undefined;
      if (hindrance) setWaiting(play, id, project, hindrance);
      else free -= hoursOf(kinds[project.kind] as ProjectKind, play);
    }
  }
  for (const [animal, project] of waiting.sort((a, b) => a[1].startedAt - b[1].startedAt)) {
    const hours = hoursOf(kinds[project.kind] as ProjectKind, play);
    const fits = hours === 0 || hours <= free;
    if (!fits && project.waits?.cause === "busy" && project.waits.why && !isTouched(animal.id)) continue;
    const full: Waits = { cause: "busy", why: `Its handler's day of ${count(hoursInDay(play), "hour")} is full.` };
    const waits = hindranceOf(animal, project, play) ?? (fits ? undefined : full);
    setWaiting(play, animal.id, project, waits);
    if (!waits) free -= hours;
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

/** By handler: the animals that have, or have had, a project of theirs during this command. */
const workloads = new WeakMap<Session, Map<Id, Set<Id>>>();

export function reviewProjects(play: Session, touched?: ReadonlySet<Id>): void {
  const known = touched && workloads.get(play);
  const workload = known ?? new Map<Id, Set<Id>>();
  workloads.set(play, workload);
  const candidates = known ? [...touched].map((id) => play.draft.peek("animals", id)) : play.roster();
  const days = new Set<Id>();
  for (const candidate of candidates) {
    if (!candidate || (!known && candidate.projects.length + candidate.queue.length === 0)) continue;
    startQueued(play, candidate.id);
    for (const { handler = "" } of play.view.animal(candidate.id).projects) {
      workload.set(handler, (workload.get(handler) ?? new Set<Id>()).add(candidate.id));
      days.add(handler);
    }
  }
  for (const [handler, animals] of workload)
    if (!known || days.has(handler) || touched.has(handler))
      reviewDay(play, handler, animals, (id) => !known || touched.has(id));
}
