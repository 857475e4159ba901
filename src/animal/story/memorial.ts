import { count } from "../../basics/words.ts";
import { ageOf } from "../../campaign/calendar/ages.ts";
import type { Card } from "../../campaign/contract/sheet.ts";
import type { WorldView } from "../../campaign/play/world-view.ts";
import type { Animal, Departure } from "../../campaign/state/records.ts";
import { dayOf } from "../../campaign/state/time.ts";

const PARTINGS: Record<Departure, string> = { died: "Died", sold: "Sold", retired: "Retired", released: "Set free" };

export function epitaphOf(animal: Animal, world: WorldView): string | undefined {
  const { gone } = animal;
  const age = gone && ageOf(animal, world, gone.at);
  return (
    gone && `${PARTINGS[gone.how]} on ${world.dayText(dayOf(gone.at))}${age ? `, aged ${count(age, "year")}` : ""}`
  );
}

/** It leads the sheet of one that has gone. */
export function memorialCards(animal: Animal, world: WorldView): Card[] {
  const epitaph = epitaphOf(animal, world);
  const title = animal.gone?.how === "died" ? "In memory" : "Farewell";
  return epitaph ? [{ title, order: -100, public: true, blocks: [{ type: "text", text: `${epitaph}.` }] }] : [];
}
