import { notDeepStrictEqual } from "node:assert";
import { type DoCommand, doing } from "../campaign/contract/commands.ts";
import { withNames } from "../campaign/play/lookup.ts";
import { firstOf, type Law, type LawContext, same } from "./context.ts";
import type { Game } from "./game.ts";
import { commandsIn } from "./random-play.ts";

/** Entries keep in step, so that both games have the same dice. */
const PRIVATE_NOTE = doing("note", { text: "A private note." });

/** All that a player can be sent. */
function everythingSeenBy(game: Game, as: string): object {
  const { animals, handlers } = game.query("roster", {}, as);
  const about = [...animals, ...handlers].map(({ name }) => name);
  const commands = commandsIn(game.standing(as));
  const forms = about.flatMap((name) =>
    game.query("actions", { about: name }, as).map(({ name: action, subject = "", offered }) => {
      return [offered, game.query("form", { action, input: { [subject]: name } }, as)];
    }),
  );
  const answers = game.query("questions", {}, as).flatMap(({ verb, name: question, fields, example }) => {
    const keys = Object.entries(fields).flatMap(([key, spec]) =>
      ["animal", "handler"].includes((spec.of ?? spec).kind) ? key : [],
    );
    const named = keys.flatMap((key) => about.flatMap((name) => [{ [key]: name }, { [key]: name, handler: as }]));
    const inputs = [{}, ...named].flatMap((input) => [input, { ...example, ...input }]);
    return game.query("answers", { verb, question, inputs, brief: false }, as);
  });
  const rules = game.query("rules", {}, as);
  return {
    standing: game.standing(as),
    journal: game.query("journal", {}, as),
    month: game.query("month", {}, as),
    forms: [forms, commands.map((command) => command.type === "do" && game.query("form", command, as))],
    answers,
    rules,
    catalogs: rules.catalogs.map(({ id }) => game.query("catalog", { id }, as)),
    attempts: commands.map((command) => game.reopened().attempt(command, { as, ask: true })),
  };
}

function checkAlikeToPlayers(one: Game, other: Game): void {
  notDeepStrictEqual(one.standing(), other.standing(), "The change changes nothing for the GM either.");
  for (const { name } of one.query("roster").handlers) same(everythingSeenBy(one, name), everythingSeenBy(other, name));
}

function checkHiddenAnimal(setting: LawContext): void {
  const [without, withHidden] = [setting.start(), setting.start()];
  const addings = without.campaign.steps.flatMap(({ command }) =>
    command.type === "do" && command.action === "add-animal" ? command : [],
  );
  const { input } = withNames<DoCommand>(firstOf(addings.reverse(), "an animal"), without.world());
  const another = { ...input, name: undefined, kind: "Jackalope", count: 1 };
  withHidden.do("add-animal", { ...another, hidden: true }, { overrule: "" });
  without.submit(PRIVATE_NOTE);
  // The purse is common knowledge, so what a hidden animal costs is too.
  const cost = without.query("overview").purse - withHidden.query("overview").purse;
  for (const game of [without, withHidden])
    game.do("add-animal", { ...another, hidden: false }, { seed: 1, overrule: "" });
  if (cost === 0) checkAlikeToPlayers(withHidden, without);
  const player = firstOf(without.query("roster").handlers, "a handler").name;
  same(withHidden.query("roster", {}, player).animals.at(-1)?.name, "Jackalope");
}

export function secrecyLaws(setting: LawContext): Law[] {
  return [
    ...(setting.fixtures.secretChanges ?? []).map((change) => ({
      name: `changing a secret changes nothing that a player can get: ${JSON.stringify(change)}`,
      check(): void {
        const [unchanged, changed] = [setting.start(), setting.start()];
        changed.submit(change);
        unchanged.submit(PRIVATE_NOTE);
        checkAlikeToPlayers(changed, unchanged);
      },
    })),
    {
      name: "a hidden animal changes nothing that a player can get, the next automatic name included",
      check: () => checkHiddenAnimal(setting),
    },
  ];
}
