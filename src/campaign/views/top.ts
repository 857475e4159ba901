import { doing } from "../contract/commands.ts";
import { SHARED } from "../contract/shared-actions.ts";
import type { AnimalRoll, Stat } from "../contract/sheet.ts";
import type { WorldView } from "../play/world-view.ts";
import { type Animal, type Handler, inputNaming, isAnimal } from "../state/records.ts";
import { needsGm } from "./cards.ts";

// What the top of a card and a row at the Table have in common.

/** Whether the viewer can mark their damage and conditions without asking anyone. */
export function isTendedBy(who: Animal | Handler, world: WorldView): boolean {
  return !(isAnimal(who) && who.gone) && !needsGm(doing(SHARED.hurt, inputNaming(who)), world);
}

/** Nothing, if the viewer may not know it. It is marked for the GM where players may not. */
export function figureStat(who: Animal | Handler, name: "defence" | "speed", world: WorldView): Stat[] {
  const knownTo = (viewer: WorldView): ReturnType<typeof world.figure<typeof name>> =>
    viewer.ifKnown(who, (known, seen) => seen.figure(known, name));
  const figure = knownTo(world);
  if (figure === undefined) return [];
  const open = world.player !== undefined || knownTo(world.asAnyPlayer()) !== undefined;
  return [{ ...(typeof figure === "string" ? { label: "Speed", value: figure } : figure), public: open }];
}

export function rollsOf(animal: Animal, world: WorldView): AnimalRoll[] {
  return animal.gone ? [] : world.ruleset.modules.flatMap((module) => module.animal?.rolls?.(animal, world) ?? []);
}
