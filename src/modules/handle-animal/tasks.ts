import * as core from "../../kit.ts";
import { DAY, field, figure, flag, optional, say, text } from "../../kit.ts";
import * as rules from "./rules.ts";
import { kit, natureFields, type Pair, type State } from "./state.ts";
import { type Purpose, purposes, type Trick, tricks } from "./tables.ts";

const maybe = optional(flag);
const as = optional(core.picklist(["purpose", "replacing"]));
const lesson = { name: text, dc: figure, days: figure, tricks: core.array(text), as };
/** `joins` marks a littermate, which is reared in another's hours. */
const schema = core.strictObject({ ...lesson, passed: maybe, again: maybe, joins: maybe });
export type Work = core.Work<State, core.Held<typeof schema>>;
type Kind = core.ProjectKind<State, Work["data"], number>;

export const checkFor = (work: Work): core.Check => rules.checkOf(work.kind.name, work.data.dc, rules.traineeOf(work));
export const daysDone = (work: Work, world: core.World<State>): number =>
  (work.data.passed ? work.data.days : rules.daysOf(work.data.days)) - core.timeToStep(work, world) / DAY;

/** Three hours a day, with the check at half time. A failure or an interruption ends the attempt. */
const taskKind = (name: string, done: string, ended: Kind["ended"]): Kind => ({
  name,
  schema,
  next: "step",
  nextLabel: "Carry on",
  public: true,
  unit: DAY,
  hoursFor: ({ joins }) => (joins ? 0 : 3),
  period: ({ data }) => rules.daysOf(data.days, data.passed) * DAY,
  process: (work) => rules.working([{ ...work.data, check: checkFor(work) }], done),
  stepped(play, { animal, data }, stage) {
    if (data.passed) return;
    data.passed = stage === 1;
    const result = data.passed ? "is half done, and going well" : `fails${data.again ? ", and begins again" : ""}`;
    const [tone, badge] = data.passed ? (["good", "success"] as const) : (["bad", "failure"] as const);
    play.tell("check", say`The work with ${animal} (${data.name}) ${result}.`, { public: true, tone, badge });
  },
  interrupted(play, work) {
    const { animal, data, project } = work;
    if (!project || daysDone(work, play) === 0) return;
    play.tell("broken", say`The break fails the work with ${animal} (${data.name}).`, { public: true, tone: "bad" });
    [data.passed, project.nextAt] = [false, play.now + rules.daysOf(data.days) * DAY];
    if (!data.again) core.endProject(play, work, "failed");
  },
  abandoned: (play, work) => daysDone(work, play) > 0 && ended(play, work, "failed"),
  ended,
});

export const teaching = taskKind("teaching", "learned", (play, { animal, data }, outcome) => {
  if (outcome === "failed") return;
  animal.handleAnimal = rules.taught(animal.handleAnimal, data);
  const gain = data.as ? `is trained for ${data.name}, and knows` : "has learned";
  play.tell("learned", say`${animal} ${gain} ${core.listed(data.tricks)}.`, { public: true, tone: "good" });
});

export const rearing = taskKind("rearing", "reared", (play, { animal, handler }, outcome) => {
  const reared = outcome === "reared";
  Object.assign(animal.handleAnimal, { wild: !reared, unrearable: !reared });
  const fate = reared ? "is reared, and domestic" : "will stay wild";
  play.tell(outcome, say`${animal} ${fate}.`, { public: true, tone: reared ? "good" : "bad" });
  if (reared && !animal.owner) play.run(core.SHARED.transfer, { animal: animal.name, to: handler.name });
});

export const noRanks = ({ name, handleAnimal }: Pair["handler"]): string | false =>
  handleAnimal.untrained && `${name} has no ranks in Handle Animal, and cannot teach or rear.`;

export const subjects = core.allOptional({ trick: tricks.field("Trick"), purpose: purposes.field("Or a purpose") });

export function subjectOf({ trick, purpose }: core.Values<typeof subjects>): Trick | Purpose {
  if (!trick === !purpose) throw new core.InputError("Pick either a trick or a purpose.", "trick");
  return (trick ?? purpose) as Trick | Purpose;
}

export const train = kit.projectAction({
  name: "train",
  label: "Teach",
  summary: "A trick in a week, or a purpose in several, with one check half way.",
  fields: { ...subjects, again: field.flag("Try again until it is learned"), int: natureFields.int },
  players: true,
  kind: teaching,
  form: (world, { animal }) => ({ derived: { int: animal && core.figureNamed(animal, "Int", world)?.value } }),
  guards(world, input) {
    const own = { ...input.animal.handleAnimal, int: core.neededFigure(input.animal, "Int", world, input, "int") };
    return [noRanks(input.handler), ...rules.unteachable(own, rules.lessonIn(subjectOf(input), own, world), world)];
  },
  data: (world, at) => ({ ...rules.lessonIn(subjectOf(at), at.animal.handleAnimal, world), again: at.again }),
  title: ({ name }) => `Learning ${name}`,
  begun(play, { animal, int }) {
    if (!core.figureNamed(animal, "Int", play)) animal.handleAnimal.int = int;
  },
});

const litterOf = ({ handler }: Pair, world: core.World<State>): Work[] =>
  world
    .animals()
    .flatMap((one) => core.workOf(one, rearing, world) ?? [])
    .filter((work) => work.handler.id === handler.id);

export const rear = kit.projectAction({
  name: "rear",
  label: "Rear it",
  summary: "Raise a wild infant to be domestic. There is one check, and no second try.",
  fields: {
    days: field.days("Days to raise it", { min: 2, max: 3_650 }),
    hitDice: field.integer("Hit dice", { min: 0, max: 9_999 }).optional().help("If its figures do not say."),
  },
  offered: ({ handleAnimal: own, owner }) => (own.wild || !owner) && !own.unrearable,
  kind: rearing,
  guards(world, { animal, handler }) {
    const kinds = [animal, ...litterOf({ animal, handler }, world).map((work) => work.animal)].map(({ kind }) => kind);
    return [
      noRanks(handler),
      animal.handleAnimal.unrearable && `The rearing of ${animal.name} has failed, and there is no second try.`,
      (kinds.length > 3 || new Set(kinds).size > 1) && `${handler.name} can rear three at once, all of one kind.`,
    ];
  },
  data(world, input) {
    const dc = 15 + core.neededFigure(input.animal, "Hit dice", world, input, "hitDice");
    const joins = litterOf(input, world).some(({ project }) => !project?.waits);
    return { name: "Rearing", dc, days: input.days, tricks: [], joins };
  },
  title: ({ name }) => name,
  begun: (_, { animal }) => Object.assign(animal.handleAnimal, { wild: true }),
});
