import type { Example, RawInput, Submission } from "../../kit.ts";
import { act, advance } from "./steps.ts";

const keptBy = (handler: string, animal: RawInput): Submission =>
  act("add-animal", { ...animal, owner: handler, master: handler });

export const example: Example = {
  name: "The Salt Road",
  script: () => [
    act("income", { amount: 1500, what: "The margrave's advance" }),
    act("add-handler", { name: "Ilse", age: 27, str: 11, dex: 16, con: 13, hp: 14, cargo: 0.5, sneak: 3 }),
    act(
      "add-handler",
      { name: "Odo", age: 55, str: 14, dex: 9, hp: 19, weight: 11, cargo: 1, startingMoney: true },
      "4,2,5",
    ),
    act("dismiss", { handler: "Odo", topic: "set-handler" }),
    keptBy("Ilse", { name: "Bramble", breed: "Hound", hp: 8, age: 9, birthdayIn: 50, level: 1 }),
    keptBy("Odo", { name: "Thunder", breed: "Destrier", hp: 23, age: 21, place: "Stables" }),
    keptBy("Ilse", { name: "Needle", breed: "Falcon", hp: 4 }),
    keptBy("Ilse", { name: "Dusk", breed: "Rouncey", hp: 19, age: 7 }),
    act("buy", { name: "Sorrel", breed: "Rouncey", owner: "Odo" }, "3,5,2,4,3"),
    act("buy", { name: "Burdock", breed: "Mule" }, "4,4,2,5"),
    act("master", { animal: "Sorrel", handler: "Odo" }),
    advance("6d"),
    act("command", { animal: "Bramble", words: "Find the trail" }, "2,4"),
    act("jump", { animal: "Dusk", inches: 48, rider: "Ilse" }, "9,5,3,2"),
    act("plan-journey", { to: "the Salt Wells", days: 12, grazing: 1 }),
  ],
};
