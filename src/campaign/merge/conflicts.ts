import { digestOf } from "./digests.ts";
import type { Side } from "./sides.ts";

/** Who wins where two copies conflict. */
export interface Preferences {
  /** The side that wins wherever `answers` does not say. */
  prefer?: Side;
  /** The side that wins each conflict, by its id. */
  answers?: Record<string, Side>;
}

/** Conflicts that turn on the same entries, and so take one answer. */
export interface MergeQuestion {
  /** Of its conflicts. Each is to be given the answer. */
  ids: string[];
  conflicts: string[];
  answer?: Side;
}

/** What the two sides did that cannot both stand, with the answers that have been given. */
export class Conflicts {
  /** By its words: the steps that the answer to each may change. */
  private readonly found = new Map<string, Set<string>>();

  constructor(private readonly preferences: Preferences) {}

  get texts(): string[] {
    return [...this.found.keys()];
  }

  /** Notes a conflict, and says who wins it. Until it is answered, the story is told as if this side did. */
  winnerOf(text: string, steps: readonly { id: string }[] = []): Side {
    this.found.set(text, new Set([...(this.found.get(text) ?? []), ...steps.map(({ id }) => id)]));
    return this.answerTo(text) ?? "here";
  }

  questions(): MergeQuestion[] {
    const groupOf = new Map<string, Set<string>>();
    const firstAbout = new Map<string, string>();
    for (const [text, steps] of this.found) {
      const related = [...steps].flatMap((id) => [...(groupOf.get(firstAbout.get(id) ?? "") ?? [])]);
      const group = new Set([...related, text]);
      for (const member of group) groupOf.set(member, group);
      for (const id of steps) if (!firstAbout.has(id)) firstAbout.set(id, text);
    }
    return [...new Set(groupOf.values())].map(([...conflicts]) => {
      const [answer, ...rest] = conflicts.map((text) => this.answerTo(text));
      return {
        ids: conflicts.map(digestOf),
        conflicts,
        answer: rest.every((one) => one === answer) ? answer : undefined,
      };
    });
  }

  private answerTo(text: string): Side | undefined {
    return this.preferences.answers?.[digestOf(text)] ?? this.preferences.prefer;
  }
}
