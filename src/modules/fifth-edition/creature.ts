export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export type Attack = {
  name: string;
  bonus?: number;
  /** Dice notation with an ASCII minus: "2d6+3". */
  damage?: string;
  damageType?: string;
  /** The DC and ability of the save that the attack's rider calls for. */
  saveDc?: number;
  saveAbility?: Ability;
};

/** A fifth-edition creature's figures. What its source does not say is absent, and is asked for when a rule needs it. */
export type Creature = {
  name: string;
  /** Where the figures came from: a book or a file. */
  source?: string;
  size?: Size;
  /** Lower case, without tags: "beast". */
  type?: string;
  swarm?: boolean;
  cr?: number;
  hitDice?: number;
  /** What it speaks or understands; "none" when it has no language. */
  languages?: string;
  /** Lower case: "unaligned", "neutral good". */
  alignment?: string;
  ac?: number;
  hp?: number;
  /** Mode in lower case: "walk", "fly". */
  speeds?: { mode: string; feet: number }[];
  /** Skill in lower case ("animal handling"), with its whole bonus. */
  skills?: { skill: string; bonus: number }[];
  saves?: { ability: Ability; bonus: number }[];
  senses?: string;
  /** Names only: "Keen Hearing and Smell". */
  traits?: string[];
  attacks?: Attack[];
} & { [Score in Ability]?: number };
