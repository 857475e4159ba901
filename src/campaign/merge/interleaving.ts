import type { Campaign } from "../campaign.ts";
import type { CorrectionOptions } from "../correction/plan.ts";
import { RecordedDice } from "../correction/recorded-dice.ts";
import { Retelling, type RuleChange } from "../correction/retelling.ts";
import { splitAdvance } from "../correction/split.ts";
import type { Die, Step } from "../journal/entries.ts";
import { copyOfState, type State } from "../state/state.ts";
import type { RivalDice } from "./rival-dice.ts";
import { isAdvance, lengthOf, opposite } from "./sides.ts";
import type { Piece, Settlement, Versions } from "./versions.ts";

/** What every telling of one merge has in common. */
export interface MergeContext {
  campaign: Campaign;
  /** Where the two stories part. */
  start: State;
  versions: Versions;
  rivalDice: RivalDice;
  options: CorrectionOptions;
}

export interface Interleaved {
  steps: Step[];
  state: State;
  leftOver: Die[];
  ruleChanges: RuleChange[];
}

/** One side's story, with what is left of it, last first. */
interface Strand {
  left: Piece[];
  retelling: Retelling;
}

const passesTime = ({ was }: Piece): boolean => isAdvance(was) && lengthOf(was) > 0;
const endOf = ({ from, was }: Piece): number => from + lengthOf(was);
const headOf = ({ left }: Strand): Piece => left.at(-1) as Piece;

/**
 * Tells two stories as one. Each action comes at its own game time, and an advance covers only time that has not yet
 * passed. As in a correction, a step keeps its stored result unless it reads something that the other story changed.
 */
export class Interleaving {
  private readonly steps: Step[] = [];
  private readonly state: State;
  private readonly dice: RecordedDice;
  /** The leading side's first. */
  private readonly strands: [Strand, Strand];
  private readonly told = new Set<string>();
  private now = 0;

  constructor(
    private readonly meeting: MergeContext,
    private readonly settlement: Settlement,
  ) {
    const { campaign, start, versions, rivalDice, options } = meeting;
    const stories = [settlement.lead, opposite(settlement.lead)].map((side) => versions.pieces(side, settlement));
    const isVoid = ({ was, dropped }: Piece): boolean =>
      was.struck || this.isStruck(was) || (dropped && !isAdvance(was));
    this.state = copyOfState(start);
    this.dice = new RecordedDice(
      ...stories.map((pieces) =>
        pieces.map((one) => (isVoid(one) ? { ...one.was, dice: [] } : rivalDice.standing(one.was))),
      ),
    );
    const shared = { state: this.state, dice: this.dice, corrections: Number.POSITIVE_INFINITY };
    this.strands = stories.map((pieces) => ({
      left: pieces.toReversed(),
      retelling: new Retelling(campaign, { ...shared, old: copyOfState(start) }, options),
    })) as [Strand, Strand];
  }

  tell(): Interleaved {
    for (let strand = this.next(); strand; strand = this.next()) {
      if (passesTime(headOf(strand))) this.passTime(strand);
      else this.play(strand);
    }
    const { steps, state, dice, strands } = this;
    return {
      steps,
      state,
      leftOver: dice.leftOver(),
      ruleChanges: strands.flatMap(({ retelling }) => retelling.ruleChanges),
    };
  }

  private isStruck({ id }: Step): boolean {
    return this.settlement.setAside.has(id) && !this.meeting.versions.changedBy.has(id);
  }

  private facing(strand: Strand): Strand {
    return this.strands[strand === this.strands[0] ? 1 : 0];
  }

  private isSpent(piece: Piece): boolean {
    if (piece.common) return this.told.has(piece.was.id);
    return piece.dropped || (passesTime(piece) && endOf(piece) <= this.now);
  }

  /** Whose turn it is: what is done at an instant comes before what takes time, and advances fill the gaps. */
  private next(): Strand | undefined {
    for (const strand of this.strands) while (strand.left.length > 0 && this.isSpent(headOf(strand))) this.drop(strand);
    const going = this.strands.filter(({ left }) => left.length > 0);
    if (going.length === 0) return undefined;
    // An action that both have waits for whatever either did before it.
    const isFree = (strand: Strand): boolean => {
      const { common, dropped, was } = headOf(strand);
      return !common || (!dropped && this.facing(strand).left.at(-1)?.was.id === was.id);
    };
    // Where the two have such actions in different orders, the leading side's order stands.
    const free = going.some(isFree) ? going.filter(isFree) : going.slice(0, 1);
    this.now = Math.max(this.now, Math.min(...free.map((strand) => headOf(strand).from)));
    const due = free.filter((strand) => headOf(strand).from <= this.now);
    const turnOf = (strand: Strand): number => headOf(strand).from + (lengthOf(headOf(strand).was) > 0 ? 0.5 : 0);
    return due.filter((strand) => !passesTime(headOf(strand))).sort((a, b) => turnOf(a) - turnOf(b))[0] ?? due[0];
  }

  private drop({ left, retelling }: Strand): void {
    retelling.tell({ step: (left.pop() as Piece).was, dropped: true });
  }

  private play(strand: Strand): void {
    const { was, dropped } = strand.left.pop() as Piece;
    // Out of its turn on the opposite side, an action is still told in the version that stands.
    const twin = dropped ? this.facing(strand).left.find((one) => one.was.id === was.id)?.was : undefined;
    const version = twin ? { ...twin, origin: was.origin } : was;
    const command = this.settlement.commands.get(was.id);
    const settled = this.meeting.rivalDice.settled(version);
    const struck = this.isStruck(was);
    const altered = struck || twin !== undefined || command !== undefined || settled.dice.length < was.dice.length;
    const step = altered
      ? { ...settled, command: command ?? version.command, struck: version.struck || struck || undefined }
      : settled;
    for (const told of strand.retelling.tell({ was, step, altered })) {
      this.facing(strand).retelling.noteChanges(told);
      this.steps.push(told);
      this.now += lengthOf(told);
    }
    this.told.add(was.id);
  }

  /** From now until the advance ends, or until the other side next acts. */
  private passTime(strand: Strand): void {
    if (headOf(strand).from < this.now) {
      this.cut(strand, this.now);
      this.drop(strand);
    }
    const end = endOf(headOf(strand));
    const { left } = this.facing(strand);
    const acts = (piece: Piece): boolean => !passesTime(piece) && !piece.dropped && !piece.common;
    const next = left.findLast((piece) => piece.from >= end || (piece.from > this.now && acts(piece)));
    if (next && next.from < end) this.cut(strand, next.from);
    this.play(strand);
  }

  private cut({ left, retelling }: Strand, when: number): void {
    const piece = left.pop() as Piece;
    const { was, from } = piece;
    const [first, rest] = splitAdvance(this.meeting.campaign.ruleset, retelling.old, was, was.at + when - from);
    left.push({ ...piece, was: rest, from: when }, { ...piece, was: first });
  }
}
