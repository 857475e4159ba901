import { choice, forNow, isDown, naming, type Play, type Reasons, SHARED, say, type World } from "../../kit.ts";
import { journeyUnderWay, membersOf } from "./party.ts";
import type { Journey, Journeys, Traveller } from "./state.ts";

const HALTED = "halted";

/** Those of the party who are down, so far as the viewer may know. */
export function fallenOf(journey: Journey, world: World<Journeys>): Traveller[] {
  return membersOf(journey, world)
    .flat()
    .filter((who) => world.ifKnown(who, isDown));
}

export const cannotMarch = ({ name }: Traveller): string => `${name} is down, so the party cannot march.`;

/** The guard of every march. */
export function unfitToMarch(journey: Journey, world: World<Journeys>): Reasons {
  return fallenOf(journey, world).map((who) => forNow(cannotMarch(who)));
}

/** In place of a march that the clock brings. False if nobody is down. */
export function haltForFallen(play: Play<Journeys>, journey: Journey): boolean {
  const fallen = fallenOf(journey, play);
  const [first] = fallen;
  if (!first) return false;
  const why = say`The party halts: ${fallen} ${fallen.length > 1 ? "are" : "is"} down.`;

  play.tell(HALTED, why, { public: true, tone: "bad" });
  play.ask({
    topic: HALTED,
    question: say`${{ phrase: why }} It marches again once all are healed or left behind.`,
    choices: [
      { label: "Wait in camp" },
      choice("Heal", SHARED.heal, naming(first), { form: true }),
      choice("Leave behind", SHARED.move, naming(first), { form: true }),
    ],
    halts: true,
  });
  return true;
}

/** The decision lasts only as long as its cause. */
export function reviewHalt(play: Play<Journeys>): void {
  if (!play.decision(undefined, HALTED)) return;
  const journey = journeyUnderWay(play);
  if (!journey || fallenOf(journey, play).length === 0) play.settle(undefined, HALTED);
}
