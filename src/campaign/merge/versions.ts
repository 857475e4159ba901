import { alike } from "../../basics/alike.ts";
import { addTo } from "../../basics/grouping.ts";
import type { PlayCommand } from "../contract/commands.ts";
import type { Step } from "../journal/entries.ts";
import type { Ancestor } from "./ancestry.ts";
import { type Both, both, isAdvance, lengthOf, opposite, SIDES, type Side } from "./sides.ts";

/** One side's step, with its place in the merged story. */
export interface Piece {
  was: Step;
  /** When it begins, allowing for earlier advances whose span the opposite side has corrected. */
  from: number;
  /** The opposite side has undone it, or has the version that stands. */
  dropped: boolean;
  /** It is an action that both sides have, and is told once. */
  common: boolean;
}

/** How the clashes so far are settled. All go by a step's id. */
export interface Settlement {
  /** The side whose word stands, and whose steps come first at any one instant. */
  lead: Side;
  /** What the losing side did, undid or corrected here is void. */
  setAside: Set<string>;
  commands: Map<string, PlayCommand>;
}

function byId(steps: readonly Step[]): Map<string, Step[]> {
  const groups = new Map<string, Step[]>();
  for (const step of steps) addTo(groups, step.id, step);
  return groups;
}

const spanOf = (parts: readonly Step[]): number => parts.reduce((sum, part) => sum + lengthOf(part), 0);

/** What a person chose about a step, as against what came of it. The dice of an advance are weighed one roll at a time. */
function intentOf(parts: readonly Step[] = []): unknown {
  const [first] = parts;
  if (!first) return "undone";
  if (isAdvance(first)) return spanOf(parts);
  return [first.struck, first.command, first.dice.map((die) => die[5])];
}

/** Which side's version of each step stands, judged against the story that both come from. */
export class Versions {
  /** Each side's actions that the opposite one has never had. */
  readonly own: Both<Step[]>;
  /** Steps that both sides have changed, each in its own way. */
  readonly disputed: Step[] = [];
  /** The side that alone has undone or corrected a step. */
  readonly changedBy = new Map<string, Side>();
  private readonly groups: Both<Map<string, Step[]>>;

  constructor(
    readonly tails: Both<Step[]>,
    private readonly ancestor: Ancestor,
  ) {
    const base = byId(ancestor.steps);
    const held = both((side) => byId(ancestor.held[side]));
    this.groups = both((side) => byId(tails[side]));
    const isNew = (step: Step, side: Side): boolean => !base.has(step.id) && !this.groups[opposite(side)].has(step.id);
    this.own = both((side) => tails[side].filter((step) => isNew(step, side) && !isAdvance(step)));
    const all = new Map(
      SIDES.flatMap((side) => tails[side].flatMap((step) => (isNew(step, side) ? [] : [[step.id, step] as const]))),
    );
    for (const [id, step] of all) {
      const intents = both((side) => intentOf(this.groups[side].get(id)));
      if (alike(intents.here, intents.other) || (isAdvance(step) && !base.has(id))) continue;
      const hasHeld = (side: Side, intent: unknown): boolean =>
        !isAdvance(step) && (held[side].get(id) ?? []).some((version) => alike(intentOf([version]), intent));
      // A side is behind if the opposite one has had its version and gone on from it.
      const isBehind = (side: Side): boolean =>
        hasHeld(opposite(side), intents[side]) && !hasHeld(side, intents[opposite(side)]);
      // Undone and struck come to the same, and the struck one can still be restored.
      const onlyUndid = (side: Side): boolean =>
        !this.groups[side].has(id) && this.groups[opposite(side)].get(id)?.every(({ struck }) => struck) === true;
      const unchanged =
        SIDES.find((side) => alike(intents[side], intentOf(base.get(id)))) ??
        SIDES.find(isBehind) ??
        SIDES.find(onlyUndid);
      if (unchanged) this.changedBy.set(id, opposite(unchanged));
      else this.disputed.push(step);
    }
  }

  pieces(side: Side, { lead, setAside }: Settlement): Piece[] {
    const rival = opposite(side);
    const disputed = new Set(this.disputed.map(({ id }) => id));
    let drift = 0;
    return this.tails[side].map((was): Piece => {
      const { id } = was;
      const [ours, theirs] = [this.groups[side].get(id) as Step[], this.groups[rival].get(id)];
      const stands = disputed.has(id) || (setAside.has(id) && this.changedBy.has(id)) ? lead : this.changedBy.get(id);
      const from = was.at + drift;
      if (theirs && spanOf(ours) + spanOf(theirs) > 0 && isAdvance(was)) {
        const corrected = stands === rival && !this.ancestor.mergedSince[rival];
        if (corrected && was === ours.at(-1)) drift += spanOf(theirs) - spanOf(ours);
        return { was, from, dropped: stands === rival, common: false };
      }
      // One that a correction has left illegal has already been reckoned with on that side.
      const teller = stands ?? (theirs && (SIDES.find((one) => this.groups[one].get(id)?.[0]?.lapsed) ?? lead));
      return { was, from, dropped: teller === rival, common: theirs !== undefined };
    });
  }
}
