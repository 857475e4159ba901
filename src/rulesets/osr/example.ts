import { doing, type Submission } from "../../campaign/contract/commands.ts";
import type { RawInput } from "../../campaign/state/records.ts";

const act = (action: string, input: RawInput, dice?: string): Submission => ({ command: doing(action, input), dice });

export function script(): Submission[] {
  return [
    act("income", { amount: 1500, what: "The margrave's advance" }),
    act("add-handler", { name: "Ilse", age: 27, str: 11, dex: 16, con: 13, hp: 14, cargo: 0.5, sneak: 3 }),
    act(
      "add-handler",
      { name: "Odo", age: 55, str: 14, dex: 9, con: 10, hp: 19, weight: 11, cargo: 1, startingMoney: true },
      "4,2,5",
    ),
    act("add-animal", {
      name: "Bramble",
      breed: "Hound",
      hp: 8,
      age: 9,
      birthdayIn: 50,
      owner: "Ilse",
      master: "Ilse",
      level: 1,
    }),
    act("add-animal", {
      name: "Thunder",
      breed: "Destrier",
      hp: 23,
      age: 21,
      owner: "Odo",
      master: "Odo",
      place: "Stables",
    }),
    act("add-animal", { name: "Needle", breed: "Falcon", hp: 4, owner: "Ilse", master: "Ilse" }),
    act("add-animal", { name: "Dusk", breed: "Rouncey", hp: 19, age: 7, owner: "Ilse", master: "Ilse" }),
    act("buy", { name: "Sorrel", breed: "Rouncey", owner: "Odo" }, "3,5,2,4,3"),
    act("buy", { name: "Burdock", breed: "Mule" }, "4,4,2,5"),
    act("master", { animal: "Sorrel", handler: "Odo" }),
    { command: { type: "advance", span: "6d" } },
    act("command", { animal: "Bramble", words: "Find the trail" }, "2,4"),
    act("jump", { animal: "Dusk", inches: 48, rider: "Ilse" }, "9,5,3,2"),
    act("plan-journey", { to: "the Salt Wells", days: 12, grazing: 1 }),
  ];
}
