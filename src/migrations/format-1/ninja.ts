import type { Old } from "../../campaign/contract/migration.ts";
import type { OldRuleset } from "./ruleset.ts";

const TURN_SECONDS = 6;

function moveFigures(who: Old, { damage, exertion, ...figures }: Old): void {
  who.damage = damage || undefined;
  who.ninja = { ...figures, exertion: exertion && { at: exertion.turn * TURN_SECONDS, points: exertion.points } };
}

export const ninja: OldRuleset = {
  modules: ["ninja"],
  animal(pet, { bonds, ...figures }) {
    pet.bonds = bonds;
    moveFigures(pet, figures);
  },
  handler: moveFigures,
  world: () => ({}),
  rulings(rulings) {
    rulings.staminaRefills = "turn";
  },
  call({ action, input }) {
    const key = { hurt: "damage", heal: "health" }[action as string];
    if (!key || input?.[key] === undefined) return;
    input.points = input[key];
    delete input[key];
  },
};
