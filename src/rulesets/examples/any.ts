import type { Example } from "../../kit.ts";
import { act, advance } from "./steps.ts";

/** Ends on day 4, with a fox half won. */
export const example: Example = {
  name: "Tinker's Wagon",
  script: () => [
    act("income", { amount: 40, what: "The tin under the seat" }),
    act("add-handler", { name: "Ilse", figures: "Handling:+2" }),
    act("house-template", {
      name: "Fox",
      hp: 5,
      figures: "Defence:12, Speed:Fast, Wildness:1",
      tracks: "Trust:0:5",
      rolls: [
        { name: "Nip", roll: "d20+2", damage: "1d4" },
        { name: "Sneak", roll: "2d6+2", target: 7 },
      ],
    }),
    act("house-clock", {
      name: "Taming",
      roll: "2d6 + Handling - Wildness",
      target: 8,
      successes: 4,
      failures: 3,
      period: 2,
      cost: "0.5",
      grants: "Tame",
      keeps: true,
      changes: "Trust:2",
    }),
    act("house-clock", { name: "Learning to fetch", roll: "2d6 + Handling", target: 9, successes: 3, grants: "Fetch" }),
    act("add-animal", { name: "Ember", template: "Fox", gmNote: "She has cubs under the old mill." }),
    act("add-animal", {
      name: "Pip",
      kind: "Ferret",
      owner: "Ilse",
      hp: 4,
      figures: "Defence:13, Speed:Quick",
      tracks: "Loyalty:4:6, Hunger:0:6:1",
      rolls: [
        { name: "Bite", roll: "d20+3", damage: "1d3" },
        { name: "Obey", roll: "1d6", test: "at-most", target: "Loyalty" },
      ],
      upkeep: "Scraps:0.1",
    }),
    act("add-animal", {
      name: "Dobbin",
      kind: "Donkey",
      owner: "party",
      hp: 11,
      figures: "Carries:200 lb",
      upkeep: "Hay:0.2",
    }),
    act("start-clock", { animal: "Ember", clock: "Taming" }),
    advance("4d", "5,4,1,3"),
  ],
};
