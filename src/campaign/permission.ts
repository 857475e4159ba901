import { exact } from "../basics/exact.ts";
import { slug } from "../basics/words.ts";
import type { Command, DoCommand } from "./contract/commands.ts";
import { isBlank, keyed, readFields } from "./contract/field.ts";
import type { Step } from "./journal/entries.ts";
import { actionNamed } from "./play/calls.ts";
import { CampaignLookup, EVERY_ANIMAL } from "./play/lookup.ts";
import type { WorldView } from "./play/world-view.ts";
import { type Animal, type Handler, PARTY, type RawInput } from "./state/records.ts";

/** A player asked for something that only the GM can carry out. It says nothing of why. */
export class NeedsGm extends Error {
  constructor() {
    super("The GM must confirm this.");
  }
}

/**
 * Reads a player's action as that player, so that an error in it names nothing they do not know of.
 * A handler left out is the player.
 */
export function readAsPlayer(command: DoCommand, world: WorldView): { command: DoCommand; mayAct: boolean } {
  const self = world.handler(world.player ?? "");
  const [, { fields, players, offered }] = actionNamed(world.ruleset.actions, command.action);
  const lookup = new CampaignLookup(world);
  const given = keyed(fields, command.input);
  // Where an action is for an animal or else a handler, there is no handler to assume.
  const byHandler = fields.handler && (fields.animal ? fields.animal.spec.required : players);
  const input = byHandler && isBlank(given.handler) ? { ...given, handler: self.name } : given;

  const { animal: animalField, ...otherFields } = fields;
  const { animal: named, ...others } = input;
  const several = animalField?.spec.kind === "animal" && !isBlank(named);
  const values: RawInput = several ? readFields(otherFields, others, lookup) : readFields(fields, input, lookup);
  const isTheirs = ({ owner }: Animal): boolean => owner === self.id || owner === PARTY;
  const everyone = typeof named === "string" && slug(named) === EVERY_ANIMAL;
  const animals = several
    ? lookup.animals(named).filter((animal) => !everyone || (isTheirs(animal) && offered?.(animal, world) !== false))
    : ((values.animals ?? []) as Animal[]);
  const theirs =
    animals.every(isTheirs) &&
    (fields.target?.spec.kind !== "animal" || !values.target || isTheirs(values.target as Animal)) &&
    (values.handler === undefined || (values.handler as Handler).id === self.id) &&
    (animals.length > 0 || values.handler !== undefined);

  // Groups are spelled out, lest they take in an animal that the player does not know of.
  const names = animals.map(({ name }) => name);
  const spelled = several ? { animal: names } : values.animals ? { animals: names } : {};
  return { command: { ...command, input: { ...input, ...spelled } }, mayAct: players === true && theirs };
}

/** The command, if this player may try it without the GM. */
export function permitted(command: Command, world: WorldView): DoCommand {
  const read = command.type === "do" ? readAsPlayer(command, world) : undefined;
  // What is queued runs later, in the GM's own advance, where nothing would check its spending or its secret rolls.
  if (!read?.mayAct || read.command.queued) throw new NeedsGm();
  return read.command;
}

/** Time and spending are the GM's, whatever action brings them about. */
export function staysWithinPlayersReach({ until, ledger }: Step): boolean {
  return until === undefined && ledger.every(({ coins }) => exact(coins).gte(0));
}
