import type { Attack, Creature } from "./creature.ts";

/** The source of the built-in creatures. */
export const SRD = "SRD 5.1";

/** The lists whose items have a wording. */
export const WORDED = ["traits", "attacks", "actions", "bonusActions", "reactions", "legendaryActions"] as const;

/** By creature, and then by "traits/Keen Smell". */
export type Wordings = Record<string, Record<string, string>>;

const builtIn: Wordings = {};
const added = new Set<string>();

function add({ WORDINGS }: { WORDINGS: string }): void {
  if (!added.has(WORDINGS)) Object.assign(builtIn, JSON.parse(WORDINGS));
  added.add(WORDINGS);
}

/**
 * The built-in creatures' text is larger than all their figures, so it is kept out of campaigns and loaded for a sheet:
 * for one creature or, with none, for all. Most companions are beasts, whose text is a tenth of it.
 */
export async function loadWording(creature?: Creature): Promise<void> {
  if (creature && creature.source !== SRD) return;
  add(await import("./beast-wording.generated.ts"));
  if (!creature || !Object.hasOwn(builtIn, creature.name)) add(await import("./wording.generated.ts"));
}

/** A built-in creature with its text, once that is loaded. Any other carries its own. */
export function withWording(creature: Creature): Creature {
  const { name, source } = creature;
  const texts = source === SRD && Object.hasOwn(builtIn, name) ? builtIn[name] : undefined;
  if (!texts) return creature;
  const worded = WORDED.flatMap((list) => {
    const items = creature[list]?.map((item) => {
      // Campaigns of format 1 kept the recharge in the name.
      const text =
        item.text ?? texts[`${list}/${item.name}`] ?? texts[`${list}/${item.name.replace(/ \(Recharge.*/, "")}`];
      return text ? { ...item, text } : item;
    });
    return items ? [[list, items]] : [];
  });
  return { ...creature, ...Object.fromEntries(worded) };
}

/** An attack's wording with its present bonus and DC, which training or an owner may have raised. */
export function restated({ text, bonus, saveDc }: Attack): string | undefined {
  let written = text;
  if (bonus !== undefined)
    written = written?.replace(
      /[+−–-] ?\d+(?=\)? ?to hit)|(?<=Attack Roll: )[+−–-]\d+/,
      bonus < 0 ? `${bonus}` : `+${bonus}`,
    );
  if (saveDc !== undefined)
    written = written?.replace(/(?<=DC )\d+(?= \w+ sav)|(?<=Saving Throw: DC )\d+/, `${saveDc}`);
  return written;
}

/** "Web (Recharge 5–6)". */
export function attackTitle({ name, recharge }: Pick<Attack, "name" | "recharge">): string {
  return recharge ? `${name} (Recharge ${recharge === 6 ? 6 : `${recharge}–6`})` : name;
}
