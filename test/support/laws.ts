import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addTo } from "../../src/basics/grouping.ts";
import { houseActionName } from "../../src/campaign/actions/house-rules.ts";
import { ask } from "../../src/campaign/ask.ts";
import { type Command, doing } from "../../src/campaign/contract/commands.ts";
import { VERBS } from "../../src/campaign/contract/question.ts";
import type { Ruleset } from "../../src/campaign/contract/ruleset.ts";
import { playRecklessly } from "./any-input.ts";
import { Game, plain } from "./game.ts";
import { chanceLaws } from "./laws/chances.ts";
import { honestyLaws } from "./laws/honesty.ts";
import { secrecyLaws } from "./laws/secrecy.ts";
import { type Fixtures, RUNS, randomPlayIn, SKIPPED, startOf } from "./laws/setting.ts";
import { playAtRandom, playedAgain } from "./random-play.ts";

const TRIALS = 20_000;

/** Each rule's faces for each subject, in the order of the story. */
function facesByRule({ campaign }: Game, except: number) {
  const faces = new Map<string, number[]>();
  for (const { origin, dice, struck, lapsed } of campaign.steps)
    if (!struck && !lapsed && origin !== except)
      for (const [rule, subject, , , sides, face] of dice) addTo(faces, `${origin} ${rule} ${subject} d${sides}`, face);
  return faces;
}

/** What must hold of every ruleset. */
export function lawSuite(ruleset: Ruleset, fixtures: Fixtures) {
  const { moves } = fixtures;
  const start = () => startOf(ruleset, fixtures);
  const inRandomPlay = randomPlayIn(ruleset, fixtures);

  describe(`the laws of every ruleset: ${ruleset.id} (${Object.keys(ruleset.mix).join(", ")})`, () => {
    chanceLaws(ruleset, fixtures);
    secrecyLaws(ruleset, fixtures);
    honestyLaws(ruleset, fixtures);

    test("the same faces give the same result", () =>
      inRandomPlay((game) => expect(playedAgain(game).standing()).toEqual(game.standing())));

    test("a campaign opens from its file as it was left", () =>
      inRandomPlay((game) => {
        expect(game.reopened().standing()).toEqual(game.standing());
        expect(plain(game.reopened().query("journal"))).toEqual(plain(game.query("journal")));
      }));

    test("undo restores, and redo brings back", () =>
      inRandomPlay((game, pick) => {
        const [before, from] = [game.standing(), game.campaign.entries.length];
        const after = playAtRandom(game, pick, 6, moves).standing();
        const done = game.campaign.entries.length - from;
        for (let i = 0; i < done; i++) game.undo();
        expect(game.standing()).toEqual(before);
        for (let i = 0; i < done; i++) game.redo();
        expect(game.standing()).toEqual(after);
      }));

    test("advancing N days equals N single days", () =>
      inRandomPlay((game, pick) => {
        const [days, stepped] = [1 + (pick % 45), game.reopened()];
        game.advance(`${days}d`, { seed: pick, through: true });
        for (let day = 0; day < days; day++) stepped.advance("1d", { seed: pick, through: true });
        expect(stepped.standing()).toEqual(game.standing());
      }));

    test("a fix equals having played it that way, keeps the other dice, and is undone in one", () =>
      inRandomPlay((game, pick) => {
        const before = game.standing();
        const candidates = game.campaign.steps.filter(({ dice }) => pick % 3 !== 0 || dice.some((die) => die[4] > 0));
        const { origin, dice, at } = candidates[Math.floor(pick / 3) % candidates.length] ?? game.campaign.steps[0]!;
        const facesBefore = facesByRule(game, origin);
        const position = dice.findIndex((die) => die[4] > 0);
        const animal = game.query("roster").animals[0]!.name;
        const fix = [
          position < 0
            ? undefined
            : { type: "fix", entry: origin, faces: { [position + 1]: (dice[position]![5] % dice[position]![4]) + 1 } },
          { type: "fix", entry: origin, strike: true },
          {
            type: "insert",
            day: Math.floor(at / 86_400 / 2),
            command: { type: "do", action: "sell", input: { animal, price: 5 } },
          },
        ][pick % 3] as Command | undefined;
        if (!fix || game.attempt(fix).status !== "done") return SKIPPED;

        expect(playedAgain(game).standing()).toEqual(game.standing());
        // A project's dice may move to another advance. An action's are its own.
        const isAction = (key: string) => game.campaign.stepOf(Number.parseInt(key, 10))?.until === undefined;
        for (const [key, faces] of facesByRule(game, origin)) {
          const had = isAction(key) ? (facesBefore.get(key) ?? []) : [];
          expect(faces.slice(0, had.length), key).toEqual(had.slice(0, faces.length));
        }
        game.undo();
        expect(game.standing()).toEqual(before);
        return undefined;
      }));

    test("every screen can be drawn for every player", () =>
      inRandomPlay((game) => {
        for (const { name } of game.query("roster").handlers)
          expect(JSON.stringify([game.standing(name), game.query("journal", {}, name)])).not.toMatch(
            /undefined|NaN|\[object /,
          );
        expect(JSON.stringify([game.standing(), game.query("journal"), game.query("rules")])).not.toMatch(
          /undefined|NaN|\[object /,
        );
      }));

    test("any action with any input, overruled or not, leaves a campaign that can be drawn and played again", () =>
      fc.assert(
        fc.property(fc.nat(), (seed) => {
          const game = playRecklessly(start(), seed, 40);
          const [{ name } = { name: undefined }] = game.query("roster").handlers;
          expect(JSON.stringify([game.standing(), game.standing(name)])).not.toMatch(/undefined|NaN|\[object /);
          const again = game.submit(
            { type: "insert", day: 0, command: doing("note", { text: "First." }) },
            { preview: true },
          );
          expect(again).toMatchObject({ changes: [], lapsed: [], lost: [] });
        }),
        { numRuns: RUNS, endOnFailure: true },
      ));

    test("setting every figure to what it is changes nothing", () =>
      inRandomPlay((game) => {
        const before = game.standing();
        for (const { name } of before.animals)
          game.do("set", game.query("form", { action: "set", input: { animal: name } }).values);
        for (const { name } of before.handlers)
          game.do("set-handler", game.query("form", { action: "set-handler", input: { handler: name } }).values);
        expect(game.standing()).toEqual(before);
      }));

    test.each(ruleset.catalogs.map((catalog) => [catalog.definition.label, catalog] as const))(
      "every built-in entry passes through its own form unchanged: %s",
      (_, catalog) => {
        const game = new Game(ruleset);
        const entries = game.world().entries(catalog);
        const commands = entries.map((entry) => ({
          type: "do" as const,
          action: houseActionName(catalog),
          input: { ...entry, replace: true },
        }));
        game.submit({ type: "batch", label: "Copy", commands });
        expect(plain(game.world().entries(catalog))).toMatchObject(plain(entries));
      },
    );

    test("no input takes the name of one of the command's own flags", () => {
      const names = (declared: Record<string, { fields: object }>) =>
        Object.values(declared).flatMap(({ fields }) => Object.keys(fields));
      const everywhere = ["json", "campaign", "help", "seed"];
      expect(
        names(ruleset.actions).filter((name) =>
          [...everywhere, "dice", "ask", "overrule", "dryRun", "on", "before", "queue"].includes(name),
        ),
      ).toEqual([]);
      expect(
        VERBS.flatMap((verb) => names(ruleset.questions[verb])).filter((name) =>
          [...everywhere, "ruling", "as", "adopt", "simulate"].includes(name),
        ),
      ).toEqual([]);
    });

    test("no two modules give one name to an action, a question, a project, a ruling, a secret or a table", () => {
      const names = ruleset.modules.flatMap(
        ({ projects = [], catalogs = [], rulings = {}, secrets = {}, questions = {}, bond = {} }) => [
          ...projects.map(({ name }) => `project ${name}`),
          ...catalogs.map(({ definition }) => `table ${definition.id}`),
          ...Object.entries({ rulings, secrets, bond, ...questions }).flatMap(([kind, all]) =>
            Object.keys(all).map((key) => `${kind} ${key}`),
          ),
        ],
      );
      const [, ...shared] = Object.values(ruleset.groups);
      names.push(
        ...ruleset.modules.flatMap(({ actions = [] }) => actions.map(({ name }) => name)),
        ...shared.flatMap(Object.keys),
      );
      expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
    });

    const questions = VERBS.flatMap((verb) =>
      Object.entries(ruleset.questions[verb]).map(([name, { example }]) => ({ verb, name, example })),
    );
    test.each(questions)("odds sum to 1 and agree with seeded play: $verb $name", ({ verb, name, example }) => {
      const exact = ask(ruleset, verb, name, example);
      expect(exact.summary).toMatch(/\.$/);
      const chances = Object.entries(exact.outcomes ?? {});
      if (chances.length > 0) expect(chances.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 9);
      if (verb !== "odds") return;

      const played = ask(ruleset, verb, name, { ...example, simulate: TRIALS });
      expect([exact.method, played.method]).toEqual(["exact", "simulated"]);
      for (const [outcome, chance] of chances)
        expect(Math.abs((played.outcomes![outcome] ?? 0) - chance)).toBeLessThan(
          5 * Math.sqrt(Math.abs(chance * (1 - chance)) / TRIALS) + 1e-4,
        );
      for (const [value, { mean, distribution }] of Object.entries(exact.values ?? {})) {
        const variance = Object.entries(distribution).reduce(
          (sum, [at, chance]) => sum + chance * (Number(at) - mean) ** 2,
          0,
        );
        expect(Math.abs(played.values![value]!.mean - mean)).toBeLessThan(
          6 * Math.sqrt(variance / TRIALS) + Math.abs(mean) * 1e-3 + 1e-9,
        );
      }
    });
  });
}
