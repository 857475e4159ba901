import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { EXAMPLES, fifth } from "../support/rulesets.ts";

lawSuite(fifth, {
  // A dying animal's button has a chance on it for as long as no night heals.
  opening: [
    ...EXAMPLES["5e"]!.script(),
    { command: doing("rule", { name: "nights-heal", value: "off" }) },
    { command: doing("add-animal", { name: "Hound", creature: "mastiff", owner: "Odo", count: 2 }) },
    { command: doing("hurt", { animal: "Hound", points: 5 }) },
  ],
  secretChanges: [
    doing("set", { animal: "Dusk", int: 5, hp: 40, cr: 3, str: 20 }),
    doing("set-gm-note", { animal: "Fen", text: "A druid's spy." }),
  ],
  moves: [
    doing("add-animal", { kind: "Bison", size: "large", hp: 20 }),
    doing("set-diet", { animal: "Bison", diet: "hay" }),
    doing("hurt", { animal: "Fen", points: "1d6" }),
    doing("hurt", { animal: "Grit", points: 3 }),
    doing("heal", { animal: "Fen", points: 2 }),
    doing("set", { animal: "Grit", str: 16 }),
    doing("hurt", { animal: "Fen", points: 11, type: "fire" }),
    doing("hurt", { animal: "Quill", points: 1 }),
    doing("attack", { animal: "Old Grim", target: "Grit" }),
    doing("attack", { animal: "Dusk", target: "Fen" }),
    doing("save", { animal: "Bramble", ability: "dex", dc: 12 }),
    doing("rule", { name: "nights-heal", value: "on" }),
    doing("rest", { kind: "short" }),
    doing("add-condition", { animal: "Bramble", condition: "Exhaustion 4", lasts: "2d" }),
    doing("set-handler", { handler: "Kestrel", level: 2 }),
  ],
});
