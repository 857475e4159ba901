import {
  type Animal,
  exact,
  field,
  figureNamed,
  type Handler,
  InputError,
  notReady,
  type Reasons,
  say,
  startProject,
  type World,
  workOf,
} from "../../kit.ts";
import { besides, type ClockWork, clockNamed, raceFor, remember, running, sameName, unsuited } from "./project.ts";
import { endlessness, FRESH } from "./rules.ts";
import { type Clock, type Clocks, clocks, kit, PROGRESS } from "./state.ts";

interface Starting {
  animal: Animal<Clocks>;
  clock: Clock;
  handler?: Handler<Clocks>;
  alongside?: boolean;
}

function kindFor({ animal, alongside }: Starting): ClockWork["kind"] {
  const free = alongside ? besides.find(({ name }) => !animal.projects.some(({ kind }) => kind === name)) : running;
  if (free) return free;
  throw new InputError(`An animal has at most ${besides.length} clocks alongside its first.`, "alongside");
}

/** A player alone has no handler, and needs none unless the clock gives the animal to one. */
export function newWork(world: World<Clocks>, input: Starting): ClockWork {
  const { animal, clock, handler: given } = input;
  const alone = !given && !clock.keeps && world.handlers().length === 0;
  const handler = (alone ? undefined : world.handlerFor(animal, given)) as Handler<Clocks>;
  const failures = animal.clocks.failures?.find((one) => sameName(one.clock, clock.name))?.count ?? 0;
  return {
    kind: kindFor(input),
    animal,
    handler,
    data: { clock: structuredClone(clock), tally: { ...FRESH, failures } },
  };
}

function guards(world: World<Clocks>, input: Starting): Reasons {
  const same = clockNamed(input.animal, input.clock.name, world);
  // An overrule may begin its first clock afresh, but nothing sets one beside itself.
  if (same && (input.alongside || same.kind.name !== running.name))
    throw new InputError(`${input.clock.name} is already under way for ${input.animal.name}.`, "clock");
  const work = newWork(world, input);
  const { animal, handler } = work;
  const { clock } = input;
  const race = raceFor(work, world);
  const busy = input.alongside ? undefined : workOf(animal, running, world)?.project.title;
  const isBarred = animal.clocks.barred?.some((bar) => sameName(bar.clock, clock.name) && bar.handler === handler?.id);
  return [
    ...notReady(animal, handler, world),
    ...unsuited(animal, clock),
    busy !== undefined && `${animal.name} is busy with ${busy}. Start this one alongside it, or queue it.`,
    isBarred && `${clock.name} has failed for good with ${animal.name}${handler ? ` and ${handler.name}` : ""}.`,
    (race instanceof InputError ? race : endlessness(race, clock))?.message,
    ...(clock.changes ?? []).map(
      ({ figure }) =>
        !figureNamed(animal, figure, world) && `${animal.name} has no number called "${figure}" to change.`,
    ),
  ];
}

export const startClock = kit.action({
  name: "start-clock",
  label: "Start a clock",
  summary: "Begin a taming or a training of your own making.",
  fields: {
    animal: kit.animal(),
    clock: clocks.field("Clock"),
    handler: kit.handler().optional(),
    alongside: field.flag("Alongside the clocks under way"),
  },
  gmOnly: true,
  available: (world) => world.entries(clocks).length > 0,
  form: (world, { animal }) => ({ values: animal && workOf(animal, running, world) ? { alongside: true } : {} }),
  guards,
  starts: newWork,
  run(play, input) {
    const { animal, clock } = input;
    const replaced = !input.alongside && workOf(animal, running, play);
    if (replaced) {
      remember(replaced, replaced.data.tally.failures);
      play.tell("abandoned", say`${replaced.project.title} is abandoned for ${animal}.`, { public: true });
    }
    const work = newWork(play, input);
    if (clock.secret) animal.revealed[PROGRESS[0]] = false;
    startProject(play, work, clock.name);
    const by = work.handler ? say` with ${work.handler}` : [];
    play.tell("clock-begun", say`${clock.name} begins for ${animal}${{ phrase: by }}.`, { public: true });
    if (clock.cost && clock.per === "start") play.post(clock.name, exact(clock.cost).neg(), animal);
  },
});
