import { doing, type Example, type RawInput, type Submission } from "../../kit.ts";

function act(action: string, input: RawInput, dice?: string): Submission {
  return { command: doing(action, input), dice, seed: "rooftops" };
}

/** A trained dog with a skill, a hawk halfway there, a stolen monkey and a stray, in the middle of a scene. */
export const example: Example = {
  name: "Rooftops of the castle town",
  script: () => [
    act("income", { amount: 120, what: "Pay for a night's work" }),
    act("add-handler", { name: "Kaede", stamina: 4, health: 32 }),
    act("add-handler", { name: "Jiro", stamina: 3, health: 40 }),
    act("add-animal", { name: "Kuro", species: "Dog", obedience: 4, health: 18, carePerDay: 1 }),
    act("claim", { animal: "Kuro", handler: "Jiro", how: "found" }),
    act("train", { animal: "Kuro" }, "1,2,3,3,4,1"),
    { command: { type: "advance", span: "2d" } },
    act("command", { animal: "Kuro", order: "Heel" }),
    act("command", { animal: "Kuro", order: "Down" }),
    act("command", { animal: "Kuro", order: "Speak" }),
    act("buy-skill", { animal: "Kuro", skill: "Stand watch" }),
    act("add-animal", { name: "Hayate", species: "Hawk", obedience: 9 }),
    act("claim", { animal: "Hayate", handler: "Kaede", how: "given" }),
    act("train", { animal: "Hayate", turns: 2 }, "1,4,3,2,2,1,4,3"),
    act("add-animal", { name: "Saru", species: "Monkey", gmNote: "The magistrate wants it back." }),
    act("claim", { animal: "Saru", handler: "Kaede", how: "stolen" }),
    act("add-animal", { name: "Temple cat", species: "Cat" }),
    { command: { type: "advance", span: "1d" } },
    act("start-scene", {}),
    act("falling-object", { animal: "Kuro", feet: 6, weight: 4 }, "2"),
    act("command", { animal: "Hayate", order: "Circle the gate" }, "3"),
  ],
};
