import { allOptional, endIfDecided, field, InputError, type Play } from "../../kit.ts";
import { type ClockWork, clockNamed, clocksOf } from "./project.ts";
import { type Clocks, kit, LONGEST_CLOCK, type Tally } from "./state.ts";

export const granted = field.list(field.name("Grant"), "Granted by clocks").advanced();

const tallyField = (label: string): ReturnType<typeof field.integer> =>
  field.integer(label, { min: 0, max: LONGEST_CLOCK });

function setTally(play: Play<Clocks>, work: ClockWork, { successes, failures }: Partial<Tally>): void {
  const { tally } = work.data;
  work.data.tally = { successes: successes ?? tally.successes, failures: failures ?? tally.failures };
  endIfDecided(play, work);
}

export const editing = kit.editAnimal({
  fields: allOptional({
    granted,
    clockSuccesses: tallyField("Its clock's successes").advanced(),
    clockFailures: tallyField("Its clock's failures").advanced(),
    otherClocks: field
      .rows("Its other clocks", {
        clock: field.name("Clock"),
        successes: tallyField("Successes"),
        failures: tallyField("Failures").optional(),
      })
      .advanced(),
  }),
  current(animal, world) {
    const [first, ...others] = clocksOf(animal, world).map(({ data }) => ({ clock: data.clock.name, ...data.tally }));
    return {
      granted: animal.clocks.granted,
      clockSuccesses: first?.successes,
      clockFailures: first?.failures,
      otherClocks: others.length > 0 ? others : undefined,
    };
  },
  apply(play, animal, { granted: all, clockSuccesses: successes, clockFailures: failures, otherClocks = [] }) {
    animal.clocks.granted = all ?? animal.clocks.granted;
    if (successes !== undefined || failures !== undefined) {
      const [first] = clocksOf(animal, play);
      if (!first) throw new InputError(`${animal.name} has no clock under way.`, "clockSuccesses");
      setTally(play, first, { successes, failures });
    }
    for (const { clock, ...tally } of otherClocks) {
      const work = clockNamed(animal, clock, play);
      if (!work) throw new InputError(`${clock} is not under way for ${animal.name}.`, "otherClocks");
      setTally(play, work, tally);
    }
  },
});
