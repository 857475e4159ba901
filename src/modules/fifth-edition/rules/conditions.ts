import type { Condition } from "../../../kit.ts";

/** What a creature rolls, or has rolled against it. */
export type Test = "attack" | "check" | "save" | "dexSave" | "meleeAgainst" | "rangedAgainst";

interface Effect {
  /** In our words, for the card and the reference. */
  text: string;
  advantage?: readonly Test[];
  disadvantage?: readonly Test[];
  /** It takes no actions. */
  incapacitated?: true;
  /** It fails Strength and Dexterity saves. */
  helpless?: true;
  /** A hit from beside it is critical. */
  exposed?: true;
  /** Its speed is multiplied by this. */
  speed?: number;
}

const AGAINST = ["meleeAgainst", "rangedAgainst"] as const;
const HELD = { advantage: AGAINST, incapacitated: true, helpless: true, speed: 0 } as const;
const HELD_TEXT = "It cannot act or move, fails Strength and Dexterity saves, and is attacked with advantage.";
const EXPOSED = { ...HELD, exposed: true, text: `${HELD_TEXT} A hit from beside it is critical.` } as const;

export const CONDITIONS: Record<string, Effect> = {
  blinded: {
    text: "It fails checks that need sight, attacks with disadvantage, and is attacked with advantage.",
    advantage: AGAINST,
    disadvantage: ["attack"],
  },
  charmed: { text: "It will not harm whoever charmed it, who has advantage in dealing with it." },
  deafened: { text: "It fails checks that need hearing." },
  frightened: {
    text: "It will not go nearer to what it fears, and while that is in sight its attacks and checks have disadvantage.",
    disadvantage: ["attack", "check"],
  },
  grappled: { text: "Its speed is 0.", speed: 0 },
  incapacitated: { text: "It takes no actions or reactions.", incapacitated: true },
  invisible: {
    text: "It attacks with advantage, and is attacked with disadvantage.",
    advantage: ["attack"],
    disadvantage: AGAINST,
  },
  paralyzed: EXPOSED,
  petrified: { ...HELD, text: `${HELD_TEXT} It resists all damage, and is immune to poison.` },
  poisoned: { text: "Its attacks and checks have disadvantage.", disadvantage: ["attack", "check"] },
  prone: {
    text: "It attacks with disadvantage. Attacks on it have advantage from beside it, and disadvantage from afar.",
    advantage: ["meleeAgainst"],
    disadvantage: ["attack", "rangedAgainst"],
  },
  restrained: {
    text: "Its speed is 0, its attacks and Dexterity saves have disadvantage, and it is attacked with advantage.",
    advantage: AGAINST,
    disadvantage: ["attack", "dexSave"],
    speed: 0,
  },
  stunned: { ...HELD, text: HELD_TEXT },
  unconscious: EXPOSED,
};

/** What each level adds to those before it. */
export const EXHAUSTION: readonly Effect[] = [
  { text: "Its checks have disadvantage.", disadvantage: ["check"] },
  { text: "Its speed is halved.", speed: 1 / 2 },
  { text: "Its attacks and saves have disadvantage.", disadvantage: ["attack", "save", "dexSave"] },
  { text: "Its hit point maximum is halved." },
  { text: "Its speed is 0.", speed: 0 },
  { text: "It dies." },
];
export const HALVES_HIT_POINTS = 4;

/** Exhaustion is kept as a condition with its level: "Exhaustion 2". Undefined for any other; 0 if it has no number. */
export function levelIn(name: string): number | undefined {
  const found = /^exhaust(?:ion|ed)(?: (?:level )?(\d+))?$/i.exec(name);
  return found ? Number(found[1] ?? 0) : undefined;
}

export function exhaustionOf(conditions: readonly Condition[]): number {
  let most = 0;
  for (const { name } of conditions) {
    const level = levelIn(name);
    if (level !== undefined) most = Math.max(most, level, 1);
  }
  return most;
}

export type Affliction = Effect & { name: string };

/** What these conditions do. One that the rules do not know does nothing. */
export function effectsOf(conditions: readonly Condition[]): Affliction[] {
  const named = conditions.flatMap((condition): Affliction[] => {
    const name = condition.name.toLowerCase().replace("paralysed", "paralyzed");
    return Object.hasOwn(CONDITIONS, name) ? [{ ...(CONDITIONS[name] as Effect), name }] : [];
  });
  const levels = EXHAUSTION.slice(0, exhaustionOf(conditions));
  return [...named, ...levels.map((effect) => ({ ...effect, name: "exhausted" }))];
}
