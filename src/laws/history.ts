import { addTo } from "../basics/grouping.ts";
import { type Command, doing } from "../campaign/contract/commands.ts";
import type { Step } from "../campaign/journal/entries.ts";
import { dayOf } from "../campaign/state/time.ts";
import { firstOf, type Law, type LawContext, SKIPPED, same } from "./context.ts";
import type { Game } from "./game.ts";
import { playAtRandom, playedAgain } from "./random-play.ts";

/** Each rule's faces for each subject, in the order of the story. */
function facesByRule({ campaign }: Game, except: number): Map<string, number[]> {
  const faces = new Map<string, number[]>();
  for (const { origin, dice, struck, lapsed } of campaign.steps)
    if (!struck && !lapsed && origin !== except)
      for (const [rule, subject, , , sides, face] of dice) addTo(faces, `${origin} ${rule} ${subject} d${sides}`, face);
  return faces;
}

/** Another face for one of a step's dice, the step struck, or a sale before it. */
function correctionOf({ origin, dice, at }: Step, game: Game, pick: number): Command | undefined {
  if (pick % 3 === 1) return { type: "fix", entry: origin, strike: true };
  if (pick % 3 === 2) {
    const animal = firstOf(game.query("roster").animals, "an animal").name;
    return { type: "insert", day: dayOf(at / 2), command: doing("sell", { animal, price: 5 }) };
  }
  const position = dice.findIndex((die) => die[4] > 0);
  const die = dice[position];
  return die && { type: "fix", entry: origin, faces: { [position + 1]: (die[5] % die[4]) + 1 } };
}

function checkCorrection(game: Game, pick: number): typeof SKIPPED | undefined {
  const before = game.standing();
  const { steps } = game.campaign;
  const candidates = steps.filter(({ dice }) => pick % 3 !== 0 || dice.some((die) => die[4] > 0));
  const step = candidates[Math.floor(pick / 3) % candidates.length] ?? firstOf(steps, "an entry");
  const facesBefore = facesByRule(game, step.origin);
  const fix = correctionOf(step, game, pick);
  if (!fix || game.attempt(fix).status !== "done") return SKIPPED;

  same(playedAgain(game).standing(), game.standing());
  // A project's dice may move to another advance. An action's are its own.
  const isAction = (key: string): boolean => game.campaign.stepOf(Number.parseInt(key, 10))?.until === undefined;
  for (const [key, faces] of facesByRule(game, step.origin)) {
    const had = isAction(key) ? (facesBefore.get(key) ?? []) : [];
    same({ [key]: faces.slice(0, had.length) }, { [key]: had.slice(0, faces.length) });
  }
  game.undo();
  same(game.standing(), before);
  return undefined;
}

export function historyLaws(setting: LawContext): Law[] {
  return [
    setting.law("the same faces give the same result", (game) => same(playedAgain(game).standing(), game.standing())),

    setting.law("a campaign opens from its file as it was left", (game) => {
      same(game.reopened().standing(), game.standing());
      same(game.reopened().query("journal"), game.query("journal"));
    }),

    setting.law("undo restores, and redo brings back", (game, pick) => {
      const [before, from] = [game.standing(), game.campaign.entries.length];
      const after = playAtRandom(game, pick, 6, setting.fixtures.moves).standing();
      const done = game.campaign.entries.length - from;
      for (let i = 0; i < done; i++) game.undo();
      same(game.standing(), before);
      for (let i = 0; i < done; i++) game.redo();
      same(game.standing(), after);
    }),

    setting.law("advancing N days equals N single days", (game, pick) => {
      const [days, stepped] = [1 + (pick % 45), game.reopened()];
      game.advance(`${days}d`, { seed: pick, through: true });
      for (let day = 0; day < days; day++) stepped.advance("1d", { seed: pick, through: true });
      same(stepped.standing(), game.standing());
    }),

    setting.law("a fix equals having played it that way, keeps the other dice, and is undone in one", checkCorrection),
  ];
}
