import { alike } from "../../basics/alike.ts";
import { fold } from "../../basics/words.ts";
import { callsIn, type DoCommand, type PlayCommand } from "../contract/commands.ts";
import type { Step } from "../journal/entries.ts";
import type { WorldView } from "../play/world-view.ts";
import type { PatchOperation } from "../state/patch.ts";
import type { Id } from "../state/records.ts";
import { commandTitle } from "../views/titles.ts";
import type { Conflicts } from "./conflicts.ts";
import { type Both, both, lengthOf, opposite, SIDES, type Side, WHERE } from "./sides.ts";
import type { Settlement, Versions } from "./versions.ts";

const stands = ({ struck, lapsed }: Step): boolean => !struck && !lapsed;
const pathOf = ([path]: PatchOperation): string => path.join("/");
const deedOf = ({ at, command }: Step): string => JSON.stringify([at, command]);

function withCalls(command: PlayCommand, change: (call: DoCommand) => DoCommand): PlayCommand {
  if (command.type === "batch") return { ...command, commands: command.commands.map(change) };
  return command.type === "do" ? change(command) : command;
}

/** Finds what the two sides did that cannot both stand. Each clash is put into words, and settled for its winner. */
export class Clashes {
  /** The steps that have won a conflict, which the answer to another must leave standing. */
  readonly won = new Set<string>();
  /** The steps that a conflict already speaks of. */
  private readonly named = new Set<string>();
  private readonly own: Both<Step[]>;
  private readonly deeds: Both<Set<string>>;

  constructor(
    private readonly versions: Versions,
    private readonly worlds: Both<WorldView>,
    private readonly settlement: Settlement,
    private readonly conflicts: Conflicts,
  ) {
    this.own = both((side) => versions.own[side].filter(stands));
    this.deeds = both((side) => new Set(this.own[side].map(deedOf)));
    for (const [id, step] of versions.disputed) {
      const text = `${this.title(step, "here")} was corrected or undone differently in the two copies.`;
      settlement.winners.set(id, this.winnerOf(text, { here: [step], other: [step] }));
    }
    // The same round or watch, played on both sides, is time that passes once.
    const second = opposite(settlement.lead);
    for (const step of this.own[second])
      if (lengthOf(step) > 0 && this.isRepeat(step, second)) settlement.setAside.add(step.id);
    this.findNamesakes();
    for (const side of SIDES) this.findDepartures(side);
  }

  /** Both typed a value for one thing, and in the `merged` story the later replaces the earlier where it might have added to it. */
  findOverwritten(merged: readonly Step[]): void {
    const typed = both((side) => {
      const values = this.own[side].flatMap((step) => {
        const inputs = callsIn(step.command).flatMap(({ input }) => Object.values(input).map(String));
        const isTyped = ([path, value]: PatchOperation): boolean =>
          path[0] !== "names" && typeof value !== "object" && value !== undefined && inputs.includes(String(value));
        return step.dice.length > 0 ? [] : step.patch.filter(isTyped).map((change) => ({ step, change }));
      });
      return { values, last: new Map(values.map((one) => [pathOf(one.change), one])) };
    });
    for (const [path, here] of typed.here.last) {
      const other = typed.other.last.get(path);
      if (!other || here.change[1] === other.change[1]) continue;
      const later = merged.findLast(({ id }) => id === here.step.id || id === other.step.id) as Step;
      const { change } = later.id === here.step.id ? here : other;
      if (!later.patch.some((made) => alike(made, change))) continue;
      const [ours, theirs] = [here, other].map((one) => String(one.change[1]).slice(0, 60));
      const writers = both((side) =>
        typed[side].values.flatMap((one) => (pathOf(one.change) === path ? one.step : [])),
      );
      const text = `${this.title(here.step, "here")} gave “${ours}” here, and “${theirs}” in the other copy.`;
      for (const { id } of writers[opposite(this.winnerOf(text, writers))]) this.settlement.setAside.add(id);
    }
  }

  /** Asks about each step that stood on its own side and cannot in the `merged` story, and returns those that are to stand all the same. */
  findLapsed(merged: readonly Step[]): Both<Step[]> {
    const reasons = new Map(merged.flatMap(({ id, lapsed }) => (lapsed ? [[id, lapsed] as const] : [])));
    for (const side of SIDES) for (const { id, lapsed } of this.versions.tails[side]) if (lapsed) reasons.delete(id);
    const wins = (step: Step, side: Side): boolean => {
      if (this.named.has(step.id))
        return (this.settlement.winners.get(step.id) ?? side) === side && this.won.has(step.id);
      const text = `${this.title(step, side)}, done ${WHERE[side]}, cannot stand with what was done ${WHERE[opposite(side)]}. ${reasons.get(step.id)}`;
      return this.winnerOf(text, { here: [], other: [], [side]: [step] }) === side;
    };
    return both((side) =>
      this.versions.tails[side].filter(
        (step) => reasons.has(step.id) && !this.isRepeat(step, side) && wins(step, side),
      ),
    );
  }

  private isRepeat(step: Step, side: Side): boolean {
    return this.deeds[opposite(side)].has(deedOf(step));
  }

  private title({ command }: Step, side: Side): string {
    return `“${commandTitle(command, this.worlds[side])}”`;
  }

  private winnerOf(text: string, steps: Both<Step[]>): Side {
    const all = [...steps.here, ...steps.other];
    const winner = this.conflicts.winnerOf(text, all);
    for (const { id } of all) this.named.add(id);
    for (const { id } of steps[winner]) this.won.add(id);
    return winner;
  }

  private amend({ id, command }: Step, change: (call: DoCommand) => DoCommand): void {
    const { commands } = this.settlement;
    commands.set(id, withCalls(commands.get(id) ?? command, change));
  }

  /** The loser's is numbered, so that both are kept. A name that was not typed is numbered as a matter of course. */
  private findNamesakes(): void {
    const claims = both(
      (side) =>
        new Map(
          this.own[side].flatMap((step) =>
            step.patch.flatMap(([[collection, key], id]) =>
              collection === "names" && id ? [[key, { step, id }]] : [],
            ),
          ),
        ),
    );
    const given = new Set<string>();
    const isTaken = (name: string): boolean =>
      given.has(fold(name)) || SIDES.some((side) => this.worlds[side].draft.peek("names", fold(name)));
    for (const [key, here] of claims.here) {
      const other = claims.other.get(key);
      if (!other || other.id === here.id) continue;
      const steps = { here: here.step, other: other.step };
      const isIt = ({ input }: DoCommand): boolean => typeof input.name === "string" && fold(input.name) === key;
      const typed = both((side) => callsIn(steps[side].command).find(isIt)?.input.name);
      const name = typed.here ?? typed.other;
      if (!name) continue;
      let number = 2;
      while (isTaken(`${name} ${number}`)) number++;
      given.add(fold(`${name} ${number}`));
      const text = `Each copy has its own ${name}. The winner's keeps the name, and the other becomes ${name} ${number}.`;
      const loser = opposite(this.winnerOf(text, { here: [here.step], other: [other.step] }));
      if (typed[loser])
        this.amend(steps[loser], (call) =>
          isIt(call) ? { ...call, input: { ...call.input, name: `${typed[loser]} ${number}` } } : call,
        );
    }
  }

  /** One side parted with an animal that the other went on using. That is asked about whichever came first. */
  private findDepartures(side: Side): void {
    const rival = opposite(side);
    const isGone = (id: Id, where: Side): boolean => this.worlds[where].draft.peek("animals", id)?.gone !== undefined;
    const onlyNotes = ({ patch }: Step): boolean => patch.every(([path]) => path[2] === "note" || path[2] === "gmNote");
    const inputs = this.own[rival].flatMap((step) =>
      onlyNotes(step) ? [] : { step, text: JSON.stringify(step.command) },
    );
    for (const step of this.own[side])
      for (const [[collection, id, part]] of step.patch) {
        if (collection !== "animals" || part !== "gone" || !isGone(id, side) || isGone(id, rival)) continue;
        const uses = inputs.flatMap((one) => (one.text.includes(`"${id}"`) ? one.step : []));
        if (!uses[0]) continue;
        const name = this.worlds[rival].nameOf(id);
        const text = `${name} left the party ${WHERE[side]} (${this.title(step, side)}), but is still in use ${WHERE[rival]} (${this.title(uses[0], rival)}).`;
        const steps = both((one) => (one === side ? [step] : uses));
        if (this.winnerOf(text, steps) === rival) this.keepBack(step, id);
      }
  }

  /** A sale of several goes on without this one. */
  private keepBack(step: Step, id: Id): void {
    const [call] = callsIn(this.settlement.commands.get(step.id) ?? step.command);
    const named = call?.input.animal;
    if (step.command.type === "do" && Array.isArray(named) && named.length > 1)
      this.amend(step, (one) => ({
        ...one,
        input: { ...one.input, animal: named.filter((animal) => animal.id !== id) },
      }));
    else this.settlement.setAside.add(step.id);
  }
}
