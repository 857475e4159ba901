import { Catalog } from "../../kit.ts";
import { BESTIARY_COLUMNS } from "./bestiary.generated.ts";
import { type Creature, creatureFields } from "./creature.ts";
import { figuresLine } from "./figures.ts";

export const creatures = new Catalog<Creature>({
  id: "creature",
  label: "Bestiary",
  public: "built-in",
  credit:
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode. Its layout is changed, and slips in our copy of it are corrected.",
  fields: creatureFields,
  starts: { type: "beast", languages: "none" },
  builtIn: builtInCreatures,
  describe(creature) {
    const { ac, hp } = creature;
    return { note: [ac && `AC ${ac}`, hp && `${hp} HP`, figuresLine(creature)].filter(Boolean).join(" · ") };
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
