import { expect, test } from "vitest";
import { doing } from "../../../src/campaign/contract/commands.ts";
import type { Ruleset } from "../../../src/campaign/contract/ruleset.ts";
import { withNames } from "../../../src/campaign/play/lookup.ts";
import { type Game, plain } from "../game.ts";
import { commandsIn } from "../random-play.ts";
import { type Fixtures, startOf } from "./setting.ts";

/** All that a player can be sent. */
function everythingSeenBy(game: Game, as: string) {
  const { animals, handlers } = game.query("roster", {}, as);
  const about = [...animals, ...handlers].map(({ name }) => name);
  const commands = commandsIn(game.standing(as));
  const forms = about.flatMap((name) =>
    game.query("actions", { about: name }, as).map(({ name: action, subject, offered }) => {
      return [offered, game.query("form", { action, input: { [subject!]: name } }, as)];
    }),
  );
  const answers = game.query("questions", {}, as).flatMap(({ verb, name: question, fields, example }) => {
    const keys = Object.keys(fields).filter((key) =>
      ["animal", "handler"].includes((fields[key]!.of ?? fields[key]!).kind),
    );
    const named = keys.flatMap((key) => about.flatMap((name) => [{ [key]: name }, { [key]: name, handler: as }]));
    const inputs = [{}, ...named].flatMap((input) => [input, { ...example, ...input }]);
    return game.query("answers", { verb, question, inputs, brief: false }, as);
  });
  const rules = game.query("rules", {}, as);
  return plain({
    standing: game.standing(as),
    journal: game.query("journal", {}, as),
    forms: [forms, commands.map((command) => command.type === "do" && game.query("form", command, as))],
    answers,
    rules,
    catalogs: rules.catalogs.map(({ id }) => game.query("catalog", { id }, as)),
    attempts: commands.map((command) => game.reopened().attempt(command, { as, ask: true })),
  });
}

function expectAlikeToPlayers(one: Game, other: Game) {
  expect(one.standing()).not.toEqual(other.standing());
  for (const { name } of one.query("roster").handlers)
    expect(everythingSeenBy(one, name)).toEqual(everythingSeenBy(other, name));
}

export function secrecyLaws(ruleset: Ruleset, fixtures: Fixtures) {
  // Entries keep in step, so that both games have the same dice.
  const privateNote = doing("note", { text: "A private note." });

  test.each(fixtures.secretChanges)("changing a secret changes nothing that a player can get: %j", (change) => {
    const [unchanged, changed] = [startOf(ruleset, fixtures), startOf(ruleset, fixtures)];
    changed.submit(change);
    unchanged.submit(privateNote);
    expectAlikeToPlayers(changed, unchanged);
  });

  test("a hidden animal changes nothing that a player can get, the next automatic name included", () => {
    const [without, withHidden] = [startOf(ruleset, fixtures), startOf(ruleset, fixtures)];
    const adding = without.campaign.steps.findLast(
      ({ command }) => command.type === "do" && command.action === "add-animal",
    )!;
    const { input } = withNames(adding.command, without.world()) as any;
    const another = { ...input, name: undefined, kind: "Jackalope", count: 1 };
    withHidden.do("add-animal", { ...another, hidden: true }, { overrule: "" });
    without.submit(privateNote);
    // The purse is common knowledge, so what a hidden animal costs is too.
    const cost = without.query("overview").purse - withHidden.query("overview").purse;
    for (const game of [without, withHidden])
      game.do("add-animal", { ...another, hidden: false }, { seed: 1, overrule: "" });
    if (cost === 0) expectAlikeToPlayers(withHidden, without);
    expect(withHidden.query("roster", {}, without.query("roster").handlers[0]!.name).animals.at(-1)!.name).toBe(
      "Jackalope",
    );
  });
}
