import { Catalog } from "../../campaign/contract/catalog.ts";
import { field } from "../../campaign/contract/fields.ts";
import { BESTIARY_COLUMNS } from "./bestiary.generated.ts";
import type { Creature } from "./creature.ts";
import { eligibility } from "./eligibility.ts";
import { figureNames, figuresLine, otherFigures, tamingFigures } from "./figures.ts";
import type { Diet } from "./shape.ts";

// Stat blocks say nothing of diet or husbandry, so both are guessed from the name. Either can be set on the animal.
const GRAZER =
  /\b(\w*horse|pony|mule|donkey|camel|goat|sheep|ox|cow|cattle|aurochs|yak|llama|deer|elk|elephant|mammoth|rhinoceros|triceratops|rabbit|hare)\b/i;
const DOMESTIC =
  /^((draft|riding) horse|warhorse|horse|pony|mule|donkey|camel|goat|sheep|ox|cow|pig|cat|dog|mastiff)$/i;

export function usualDiet({ name }: Creature): Diet {
  return GRAZER.test(name) ? "hay" : "meat";
}

export function isDomestic({ name }: Creature): boolean {
  // An imported namesake has its book in brackets.
  return DOMESTIC.test(name.replace(/ \([^()]*\)$/, ""));
}

/** A beast with no language, for figures typed in by hand. */
export function unlisted(name: string): Creature {
  return { name, type: "beast", languages: "none" };
}

function verdict(creature: Creature): { text: string; barred: boolean } {
  const { objections, missing } = eligibility(creature);
  const [first] = objections;
  if (first && !first.unless) return { text: first.reason, barred: true };
  const conditions = objections.map(({ unless }) =>
    unless === "reared" ? "if reared from infancy" : "if the GM admits it",
  );
  if (first) return { text: `Trainable only ${conditions.join(" and ")}.`, barred: true };
  return { text: missing.length > 0 ? `Needs its ${figureNames(missing)}.` : "Trainable.", barred: false };
}

export const creatures = new Catalog<Creature>({
  id: "creature",
  label: "Bestiary",
  public: "built-in",
  credit:
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode. Only the figures are used, in a changed form.",
  fields: {
    name: field.name(),
    ...tamingFigures,
    ...otherFigures,
    source: field.text("Source").optional().advanced(),
  },
  builtIn: builtInCreatures,
  describe(creature) {
    const { text, barred } = verdict(creature);
    return { note: [figuresLine(creature), text].filter(Boolean).join(" · "), barred };
  },
});

export function builtInCreatures(): Creature[] {
  const columns: Record<string, unknown[]> & { name: string[] } = JSON.parse(BESTIARY_COLUMNS);
  return columns.name.map((_, row) => {
    const creature: Record<string, unknown> = {};
    for (const key in columns) if (columns[key]?.[row] !== null) creature[key] = columns[key]?.[row];
    return creature as Creature;
  });
}
