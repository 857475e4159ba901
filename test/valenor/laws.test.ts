import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { valenor } from "../support/rulesets.ts";

lawSuite(valenor, {
  secretChanges: [
    doing("set", { animal: "Old Grim", int: 5, hitDice: 9, cr: 3 }),
    doing("mark-reared", { animal: "Old Grim" }),
    doing("set-gm-note", { animal: "Ash", text: "A druid's spy." }),
  ],
  moves: [
    doing("add-animal", { creature: "ape" }),
    doing("add-animal", { creature: "wolf", pet: true, tricks: "stay, deliver:Mill road:2, track, perform:bow" }),
    doing("add-animal", { name: "Blank" }),
    doing("buy-supplies", { supply: "meat", quantity: 30 }),
    doing("rule", { name: "taming-successes", value: "ten" }),
    doing("rule", { name: "taming-successes", value: "hit-dice" }),
    doing("rule", { name: "feed-idle-pets", value: "on" }),
    doing("suffer", { animal: "Biscuit" }),
    doing("transfer", { animal: "Biscuit", to: "Mira" }),
    doing("hurt", { animal: "Biscuit", points: 2 }),
  ],
});
