import type { Check, Process } from "menagerie-rpg/kit";

export function flightCheck(skill: number, instinct: number): Check {
  const modifiers = [
    { label: "skill", value: skill },
    { label: "instinct", value: instinct },
  ];
  // The roll shows the instinct, so players see it only once that is revealed.
  return { rule: "flight", label: "Flight", dice: "2d6", modifiers, atLeast: 9, public: ["instinct"] };
}

/** Each day, a pigeon that finds its way home has one more good flight. Play and the odds both run this. */
export function learning(flights: number, needed: number, check: Check): Process<number, "homing"> {
  return {
    start: flights,
    outcomes: ["homing"],
    key: (sofar) => sofar,
    outcome: (sofar) => (sofar >= needed ? "homing" : undefined),
    step: (sofar, roller) => (roller.check(check) ? sofar + 1 : sofar),
  };
}
