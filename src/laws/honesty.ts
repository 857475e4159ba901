import { ok } from "node:assert";
import { alike } from "../basics/alike.ts";
import { type Command, type DoCommand, doing } from "../campaign/contract/commands.ts";
import type { Track } from "../campaign/contract/sheet.ts";
import type { Die } from "../campaign/journal/entries.ts";
import { idsIn } from "../campaign/state/phrase.ts";
import type { Id, RawInput } from "../campaign/state/records.ts";
import type { FigureChange } from "../campaign/views/changes.ts";
import { valueText } from "../campaign/views/value-text.ts";
import { type Fixtures, type Law, type LawContext, none, partsWith, SKIPPED } from "./context.ts";
import type { Game } from "./game.ts";
import { commandsIn, playAtRandom } from "./random-play.ts";

/** Every figure that can be set, by the animal's id. */
function figuresOf(game: Game): Map<Id, RawInput> {
  const world = game.world();
  const { current } = world.ruleset.editing.animal;
  return new Map(world.roster().map((animal) => [animal.id, { ...current(animal, world), place: animal.place }]));
}

function changedKeys(before: RawInput | undefined, after: RawInput): string[] {
  return before ? Object.keys({ ...before, ...after }).filter((key) => !alike(before[key], after[key])) : [];
}

function tracksOf(game: Game, name: string): Track[] {
  return partsWith("filled", game.query("roster").animals.some((row) => row.name === name) && game.sheet(name));
}

const STRIKES_TRIED = 5;

/** Strikes one of the last things that were done to an animal, since an earlier one has often been undone by what followed. */
function checkPreview(game: Game, pick: number): typeof SKIPPED | undefined {
  const steps = game.campaign.steps.filter(({ patch }) =>
    patch.some(([path]) => path[0] === "animals" && path.length > 2),
  );
  const latest = steps.reverse().slice(pick % 2, (pick % 2) + STRIKES_TRIED);
  return latest.some(({ origin }) => figuresListed(game.reopened(), origin) > 0) ? undefined : SKIPPED;
}

/** How many figures striking this entry changes. It throws if the preview leaves one out. */
function figuresListed(game: Game, entry: number): number {
  const fix = { type: "fix", entry, strike: true } as const;
  const [before, unfixed] = [figuresOf(game), game.reopened()];
  const { changes = [] } = game.submit(fix, { preview: true });
  game.submit(fix);
  const { fields } = game.world().ruleset.editing.animal;
  let checked = 0;
  const checkListed = (name: string, what: string, tells: (change: FigureChange) => unknown): void => {
    ok(changes.filter(({ about }) => about === name).some(tells), `The preview leaves out ${name}: ${what}`);
    checked++;
  };
  for (const { name } of game.query("roster").animals) {
    const had = tracksOf(unfixed, name);
    for (const { label, filled, of } of had.length > 0 ? tracksOf(game, name) : [])
      if (!had.some((track) => alike([track.label, track.filled, track.of], [label, filled, of])))
        checkListed(name, label, ({ after }) => after?.includes(`${filled} of ${of}`));
  }
  for (const [id, figures] of figuresOf(game))
    for (const key of changedKeys(before.get(id), figures)) {
      const spec = fields[key]?.spec;
      const named = (spec?.label ?? key).toLowerCase();
      const text = spec && valueText(figures[key], spec).toLowerCase();
      checkListed(
        game.world().animal(id).name,
        key,
        ({ label, after = "none" }) =>
          label.toLowerCase().includes(named) || (text && after.toLowerCase().includes(text)),
      );
    }
  return checked;
}

function checkTold(game: Game, pick: number, { moves, timely = [] }: Fixtures): typeof SKIPPED | undefined {
  let checked = 0;
  for (let move = 0; move < 20; move++) {
    const [before, from] = [figuresOf(game), game.campaign.steps.length];
    const [step] = playAtRandom(game, pick + move, 1, moves).campaign.steps.slice(from);
    if (!step) continue;
    const told = new Set(step.events.flatMap(({ text }) => idsIn(text)));
    for (const [id, after] of figuresOf(game)) {
      const changed = changedKeys(before.get(id), after).filter((key) => key !== "age" && !timely.includes(key));
      checked += changed.length;
      if (!told.has(id)) none(changed, `Untold of ${game.world().nameOf(id)} in ${JSON.stringify(step.command)}`);
    }
  }
  return checked > 0 ? undefined : SKIPPED;
}

function usualDodges({ input: { animal } }: DoCommand, game: Game): Command[][] {
  const owner = typeof animal === "string" && game.sheet(animal).owner;
  return [
    [],
    [doing("abandon", { animal })],
    [doing("transfer", { animal, to: "nobody" }), doing("transfer", { animal, to: owner })],
    [doing("sell", { animal, price: 1 }), doing("bring-back", { animal })],
  ];
}

function checkStandingRolls(setting: LawContext): void {
  const { moves = [], standingRolls = [], dodges } = setting.fixtures;
  const met = new Set<string>();
  const standingIn = (game: Game, from: number): Die[] =>
    game.campaign.steps.slice(from).flatMap(({ dice }) => dice.filter(([rule]) => standingRolls.includes(rule)));
  const check = (game: Game): void => {
    for (const command of [...commandsIn(game.standing()), ...moves]) {
      if (command.type !== "do") continue;
      const once = game.reopened();
      const from = once.campaign.steps.length;
      once.attempt(command);
      const thrown = standingIn(once, from);
      if (thrown.length === 0 || once.world().now > game.world().now) continue;
      for (const [rule] of thrown) met.add(rule);
      for (const dodge of dodges?.(command, once) ?? usualDodges(command, once)) {
        const again = once.reopened();
        for (const one of [...dodge, command]) again.attempt(one);
        none(standingIn(again, from + 1), `Thrown anew by ${JSON.stringify([...dodge, command])}`);
      }
    }
  };
  check(setting.start());
  setting.inRandomPlay(check);
  none(
    standingRolls.filter((rule) => !met.has(rule)),
    "Rolls that the law never met",
  );
}

export function honestyLaws(setting: LawContext): Law[] {
  const { fixtures } = setting;
  const noSecondChance = {
    name: "repeating, abandoning or handing over gives no new roll at the same moment",
    check: () => checkStandingRolls(setting),
  };
  return [
    setting.law("a preview lists every figure that Apply changes", checkPreview),
    setting.law("every change to a figure is told in that animal's journal", (game, pick) =>
      checkTold(game, pick, fixtures),
    ),
    ...(fixtures.standingRolls?.length ? [noSecondChance] : []),
  ];
}
