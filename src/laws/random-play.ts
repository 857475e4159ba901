import { Campaign } from "../campaign/campaign.ts";
import { type Command, doing } from "../campaign/contract/commands.ts";
import type { Step } from "../campaign/journal/entries.ts";
import { withNames } from "../campaign/play/lookup.ts";
import { type Random, seededRandom } from "../dice/random.ts";
import type { TypedDie } from "../dice/typed.ts";
import { Game } from "./game.ts";

const SPANS = ["3h", "1d", "2d", "5d", "9d", "40d"];

export function oneOf<Item>(items: readonly Item[], random: Random): Item {
  return items[random.face(items.length) - 1] as Item;
}

/** Every command that some button carries. */
export function commandsIn(view: unknown): Command[] {
  if (typeof view !== "object" || view === null) return [];
  if ("command" in view) return [view.command as Command];
  return Object.values(view).flatMap(commandsIn);
}

/** Presses whatever the screens offer, at random. What is refused or incomplete is passed over. */
export function playAtRandom(game: Game, seed: number, moves: number, extra: Command[] = []): Game {
  const random = seededRandom(seed);
  const pick = <Item>(items: Item[]): Item => oneOf(items, random);
  const notSecrecy = (command: Command): boolean =>
    command.type !== "do" || !["reveal", "conceal"].includes(command.action);
  for (let move = 0; move < moves; move++) {
    const { animals, handlers } = game.query("roster");
    const { name } = pick([...animals, ...handlers]);
    const offered = pick([
      () => commandsIn(game.sheet(name)),
      () => commandsIn(game.sheet(name)),
      () => commandsIn(game.query("scene")),
      () => [...extra, ...game.query("overview").pages.flatMap(({ id }) => commandsIn(game.query("page", { id })))],
      () => [...extra, doing("move", { animal: name, place: pick(["Stables", "Pasture", "With the party"]) })],
      () => [{ type: "advance", span: pick(SPANS), through: pick([true, false]) } satisfies Command],
    ])().filter(notSecrecy);
    if (offered.length > 0) game.attempt(pick(offered));
  }
  return game;
}

/** Plays the steps in force into a new campaign, as a person would: by name, with every die typed. */
export function playedAgain(game: Game): Game {
  const again = new Game(new Campaign(game.campaign.header, game.campaign.ruleset));
  for (const step of game.campaign.steps.filter(({ struck, lapsed }) => !struck && !lapsed)) {
    const command = withNames(step.command, game.world());
    const options = {
      dice: typed(step.dice),
      overrule: step.overrule?.reasons.length ? step.overrule.note : undefined,
    };
    if (command.type !== "advance") again.submit(command, options);
    else
      for (let stopped = true; stopped; ) {
        const span = (step.until ?? step.at) - again.world().now;
        const trial = again.attempt({ ...command, span }, { ...options, preview: true });
        const needed = /Too many dice: ([\d,]+) /
          .exec("message" in trial ? trial.message : "")?.[1]
          ?.replaceAll(",", "");
        const dice = options.dice.splice(0, needed === undefined ? options.dice.length : Number(needed));
        stopped = again.submit({ ...command, span }, { ...options, dice }).stopped === true;
      }
  }
  return again;
}

function typed(dice: Step["dice"]): TypedDie[] {
  return dice.map(([, , , , sides, face]) => (sides === 0 ? { total: face } : face));
}
