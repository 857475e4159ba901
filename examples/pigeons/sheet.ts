import {
  type Animal,
  button,
  type Card,
  count,
  exactSolver,
  outlookOf,
  projectCard,
  type World,
  workOf,
} from "menagerie-rpg/kit";
import type { Pigeons } from "./state.ts";
import { train, training } from "./training.ts";

export function sheet(animal: Animal<Pigeons>, world: World<Pigeons>): Card[] {
  const { instinct, homing } = animal.pigeons;
  const work = workOf(animal, training, world);
  const figures: Card = {
    title: "Figures",
    public: true,
    blocks: [
      { type: "stats", items: [{ label: "Instinct", value: instinct, public: ["instinct"] }] },
      {
        type: "buttons",
        items: homing || work ? [] : [button("Train", train, { animal: animal.name }, { primary: true })],
      },
    ],
  };
  if (!work) return [figures];

  const flights = { label: "Good flights", filled: work.data.flights, of: world.rulings.flights };
  const { solution, days } = outlookOf(work, world, exactSolver);
  const figure = solution.spent ? count(days(solution.spent.mean), "day") : "Never";
  return [
    projectCard(work, world, [
      { type: "tracks", items: [flights] },
      // A forecast would give the instinct away, so it shares that secret.
      { type: "forecast", figure, title: "until it knows the way", public: ["instinct"] },
    ]),
    figures,
  ];
}
