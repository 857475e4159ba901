import type { PlayCommand } from "../contract/commands.ts";
import type { Step } from "../journal/entries.ts";
import { type Ancestry, isAhead, withLastWord } from "./ancestry.ts";
import { ABSENT, byId, intentOf, spanOf } from "./digests.ts";
import type { OwnRevision } from "./revisions.ts";
import { type Both, both, isAdvance, only, opposite, SIDES, type Side } from "./sides.ts";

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
  /** The side whose steps come first at any one instant. */
  lead: Side;
  /** Whose version of a disputed step stands. */
  winners: Map<string, Side>;
  /** What one side did, undid or corrected here is void. */
  setAside: Set<string>;
  commands: Map<string, PlayCommand>;
}

/** The side whose version stands; "neither" where there is nothing to choose between them. */
type Verdict = Side | "neither" | "disputed";

/** Which side's version of each step stands: the one that has heard of all that the other has, and more. */
export class Versions {
  /** Each side's actions that stand, and that the opposite one lacks. */
  readonly own: Both<Step[]>;
  /** Steps that both sides have changed, each in its own way. */
  readonly disputed = new Map<string, Step>();
  /** The side that alone has undone or corrected a step. */
  readonly changedBy = new Map<string, Side>();
  private readonly groups: Both<Map<string, Step[]>>;
  /** The side that alone has undone or shortened an advance, unknown to the opposite one. */
  private readonly shortener?: Side;
  private readonly all: Map<string, Step>;
  private readonly base: Map<string, Step[]>;

  constructor(
    readonly tails: Both<Step[]>,
    private readonly ancestry: Ancestry,
  ) {
    this.base = byId(ancestry.steps);
    this.shortener = only((side) => [...ancestry.news[side].keys()].some((id) => this.longer(side, id) < 0));
    this.groups = both((side) => byId(tails[side]));
    this.all = new Map([...tails.other, ...tails.here].map((step) => [step.id, step]));
    for (const [id, step] of this.all) {
      const intents = both((side) => intentOf(this.groups[side].get(id)));
      if (intents.here === intents.other) continue;
      const verdict = isAdvance(step) ? this.ofAdvance(id, intents) : this.ofAction(id, intents);
      if (verdict === "disputed") this.disputed.set(id, step);
      else if (verdict !== "neither" && intents[opposite(verdict)] !== ABSENT) this.changedBy.set(id, verdict);
    }
    const isOwn = ({ id }: Step, side: Side): boolean =>
      !this.groups[opposite(side)].has(id) && !this.disputed.has(id) && !this.changedBy.has(id);
    this.own = both((side) => tails[side].filter((step) => !isAdvance(step) && isOwn(step, side)));
  }

  pieces(side: Side, settlement: Settlement): Piece[] {
    const rival = opposite(side);
    let drift = 0;
    return this.tails[side].map((was): Piece => {
      const { id } = was;
      const [ours, theirs] = [this.groups[side].get(id) as Step[], this.groups[rival].get(id)];
      const stands = this.standing(id, settlement);
      const from = was.at + drift;
      if (theirs && spanOf(ours) + spanOf(theirs) > 0 && isAdvance(was)) {
        const longer = stands === rival ? this.longer(rival, id) - this.longer(side, id) : 0;
        if (was === ours.at(-1)) drift += longer;
        // Where the longer one stands, this one's days have still passed.
        return { was, from, dropped: stands === rival && (longer <= 0 || spanOf(ours) === 0), common: false };
      }
      // One that a correction has left illegal has already been reckoned with on that side.
      const teller =
        stands ?? (theirs && (SIDES.find((one) => this.groups[one].get(id)?.[0]?.lapsed) ?? settlement.lead));
      return { was, from, dropped: teller === rival, common: theirs !== undefined };
    });
  }

  /** The versions that a merge has itself gone on from in telling these `steps`, so that nobody is asked about them again. */
  changesIn(steps: readonly Step[], settlement: Settlement, by: string): OwnRevision[] {
    const merged = byId(steps);
    return SIDES.flatMap((side) =>
      [...this.all].flatMap(([id, step]): OwnRevision[] => {
        const [from, to] = [intentOf(this.groups[side].get(id)), intentOf(merged.get(id))];
        const change = { of: id, by: `${by} ${side}`, from, to };
        const isVoid = this.standing(id, settlement) === opposite(side);
        // A version that was already behind needs no revision, and nor does an advance that is only cut short.
        const gaveWay = isVoid && (this.disputed.has(id) || settlement.setAside.has(id));
        if (isAdvance(step)) return gaveWay ? [{ ...change, longer: -this.longer(side, id) }] : [];
        return gaveWay || (!isVoid && from !== ABSENT && from !== to) ? [change] : [];
      }),
    );
  }

  private standing(id: string, { winners, setAside }: Settlement): Side | undefined {
    const changer = this.changedBy.get(id);
    return winners.get(id) ?? (changer && setAside.has(id) ? opposite(changer) : changer);
  }

  /** By how many seconds a side has lengthened an advance, unknown to the opposite one. */
  private longer(side: Side, id: string): number {
    return (this.ancestry.news[side].get(id) ?? []).reduce((sum, { longer = 0 }) => sum + longer, 0);
  }

  private changedSinceBase(id: string, intents: Both<string>): Side | undefined {
    return only((side) => intents[side] !== intentOf(this.base.get(id)));
  }

  /** A merge cuts an advance short where its time has passed elsewhere. That is no revision, and is never disputed. */
  private ofAdvance(id: string, intents: Both<string>): Verdict {
    const longer = both((side) => this.longer(side, id));
    const corrector = only((side) => longer[side] !== 0);
    // One that was made longer may since have been cut away altogether.
    if (corrector) return longer[corrector] > 0 && intents[corrector] === ABSENT ? "neither" : corrector;
    if (longer.here !== longer.other) return "disputed";
    // Time that a side has taken back does not return with an advance that it had stood for.
    const cutter = this.base.has(id) ? this.changedSinceBase(id, intents) : undefined;
    return cutter && cutter === this.shortener ? cutter : "neither";
  }

  private ofAction(id: string, intents: Both<string>): Verdict {
    const hasNews = (side: Side): boolean => this.ancestry.news[side].has(id);
    const ahead = (side: Side): boolean => isAhead(this.ancestry, side, id, intents);
    const later =
      only(hasNews) ?? (hasNews("here") ? (withLastWord(this.ancestry, id, intents) ?? only(ahead)) : undefined);
    if (later) return later;
    // Undone and struck come to the same, and the struck one can still be restored.
    const struckTheUndone = (side: Side): boolean =>
      intents[opposite(side)] === ABSENT && this.groups[side].get(id)?.[0]?.struck === true;
    const cannotTell = !hasNews("here") || ahead("here");
    return (cannotTell ? this.changedSinceBase(id, intents) : undefined) ?? only(struckTheUndone) ?? "disputed";
  }
}
