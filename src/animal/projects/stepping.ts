import type { Due, Rehearsing } from "../../campaign/contract/module.ts";
import type { ProjectKind, Work } from "../../campaign/contract/project.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import type { Animal, Parts, Project } from "../../campaign/state/records.ts";
import type { Process } from "../../odds/process.ts";
import { SeededRoller } from "../../odds/simulate.ts";
import { endProject, workOf } from "./work.ts";

// What the clock does when a project's period is up.

type UnderWay = Work & { project: Project };
type Next = (process: Process<unknown, string>) => unknown;

/** `next` gives the state that it reaches. True if it goes on. */
function step(play: Play, work: UnderWay, next?: Next): boolean {
  const { kind, project } = work;
  const process = kind.process?.(work, play);
  let state = process?.start;
  if (process && !process.outcome(state)) {
    state = next ? next(process) : process.step(state, Object.assign({ spend: () => undefined }, play.roller));
    kind.stepped?.(play, work, state);
  }
  const outcome = process ? process.outcome(state) : "done";
  if (outcome) endProject(play, work, outcome);
  else project.nextAt = play.now + kind.period(work, play);
  return !outcome;
}

/** Where each project will stand when it is next due, and the dice thrown on the way. */
const strides = new WeakMap<Project, { state: unknown; dice: number; at: number }>();

/** Takes many steps by the rule alone. Their dice count only if nothing has ended the project by the last of them. */
function rehearse(play: Play, work: UnderWay, rehearsal: Rehearsing): void {
  const { kind, project } = work;
  const begun = strides.get(project);
  // An interruption may have brought its next step forward.
  const taken = begun && begun.at <= play.now ? begun : undefined;
  strides.delete(project);
  rehearsal.countDice(taken?.dice ?? 0);
  const process = step(play, work, taken && (() => taken.state)) && kind.process?.(work, play);
  if (!process) return;

  let dice = 0;
  const roller = new SeededRoller({
    face(sides) {
      dice++;
      return rehearsal.random.face(sides);
    },
  });
  const period = project.nextAt - play.now;
  const stride = { state: process.start, dice };
  for (let [steps, at] = [0, play.now]; steps < rehearsal.stride && !process.outcome(stride.state); steps++) {
    roller.units = undefined;
    const state = process.step(stride.state, roller);
    at += kind.unit ? (roller.units ?? 1) * kind.unit : period;
    if (at > rehearsal.until) break;
    stride.state = state;
    stride.dice = dice;
    project.nextAt = at;
  }
  strides.set(project, { ...stride, at: project.nextAt });
}

export function projectDues({ projects }: Animal, world: World): Due<Parts, Animal>[] {
  const dues: Due<Parts, Animal>[] = [];
  for (const { kind: name, title, nextAt, pausedAt } of projects) {
    if (pausedAt !== undefined) continue;
    const kind = world.ruleset.projects[name] as ProjectKind;
    let goesOn = false;
    const wasRoutine = (): boolean => goesOn && kind.routine === true;
    const run = (play: Play, animal: Animal, rehearsal?: Rehearsing): void => {
      const work = workOf(animal, kind, play);
      if (work?.project.nextAt !== nextAt || work.project.pausedAt !== undefined) return;
      if (rehearsal) rehearse(play, work, rehearsal);
      else goesOn = step(play, work);
    };
    dues.push({
      at: nextAt,
      label: `${title}: ${kind.next}`,
      public: kind.public,
      project: name,
      run,
      rehearse: run,
      wasRoutine,
    });
  }
  return dues;
}
