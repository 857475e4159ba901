import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

export interface Random {
  /** From 1 to `sides`, each equally likely. */
  face(sides: number): number;
}

/** So that a random fraction times the sides fits a 32-bit integer. */
const BITS = 21;
const SCALE = 1 << BITS;
const MOST_QUICK_SIDES = 1 << (31 - BITS);

class SeededRandom implements Random {
  constructor(private readonly generator: RandomGenerator) {}

  face(sides: number): number {
    if (sides > MOST_QUICK_SIDES) return uniformInt(this.generator, 1, sides);
    // Lemire's method, which seldom divides: scale a random fraction, and reject the few that would favour a face.
    for (;;) {
      const scaled = Math.imul(this.generator.next() >>> (32 - BITS), sides);
      const fraction = scaled & (SCALE - 1);
      if (fraction >= sides || fraction >= SCALE % sides) return (scaled >> BITS) + 1;
    }
  }
}

/** Four hashes of the text so far, which become the generator's state. */
type Lanes = readonly [number, number, number, number];

const laneStart = (lane: number): number => scramble(Math.imul(lane, 0x9e3779b9));
const NO_TEXT: Lanes = [laneStart(1), laneStart(2), laneStart(3), laneStart(4)];

/** The same seed gives the same faces; 7 and "7" are one seed. */
export function seededRandom(seed: string | number): Random {
  return seedsBeginning("")(String(seed));
}

/** `seededRandom` for many seeds with one beginning, which is hashed only once. */
export function seedsBeginning(beginning: string): (rest: string) => Random {
  const begun = hashed(NO_TEXT, beginning);
  return (rest) => {
    const [a, b, c, d] = hashed(begun, rest);
    const length = beginning.length + rest.length;
    const state = [scramble(a ^ length), scramble(b ^ length), scramble(c ^ length), scramble(d ^ length) | 1];
    return new SeededRandom(xoroshiro128plusFromState(state));
  };
}

/** 128 unguessable bits, in hexadecimal. */
export function freshSeed(): string {
  const words = globalThis.crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

/** Fed to the generator raw, neighbouring seeds would give neighbouring first faces. */
function hashed([a, b, c, d]: Lanes, text: string): Lanes {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    a = scramble(a + unit);
    b = scramble(b + unit);
    c = scramble(c + unit);
    d = scramble(d + unit);
  }
  return [a, b, c, d];
}

/** MurmurHash3's finishing mix, in which every bit in affects every bit out. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
