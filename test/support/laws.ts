import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actionsOf } from "../../src/campaign/actions/all.ts";
import { houseActionName } from "../../src/campaign/actions/house-rules.ts";
import { ask } from "../../src/campaign/ask.ts";
import { type Command, doing } from "../../src/campaign/contract/commands.ts";
import { VERBS } from "../../src/campaign/contract/question.ts";
import type { Ruleset } from "../../src/campaign/contract/ruleset.ts";
import { playRecklessly } from "./any-input.ts";
import { Game, plain } from "./game.ts";
import { commandsIn, playAtRandom, playedAgain } from "./random-play.ts";

interface Fixtures {
  /** Each changes only something secret in the example campaign. */
  secretChanges: Command[];
  /** Further moves for random play in the example campaign, beside the buttons that the screens offer. */
  moves?: Command[];
}

const RUNS = Number(process.env.LAW_RUNS ?? 8);
const TRIALS = 20_000;

/** An advance's dice belong to their dates, which a struck advance moves; an action's, to their places in it. */
function facesByPurpose({ campaign }: Game) {
  const faces = new Map<string, number>();
  let timeStruck = 0;
  for (const { origin, command, dice, struck } of campaign.steps) {
    const counts = new Map<string, number>();
    for (const die of dice) {
      const kind = `${die[0]}|${die[1]}|d${die[4]}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      faces.set(
        `${origin} ${kind} ${command.type === "advance" ? `${die[2] + timeStruck}|${die[3]}` : counts.get(kind)}`,
        die[5],
      );
    }
    if (struck && command.type === "advance") timeStruck += Number(command.span);
  }
  return faces;
}

/** All that a player can be sent. */
function everythingSeenBy(game: Game, as: string) {
  const about = [...game.query("roster", {}, as).animals.map(({ name }) => name), as];
  const forms = about.flatMap((name) =>
    game.query("actions", { about: name }, as).map(({ name: action, subject, offered }) => {
      return [offered, game.query("form", { action, input: { [subject!]: name } }, as)];
    }),
  );
  const answers = game.query("questions", {}, as).flatMap(({ verb, name: question, fields, example }) => {
    const keys = Object.keys(fields).filter((key) => (fields[key]!.of ?? fields[key]!).kind === "animal");
    const inputs = keys.flatMap((key) => about.flatMap((name) => [{ [key]: name }, { ...example, [key]: name }]));
    return game.query("answers", { verb, question, inputs }, as);
  });
  const rules = game.query("rules", {}, as);
  const catalogs = rules.catalogs.map(({ id }) => game.query("catalog", { id }, as));
  const attempts = commandsIn(game.standing(as)).map((command) => game.reopened().attempt(command, { as, ask: true }));
  return plain({
    standing: game.standing(as),
    journal: game.query("journal", {}, as),
    forms,
    answers,
    rules,
    catalogs,
    attempts,
  });
}

/** What must hold of every ruleset. */
export function lawSuite(ruleset: Ruleset, { secretChanges, moves }: Fixtures) {
  const inRandomPlay = (law: (game: Game, pick: number) => void) =>
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (seed, pick) => {
        law(playAtRandom(Game.example(ruleset), seed, 25, moves), pick);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );

  describe(`the laws of every ruleset: ${ruleset.id}`, () => {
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
        const facesBefore = facesByPurpose(game);
        const candidates = game.campaign.steps.filter(({ dice }) => pick % 3 !== 0 || dice.some((die) => die[4] > 0));
        const { origin, dice, at } = candidates[Math.floor(pick / 3) % candidates.length] ?? game.campaign.steps[0]!;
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
        if (!fix || game.attempt(fix).status !== "done") return;

        expect(playedAgain(game).standing()).toEqual(game.standing());
        for (const [purpose, face] of facesByPurpose(game))
          if (!purpose.startsWith(`${origin} `)) expect(face, purpose).toBe(facesBefore.get(purpose) ?? face);
        game.undo();
        expect(game.standing()).toEqual(before);
      }));

    test.each(secretChanges)("changing a secret leaves a player's view unchanged: %j", (change) => {
      const [plainGame, changed] = [Game.example(ruleset), Game.example(ruleset)];
      changed.submit(change);
      // Entries keep in step, so that both games have the same luck.
      plainGame.do("note", { text: "A private note." });
      expect(changed.standing()).not.toEqual(plainGame.standing());
      for (const { name } of changed.query("roster").handlers)
        expect(everythingSeenBy(changed, name)).toEqual(everythingSeenBy(plainGame, name));
    });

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
          const game = playRecklessly(Game.example(ruleset), seed, 40);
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
        names(actionsOf(ruleset)).filter((name) =>
          [...everywhere, "dice", "ask", "overrule", "dryRun", "on", "queue"].includes(name),
        ),
      ).toEqual([]);
      expect(
        VERBS.flatMap((verb) => names(ruleset.questions[verb])).filter((name) =>
          [...everywhere, "ruling", "as", "adopt", "simulate"].includes(name),
        ),
      ).toEqual([]);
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
