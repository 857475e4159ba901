import { addTo } from "../../basics/grouping.ts";
import type { Die, ProjectStart, Step } from "../journal/entries.ts";
import { orderOf } from "../journal/ids.ts";
import { type DiceSupply, type DieOccasion, type DiePurpose, TIME } from "../play/dice-supply.ts";
import type { Id } from "../state/records.ts";

/** Which of an animal's projects is under way, by kind. Each is named after the command that asked for it, or else its forerunner. */
type Projects = Readonly<Record<string, string>>;

/** The dice that one step threw for one rule and subject at one instant. */
interface Batch {
  step: string;
  at: number;
  dice: Die[];
  projects: Projects;
}

/** Batches in the order of the story. All before `next` are spent. */
interface Queue {
  batches: Batch[];
  next: number;
}

const likeness = (die: DiePurpose | Die): string => `${die[0]}|${die[1]}`;

function withBeginning(projects: Projects = {}, step: Step, [, kind, , order]: ProjectStart): Projects {
  return {
    ...projects,
    [kind]: order ?? (step.command.type === "advance" ? `${projects[kind] ?? ""}+` : orderOf(step.id, 1)),
  };
}

/** What a step takes of the recorded dice when it is tried. Nothing is spent until `RecordedDice.spend` says so. */
export interface Draw extends DiceSupply {
  taken: Set<Die>;
}

/**
 * The dice of the steps that a correction plays again, each used once.
 * An action takes its own, in order. A project's third roll takes the dice of its third roll, whichever advance now
 * covers it. Any other roll that time brings takes those of its date.
 */
export class RecordedDice {
  private readonly queues = new Map<string, Queue>();
  private readonly byProject = new Map<string, Map<string, Queue>>();
  private readonly byDate = new Map<string, Batch[]>();
  private readonly byStep = new Map<string, Batch[]>();
  private readonly ofAdvances: Die[] = [];
  private readonly spent = new Set<Die>();
  /** In the new story. */
  private readonly projects = new Map<Id, Projects>();

  /** A merge has two stories. */
  constructor(...stories: (readonly Step[])[]) {
    for (const steps of stories) this.fileStory(steps);
    if (stories.length > 1) for (const { batches } of this.queues.values()) batches.sort((a, b) => a.at - b.at);
  }

  private fileStory(steps: readonly Step[]): void {
    const projects = new Map<Id, Projects>();
    for (const step of steps) {
      const begun = (step.begun ?? []).toReversed();
      const beginBefore = (at: number): void => {
        while ((begun.at(-1)?.[2] ?? at) < at) {
          const beginning = begun.pop() as ProjectStart;
          projects.set(beginning[0], withBeginning(projects.get(beginning[0]), step, beginning));
        }
      };
      for (const die of step.dice) {
        if (step.command.type === "advance") this.ofAdvances.push(die);
        else if (die[2] === step.at) continue;
        beginBefore(die[2]);
        this.file(die, step.id, projects.get(die[1]) ?? {});
      }
      beginBefore(Number.POSITIVE_INFINITY);
    }
  }

  leftOver(): Die[] {
    return this.ofAdvances.filter((die) => !this.spent.has(die));
  }

  /** Takes a step into the new story, with the recorded dice that it used. */
  spend(step: Step, dice: Iterable<Die>): void {
    for (const die of dice) this.spent.add(die);
    for (const beginning of step.begun ?? [])
      this.projects.set(beginning[0], withBeginning(this.projects.get(beginning[0]), step, beginning));
  }

  /** For `step`, which now begins `shift` seconds later than it did. Dice that are lacking come from `otherwise`. */
  drawFor(step: Step, shift: number, otherwise: DiceSupply): Draw {
    const taken = new Set<Die>();
    const begun = new Map<Id, Projects>();
    const inUse = new Map<string, Batch | undefined>();
    const places = new Map<Queue, number>();
    const own = new Map<string, Die[]>();
    for (const die of step.dice.toReversed()) addTo(own, likeness(die), die);

    const isFree = (die: Die): boolean => !this.spent.has(die) && !taken.has(die);
    const isWhole = ({ dice }: Batch): boolean => dice.every(isFree);
    const projectsOf = (animal: Id): Projects | undefined => begun.get(animal) ?? this.projects.get(animal);

    const oldest = (queue: Queue | undefined): Batch | undefined => {
      if (!queue) return undefined;
      const { batches } = queue;
      while (batches[queue.next]?.dice.some((die) => this.spent.has(die))) queue.next++;
      let place = Math.max(queue.next, places.get(queue) ?? 0);
      while (place < batches.length && !isWhole(batches[place] as Batch)) place++;
      places.set(queue, place);
      return batches[place];
    };

    const dated = (key: string, at: number): Batch | undefined => {
      const on = (date: number): Batch[] => this.byDate.get(`${key}|${date}`)?.filter(isWhole) ?? [];
      const ofThisStep = this.byStep.get(`${key}|${step.id}`) ?? [];
      const past = oldest(this.queues.get(key));
      return (
        on(at - shift).find((batch) => batch.step === step.id) ??
        on(at)[0] ??
        (ofThisStep.length === 1 ? ofThisStep.find(isWhole) : undefined) ??
        // One from a later date may yet be wanted there.
        (past && past.at < at ? past : undefined)
      );
    };

    const find = (purpose: DiePurpose, occasion: DieOccasion | undefined): Die | undefined => {
      const [, subject, at, ordinal] = purpose;
      const key = likeness(purpose);
      if (occasion === undefined) {
        const newestFirst = own.get(key) ?? [];
        while (newestFirst.length > 0 && !isFree(newestFirst.at(-1) as Die)) newestFirst.pop();
        return newestFirst.at(-1);
      }
      const now = `${key}|${at}`;
      if (!inUse.has(now)) {
        const project = occasion === TIME ? undefined : (projectsOf(subject)?.[occasion] ?? "");
        inUse.set(now, project === undefined ? dated(key, at) : oldest(this.ofProjects(key, occasion).get(project)));
      }
      return inUse.get(now)?.dice.find((die) => die[3] === ordinal);
    };

    return {
      taken,
      begin: (beginning) => void begun.set(beginning[0], withBeginning(projectsOf(beginning[0]), step, beginning)),
      total(purpose, range, occasion) {
        const die = find(purpose, occasion);
        if (!die) return otherwise.total(purpose, range);
        if (!range || die[4] !== 0) return undefined;
        taken.add(die);
        return die[5];
      },
      face(purpose, sides, current, occasion) {
        const die = find(purpose, occasion);
        if (die && (die[4] === sides || occasion !== undefined)) taken.add(die);
        return die?.[4] === sides ? { face: die[5], typed: die[6] === 1 } : otherwise.face(purpose, sides, current);
      },
    };
  }

  private file(die: Die, step: string, projects: Projects): void {
    const key = likeness(die);
    const queue = this.queues.get(key) ?? { batches: [], next: 0 };
    this.queues.set(key, queue);
    const last = queue.batches.at(-1);
    if (last?.step === step && last.at === die[2]) return void last.dice.push(die);
    const batch = { step, at: die[2], dice: [die], projects };
    queue.batches.push(batch);
    addTo(this.byDate, `${key}|${die[2]}`, batch);
    addTo(this.byStep, `${key}|${step}`, batch);
  }

  private ofProjects(key: string, kind: string): Map<string, Queue> {
    const known = this.byProject.get(`${key}|${kind}`);
    if (known) return known;
    const grouped = new Map<string, Batch[]>();
    for (const batch of this.queues.get(key)?.batches ?? []) {
      // A correction may leave the same command's project under another kind, as it does a clock alongside others.
      const ordered = Object.values(batch.projects).filter((project) => !project.endsWith("+"));
      for (const project of new Set([batch.projects[kind] ?? "", ...ordered])) addTo(grouped, project, batch);
    }
    const queues = new Map([...grouped].map(([project, batches]) => [project, { batches, next: 0 }]));
    this.byProject.set(`${key}|${kind}`, queues);
    return queues;
  }
}
