import {
  type Action,
  exactSolver,
  Formulas,
  InputError,
  listed,
  NO_NAMES,
  orFault,
  type RawInput,
  readFields,
  type World,
} from "../../kit.ts";
import { answerFor } from "./odds.ts";
import { followChange, grantOf } from "./project.ts";
import { checkClock, endlessness, FRESH, figuresIn, type Race, raceOf } from "./rules.ts";
import { type Clock, type Clocks, clocks, type Terms, termFields } from "./state.ts";

// The GM's form for a clock: its odds as it is filled in, and what makes it unfit to keep.

const MOST_TRIED = 20;

/** A clock that names figures has odds only for someone who has them. */
function raceForSomeone(terms: Terms, world: World<Clocks>): [whose: string, race: Race] | undefined {
  if (figuresIn(terms).length === 0) return ["", raceOf(terms, Formulas.ofNobody())];
  for (const animal of world.animals().slice(-MOST_TRIED).reverse())
    for (const handler of [world.ownerOf(animal), ...world.handlers().slice(0, MOST_TRIED)]) {
      const race = orFault(() => raceOf(terms, Formulas.of({ animal, handler }, world)));
      if (!(race instanceof InputError)) return [`For ${animal.name}${handler ? ` with ${handler.name}` : ""}: `, race];
    }
  return undefined;
}

function hintFor(input: RawInput, start: RawInput, world: World<Clocks>): string | undefined {
  const keys = Object.keys(termFields);
  // An input that is there with no value is one that could not be read, such as a formula that is half typed.
  if (keys.some((key) => key in input && input[key] === undefined)) return undefined;
  try {
    const terms = readFields(
      termFields,
      Object.fromEntries(keys.map((key) => [key, input[key] ?? start[key]])),
      NO_NAMES,
    );
    checkClock(terms);
    const [whose, race] = raceForSomeone(terms, world) ?? [];
    if (!race) return `Its odds will show once an animal or its handler has ${listed(figuresIn(terms))}.`;
    return (
      whose +
      (endlessness(race, terms)?.message ??
        answerFor({ terms, race, tally: FRESH, present: world }, world, exactSolver).summary)
    );
  } catch (fault) {
    if (fault instanceof InputError) return fault.message;
    throw fault;
  }
}

export const defining = (inner: Action<Clocks>): Action<Clocks> => ({
  ...inner,
  summary: "A taming or training of your own. Under a name that exists, it changes that clock from now on.",
  form(world, input: RawInput) {
    const help = inner.form?.(world, input);
    const grants = world.entries(clocks).map((clock) => ({ value: grantOf(clock), label: grantOf(clock) }));
    return { ...help, options: { needs: grants }, hint: hintFor(input, help?.values ?? {}, world) };
  },
  run(play, input: RawInput, rolled) {
    inner.run(play, input, rolled);
    const clock = play.entry(clocks, input.name as string) as Clock;
    checkClock(clock);
    if (clock.needs?.toLowerCase() === grantOf(clock).toLowerCase())
      throw new InputError("It needs what only it would grant, so it could never begin.", "needs");
    followChange(play, clock);
  },
});
