import { expect, test } from "vitest";
import { takingTurns } from "../../src/animal/projects/turns.ts";
import { ask } from "../../src/campaign/ask.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

const ruleset = await loadRuleset("handle-animal");

const planFor = (game: Game, animal: string) =>
  ask(game.world(), "plan", "tricks", { animal, want: "Come, Heel, Stay" });

/** Three dogs who each need three lessons, of a handler who has hours for two. All but one have their plans. */
function kennel(bonus: number, last: string) {
  const game = new Game(ruleset);
  game.do("add-handler", { name: "Rowan", bonus });
  game.do("add-animal", { name: "Dog", count: 3, int: 2, owner: "Rowan" });
  for (const name of ["Dog 1", "Dog 2", "Dog 3"]) if (name !== last) game.submit(adoption(planFor(game, name)));
  return game;
}

function daysTaken(game: Game, name: string) {
  while (game.record(name).projects.length > 0) game.advance("84h");
  return game.world().now / 86_400;
}

test.each(["Dog 1", "Dog 3"])("a plan for %s counts its turns between the lessons queued for others", (name) => {
  const game = kennel(30, name);
  const plan = planFor(game, name);
  game.submit(adoption(plan));
  expect(plan.values.days?.distribution).toEqual({ [daysTaken(game, name)]: 1 });
});

test("with hours for one, the second's last lesson ends after all four, however long each takes", () => {
  const endings = () => [1, 2].map((seconds) => ({ seconds, chance: 0.5 }));
  const lesson = { handler: "Rowan", hours: 8, endings };
  const timetable = [{ ...lesson, since: 0 }, lesson];
  const ends = (mine: number, hours: number) =>
    Object.fromEntries(takingTurns([timetable, timetable], mine, hours).all);
  expect(ends(0, 8)).toEqual({ 3: 1 / 8, 4: 3 / 8, 5: 3 / 8, 6: 1 / 8 });
  expect(ends(1, 8)).toEqual({ 4: 1 / 16, 5: 4 / 16, 6: 6 / 16, 7: 4 / 16, 8: 1 / 16 });
  expect(ends(1, 16)).toEqual({ 2: 1 / 4, 3: 2 / 4, 4: 1 / 4 });
});
