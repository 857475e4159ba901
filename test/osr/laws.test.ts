import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { osr } from "../support/rulesets.ts";

lawSuite(osr, {
  secretChanges: [
    doing("set-gm-note", { animal: "Burdock", text: "Stolen from the margrave." }),
    doing("add-animal", { name: "Shadow", breed: "Charger", hp: 20, hidden: true, place: "Pasture" }),
  ],
  timely: ["birthdayIn", "masteringDays", "trainingDays"],
  standingRolls: ["attack", "starting-money"],
  moves: [
    doing("set-out"),
    doing("set-out"),
    doing("plan-journey", { miles: 70, marches: 2, grazing: 1, cargo: 6, dry: true }),
    doing("plan-journey", { days: 5, onFoot: true, pace: "forced" }),
    doing("watch", { activity: "pasture" }),
    doing("start-chase", { pursuer: "Bramble", quarry: "Person", lead: 40, refuge: 240 }),
    doing("start-chase", { pursuer: "Guard dog", quarry: "Ilse", lead: 80, refuge: 200, quarryLoad: 11 }),
    doing("join-chase", { runner: "Needle", gait: "run" }),
    doing("next-round"),
    doing("start-scene"),
    doing("travel"),
    doing("use-skill", { handler: "Odo", skill: "climb", minutes: 4, double: true }),
    doing("command", { animal: "Bramble", words: "Fetch the stick" }),
    doing("set", { animal: "Dusk", age: 19, birthdayIn: 3 }),
    doing("buy", { breed: "Donkey" }),
  ],
});
