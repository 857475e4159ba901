import { doing } from "../../src/campaign/contract/commands.ts";
import { lawSuite } from "../support/laws.ts";
import { strife } from "../support/rulesets.ts";

lawSuite(strife, {
  secretChanges: [
    doing("set", { animal: "Old Grim", methods: "cunning" }),
    doing("set", { animal: "Old Grim", resolve: 40 }),
    doing("set", { animal: "Old Grim", intellect: 9, temper: "flee", untameable: true }),
    doing("set", { animal: "Juniper", methods: "force", intellect: 8 }),
    doing("set", { animal: "Rook", methods: "force", resolve: 2 }),
    doing("set-gm-note", { animal: "Needle", text: "A spy's bird." }),
    doing("add-animal", { name: "Lurker", species: "warg", hidden: true }),
    doing("add-animal", { name: "Ghost", species: "hunting dog", owner: "Bran", control: "affection", hidden: true }),
  ],
  moves: [
    doing("add-animal", { species: "warg" }),
    doing("add-animal", { species: "fey stag" }),
    doing("add-animal", { species: "horse", owner: "party", trained: "Riding" }),
    doing("surroundings", { animal: "Rook" }),
    doing("transfer", { animal: "Moss", to: "Isolde" }),
    doing("call-control", { handler: "Bran" }),
    doing("advantage", { handler: "Bran", label: "Exhaustion", value: -3 }),
    doing("rule", { name: "trainer-ranks", value: "full" }),
    doing("rule", { name: "blind-methods", value: "off" }),
  ],
});
