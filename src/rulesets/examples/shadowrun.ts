import type { Example } from "../../kit.ts";
import { act, advance } from "./steps.ts";

/** Ends on day 18, with two courses under way. One of them is doomed, which only the GM knows. */
export const example: Example = {
  name: "Redmond Kennels",
  script: () => [
    act("income", { amount: 6_500, what: "The last run" }),
    act("add-handler", { name: "Kestrel", skill: 4, concentrations: "Dog:6" }),
    act("add-handler", { name: "Doc Mason", skill: 3, training: 5 }),
    act(
      "add-animal",
      {
        name: "Bolt",
        species: "Dog",
        kind: "Doberman",
        owner: "Kestrel",
        abilities: "come, stay, attack, withdraw, heel, fetch",
      },
      "4",
    ),
    act(
      "add-animal",
      {
        name: "Cinder",
        species: "Hell hound",
        owner: "Kestrel",
        abilities: "come, attack, bodyguard",
        gmNote: "Its old owners have posted a reward.",
      },
      "3,4",
    ),
    act("add-animal", { name: "Jinx", species: "Monkey", owner: "Doc Mason", abilities: "come, fetch" }, "5,2"),
    act("add-animal", { name: "Static", species: "Parrot", owner: "Doc Mason", abilities: "speak" }, "3,2,4"),
    act("add-animal", { name: "Noodle", species: "Snake", owner: "Doc Mason" }),
    act("spend", { amount: 450, what: "Leads, muzzles and feed" }),
    act("train", { animal: "Static", ability: "come" }, "2,1,3,2,2,3"),
    act("train", { animal: "Bolt", ability: "track" }, "5,2,4,1,3,3"),
    advance("10d"),
    act("train", { animal: "Jinx", ability: "complex chore", variant: "keypads" }, "3,1,2,2,3"),
    advance("8d"),
    act("wound", { animal: "Cinder", level: "light" }),
  ],
};
