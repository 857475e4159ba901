import { expect, test } from "vitest";
import { alike } from "../../../src/basics/alike.ts";
import { type Command, doing } from "../../../src/campaign/contract/commands.ts";
import type { Ruleset } from "../../../src/campaign/contract/ruleset.ts";
import { idsIn } from "../../../src/campaign/state/phrase.ts";
import { valueText } from "../../../src/campaign/views/value-text.ts";
import type { Game } from "../game.ts";
import { commandsIn, playAtRandom } from "../random-play.ts";
import { type Fixtures, partsWith, randomPlayIn, SKIPPED, startOf } from "./setting.ts";

/** Every figure that can be set, by the animal's id. */
function figuresOf(game: Game) {
  const world = game.world();
  const { current } = world.ruleset.editing.animal;
  return new Map(
    world.roster().map((animal) => [animal.id, { ...current(animal, world), place: animal.place } as any]),
  );
}

function changedKeys(before: any, after: any): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !alike(before[key], after[key]));
}

export function honestyLaws(ruleset: Ruleset, fixtures: Fixtures) {
  const inRandomPlay = randomPlayIn(ruleset, fixtures);
  const { moves = [], standingRolls = [], timely = [] } = fixtures;

  test("a preview lists every figure that Apply changes", () =>
    inRandomPlay((game, pick) => {
      // The last thing that was done to an animal, since an earlier one has often been undone by what followed.
      const steps = game.campaign.steps.filter(({ patch }) =>
        patch.some(([path]) => path[0] === "animals" && path.length > 2),
      );
      const fix = { type: "fix", entry: steps.at(-1 - (pick % 2))?.origin ?? 1, strike: true } as const;
      const [before, unfixed] = [figuresOf(game), game.reopened()];
      const { changes } = game.submit(fix, { preview: true });
      game.submit(fix);
      const { fields } = game.world().ruleset.editing.animal;
      let checked = 0;
      for (const { name } of game.query("roster").animals) {
        const tracksOf = (one: Game) =>
          partsWith("filled", one.query("roster").animals.some((row) => row.name === name) && one.sheet(name));
        const had = tracksOf(unfixed);
        for (const { label, filled, of } of had.length > 0 ? tracksOf(game) : []) {
          if (had.some((track) => alike([track.label, track.filled, track.of], [label, filled, of]))) continue;
          expect(
            changes!.some(({ about, after }) => about === name && after?.includes(`${filled} of ${of}`)),
            `${name}: ${label}`,
          ).toBe(true);
          checked++;
        }
      }
      for (const [id, after] of figuresOf(game))
        for (const key of before.has(id) ? changedKeys(before.get(id), after) : []) {
          const { name } = game.world().animal(id);
          const label = (fields[key]?.spec.label ?? key).toLowerCase();
          const text = fields[key] ? valueText(after[key], fields[key].spec).toLowerCase() : undefined;
          const tells = (change: any) =>
            change.label.toLowerCase().includes(label) ||
            (text && (change.after ?? "none").toLowerCase().includes(text));
          expect(changes!.filter(({ about }) => about === name).some(tells), `${name}: ${key}`).toBe(true);
          checked++;
        }
      return checked > 0 ? undefined : SKIPPED;
    }));

  test("every change to a figure is told in that animal's journal", () =>
    inRandomPlay((game, pick) => {
      let checked = 0;
      for (let move = 0; move < 20; move++) {
        const [before, from] = [figuresOf(game), game.campaign.steps.length];
        const [step] = playAtRandom(game, pick + move, 1, moves).campaign.steps.slice(from);
        const told = new Set(step?.events.flatMap(({ text }) => idsIn(text)));
        for (const [id, after] of step ? figuresOf(game) : []) {
          const changed = changedKeys(before.get(id) ?? after, after).filter(
            (key) => key !== "age" && !timely.includes(key),
          );
          checked += changed.length;
          if (!told.has(id))
            expect(changed, `${game.world().nameOf(id)} in ${JSON.stringify(step!.command)}`).toEqual([]);
        }
      }
      return checked > 0 ? undefined : SKIPPED;
    }));

  test.runIf(standingRolls.length > 0)(
    "repeating, abandoning or handing over gives no new roll at the same moment",
    () => {
      const met = new Set<string>();
      const standingIn = (game: Game, from: number) =>
        game.campaign.steps.slice(from).flatMap(({ dice }) => dice.filter(([rule]) => standingRolls.includes(rule)));
      const check = (game: Game) => {
        for (const command of [...commandsIn(game.standing()), ...moves]) {
          if (command.type !== "do") continue;
          const once = game.reopened();
          const from = once.campaign.steps.length;
          once.attempt(command);
          const thrown = standingIn(once, from);
          if (thrown.length === 0 || once.world().now > game.world().now) continue;
          for (const [rule] of thrown) met.add(rule);
          const { animal } = command.input;
          const owner = typeof animal === "string" && once.sheet(animal).owner;
          const dodges: Command[][] = fixtures.dodges?.(command, once) ?? [
            [],
            [doing("abandon", { animal })],
            [doing("transfer", { animal, to: "nobody" }), doing("transfer", { animal, to: owner })],
            [doing("sell", { animal, price: 1 }), doing("bring-back", { animal })],
          ];
          for (const dodge of dodges) {
            const again = once.reopened();
            for (const one of [...dodge, command]) again.attempt(one);
            expect(standingIn(again, from + 1), JSON.stringify([...dodge, command])).toEqual([]);
          }
        }
      };
      check(startOf(ruleset, fixtures));
      inRandomPlay(check);
      expect(
        standingRolls.filter((rule) => !met.has(rule)),
        "rolls that the law never met",
      ).toEqual([]);
    },
  );
}
