import { alike } from "../../basics/alike.ts";
import { fold } from "../../basics/words.ts";
import type { DoCommand, PlayCommand } from "../contract/commands.ts";
import type { Step } from "../journal/entries.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Change } from "../state/patch.ts";
import type { Id } from "../state/records.ts";
import { commandTitle } from "../views/titles.ts";
import { type Both, both, lengthOf, opposite, SIDES, type Side, WHERE } from "./sides.ts";
import type { Settlement, Versions } from "./versions.ts";

const stands = ({ struck, lapsed }: Step): boolean => !struck && !lapsed;
const pathOf = ([path]: Change): string => path.join("/");
const deedOf = ({ at, command }: Step): string => JSON.stringify([at, command]);

function callsIn(command: PlayCommand): DoCommand[] {
  return command.type === "batch" ? command.commands : command.type === "do" ? [command] : [];
}

function withCalls(command: PlayCommand, change: (call: DoCommand) => DoCommand): PlayCommand {
  if (command.type === "batch") return { ...command, commands: command.commands.map(change) };
  return command.type === "do" ? change(command) : command;
}

/** Finds what the two sides did that cannot both stand. Each clash is put into words, and settled for the leading side. */
export class Clashes {
  readonly found = new Set<string>();
  /** The steps that those words already speak of. */
  private readonly named = new Set<string>();
  private readonly own: Both<Step[]>;
  private readonly deeds: Both<Set<string>>;
  private readonly loser: Side;

  constructor(
    private readonly versions: Versions,
    private readonly worlds: Both<WorldView>,
    private readonly settlement: Settlement,
  ) {
    this.own = both((side) => versions.own[side].filter(stands));
    this.deeds = both((side) => new Set(this.own[side].map(deedOf)));
    this.loser = opposite(settlement.lead);
    for (const step of versions.disputed)
      this.note(`${this.title(step, "here")} was corrected or undone differently in the two copies.`, step);
    // The same round or watch, played on both sides, is time that passes once.
    for (const step of this.own[this.loser])
      if (lengthOf(step) > 0 && this.isRepeat(step, this.loser)) settlement.setAside.add(step.id);
    this.findNamesakes();
    for (const side of SIDES) this.findDepartures(side);
  }

  /** Both typed a value for one thing, and in the `merged` story the later replaces the earlier where it might have added to it. */
  findOverwritten(merged: readonly Step[]): void {
    const typed = both((side) => {
      const values = this.own[side].flatMap((step) => {
        const inputs = callsIn(step.command).flatMap(({ input }) => Object.values(input).map(String));
        const isTyped = ([path, value]: Change): boolean =>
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
      this.note(
        `${this.title(here.step, "here")} gave “${ours}” here, and “${theirs}” in the other copy.`,
        here.step,
        other.step,
      );
      for (const one of typed[this.loser].values)
        if (pathOf(one.change) === path) this.settlement.setAside.add(one.step.id);
    }
  }

  /** The steps that stood on their own side and cannot in the `merged` story, less those that the other side did too. */
  findLapsed(merged: readonly Step[]): Both<Step[]> {
    const reasons = new Map(merged.flatMap(({ id, lapsed }) => (lapsed ? [[id, lapsed] as const] : [])));
    for (const side of SIDES) for (const { id, lapsed } of this.versions.tails[side]) if (lapsed) reasons.delete(id);
    return both((side) => {
      const lapsed = this.versions.tails[side].filter((step) => reasons.has(step.id) && !this.isRepeat(step, side));
      for (const step of lapsed.filter(({ id }) => !this.named.has(id)))
        this.note(
          `${this.title(step, side)}, done ${WHERE[side]}, cannot stand with what was done ${WHERE[opposite(side)]}. ${reasons.get(step.id)}`,
          step,
        );
      return lapsed;
    });
  }

  private isRepeat(step: Step, side: Side): boolean {
    return this.deeds[opposite(side)].has(deedOf(step));
  }

  private title({ command }: Step, side: Side): string {
    return `“${commandTitle(command, this.worlds[side])}”`;
  }

  private note(text: string, ...steps: Step[]): void {
    this.found.add(text);
    for (const { id } of steps) this.named.add(id);
  }

  private amend({ id, command }: Step, change: (call: DoCommand) => DoCommand): void {
    const { commands } = this.settlement;
    commands.set(id, withCalls(commands.get(id) ?? command, change));
  }

  /** The loser's is numbered, so that both are kept. A name that was not typed is numbered as a matter of course. */
  private findNamesakes(): void {
    const claimsOf = ({ patch }: Step): Change[] => patch.filter(([[collection], id]) => collection === "names" && id);
    const holders = new Map(this.own[this.settlement.lead].flatMap(claimsOf).map(([path, id]) => [path[1], id]));
    const given = new Set<string>();
    const isTaken = (name: string): boolean =>
      given.has(fold(name)) || SIDES.some((side) => this.worlds[side].draft.peek("names", fold(name)));
    for (const step of this.own[this.loser])
      for (const [[, key], id] of claimsOf(step)) {
        const isIt = ({ input }: DoCommand): boolean => typeof input.name === "string" && fold(input.name) === key;
        const name = callsIn(step.command).find(isIt)?.input.name;
        if (!name || (holders.get(key) ?? id) === id) continue;
        let number = 2;
        while (isTaken(`${name} ${number}`)) number++;
        given.add(fold(`${name} ${number}`));
        this.note(
          `Each copy has its own ${name}. The winner's keeps the name, and the other becomes ${name} ${number}.`,
          step,
        );
        this.amend(step, (call) =>
          isIt(call) ? { ...call, input: { ...call.input, name: `${name} ${number}` } } : call,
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
        this.note(
          `${name} left the party ${WHERE[side]} (${this.title(step, side)}), but is still in use ${WHERE[rival]} (${this.title(uses[0], rival)}).`,
          step,
          ...uses,
        );
        if (side === this.loser) this.keepBack(step, id);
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
