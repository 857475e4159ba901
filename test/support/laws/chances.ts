import { expect, test } from "vitest";
import { InputError, Refusal } from "../../../src/basics/errors.ts";
import { percent } from "../../../src/basics/words.ts";
import { ask } from "../../../src/campaign/ask.ts";
import { type DoCommand, doing } from "../../../src/campaign/contract/commands.ts";
import { adoption } from "../../../src/campaign/contract/question.ts";
import type { Ruleset } from "../../../src/campaign/contract/ruleset.ts";
import { CampaignLookup } from "../../../src/campaign/play/lookup.ts";
import { Session } from "../../../src/campaign/play/session.ts";
import { playStep } from "../../../src/campaign/play/step.ts";
import { seededRandom } from "../../../src/dice/random.ts";
import type { Game } from "../game.ts";
import { type Fixtures, partsWith, randomPlayIn, SKIPPED, startOf } from "./setting.ts";

const TRIALS = 150;
const CLAIMS_IN_A_STATE = 4;
const MOST_STEPS = 400;

/** That doing `command`, or with none just going on with the animal's project, comes to `outcome` with this chance. */
interface Claim {
  where: string;
  animal?: string;
  command?: DoCommand;
  outcome: string;
  value: number;
}

/** Really plays it once. Undefined if it did not come to an end. */
function playedOnce(game: Game, { animal: name, command }: Claim, seed: string): string[] | undefined {
  const random = seededRandom(seed);
  const dice = {
    total: () => undefined,
    face: (_: unknown, sides: number) => ({ face: random.face(sides), typed: false }),
  };
  const play = new Session(game.campaign.ruleset, game.campaign.state, { dice, id: "0", origin: 0 });
  const act = (one: DoCommand) => playStep(play, one, new CampaignLookup(play));
  const id = name && game.record(name).id;
  const projects = () => (id ? play.view.animal(id).projects : []);
  const outcomes = () => play.outcomes.filter(([subject]) => !id || subject === id).map(([, outcome]) => outcome);
  try {
    if (command) act(command);
    if (play.outcomes.length > 0) return play.outcomes.map(([, outcome]) => outcome);
    if (projects().some(({ pausedAt, waits }) => pausedAt !== undefined && !waits))
      act(doing("resume", { animal: name }));
  } catch (fault) {
    if (fault instanceof Refusal) return [];
    if (fault instanceof InputError) return undefined;
    throw fault;
  }
  for (let step = 0; step < MOST_STEPS && outcomes().length === 0 && projects().length > 0; step++) {
    const running = play.roster().flatMap((one) => one.projects.filter(({ pausedAt }) => pausedAt === undefined));
    if (running.length === 0) return undefined;
    play.advance(Math.max(1, Math.min(...running.map(({ nextAt }) => nextAt)) - play.now), "leave");
  }
  return outcomes().length > 0 ? outcomes().slice(0, 1) : undefined;
}

function expectShare(hits: number, trials: number, value: number, where: string) {
  const slack = value === 0 || value === 1 ? 0 : 4.5 * Math.sqrt((value * (1 - value)) / trials) + 2 / trials;
  expect(
    Math.abs(hits / trials - value),
    `${where}: shown ${percent(value)}, played ${hits} of ${trials}`,
  ).toBeLessThanOrEqual(slack + 1e-9);
}

/** False if it could not be played to an end. */
function holds(game: Game, claim: Claim): boolean {
  let hits = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const outcomes = playedOnce(game, claim, `${claim.where} ${trial}`);
    if (!outcomes) return false;
    hits += Number(outcomes.includes(claim.outcome));
  }
  expectShare(hits, TRIALS, claim.value, claim.where);
  return true;
}

function shownClaims(game: Game): Claim[] {
  const { sheets, scene, pages, overview } = game.standing();
  return [...sheets, scene, ...pages, overview].flatMap((view: any) =>
    partsWith("chance", view).flatMap(({ chance, command, label, title }) => {
      if (command && command.type !== "do") return [];
      const animal = [command?.input.animal ?? (view.type === "animal" ? view.name : [])].flat()[0];
      return command || animal
        ? { where: `${view.name ?? "Table"}: ${label ?? title}`, animal, command, ...chance }
        : [];
    }),
  );
}

function askedClaims(game: Game, { notForetold }: Fixtures): Claim[] {
  const world = game.world();
  const { actions, questions } = world.ruleset;
  return Object.entries(questions.odds).flatMap(([name, { foretells, implies, example, fields }]) => {
    const action = foretells && actions[foretells.name];
    if (!action) return [];
    return world.animals().flatMap((animal) => {
      if (notForetold?.(name, animal)) return [];
      // The action's other inputs are those of a button that is on its sheet, or else the question's example.
      const buttons = partsWith("command", game.sheet(animal.name)).map(({ command }) => command);
      const given = { ...example, ...buttons.find((one) => one.action === action.name)?.input, animal: animal.name };
      const only = (keys: object) =>
        Object.fromEntries(Object.entries(given).filter(([key]) => key in keys && key in action.fields));
      try {
        const [outcome, value] = Object.entries(ask(world, "odds", name, only(fields)).outcomes!)[0]!;
        const underWay = action.starts && animal.projects.length > 0;
        const command = underWay ? undefined : doing(action.name, { ...only(action.fields), ...implies });
        return { where: `odds ${name} for ${animal.name}`, animal: animal.name, command, outcome, value };
      } catch (fault) {
        if (fault instanceof Refusal || fault instanceof InputError) return [];
        throw fault;
      }
    });
  });
}

export function chanceLaws(ruleset: Ruleset, fixtures: Fixtures) {
  const inRandomPlay = randomPlayIn(ruleset, fixtures);
  // The opening may switch modules on.
  const inUse = startOf(ruleset, fixtures).world().ruleset;
  const someHold = (game: Game, claims: Claim[], pick: number) => {
    const from = pick % Math.max(1, claims.length);
    const some = [...claims.slice(from), ...claims.slice(0, from)].slice(0, CLAIMS_IN_A_STATE);
    return some.filter((claim) => holds(game, claim)).length > 0 ? undefined : SKIPPED;
  };

  test.runIf(Object.values(inUse.actions).some(({ outcomes }) => outcomes))(
    "each chance on a button or a card equals that of really playing it",
    () => inRandomPlay((game, pick) => someHold(game, shownClaims(game), pick)),
  );

  test.runIf(Object.values(inUse.questions.odds).some(({ foretells }) => foretells))(
    "each answer about an animal equals really playing it",
    () => inRandomPlay((game, pick) => someHold(game, askedClaims(game, fixtures), pick)),
  );

  test.runIf(Object.values(inUse.actions).some(({ outcomes }) => outcomes))(
    "a form's hint gives its button's chance",
    () =>
      inRandomPlay((game) => {
        const claims = shownClaims(game).filter(({ command, value }) => command && value > 0);
        for (const { command, value, where } of claims) {
          const { hint = "" } = game.query("form", command);
          if (hint.includes("%")) expect(hint, where).toContain(percent(value));
        }
        return claims.length > 0 ? undefined : SKIPPED;
      }),
  );

  for (const { question, input, playOut } of fixtures.plans ?? [])
    test(`an adopted plan goes as it foretold, and is adopted once: ${question} ${JSON.stringify(input)}`, () => {
      const game = startOf(ruleset, fixtures);
      const plan = ask(game.world(), "plan", question, { ...input });
      game.submit(adoption(plan));
      expect(game.attempt(adoption(plan)).status).toBe("invalid");
      const played = Array.from({ length: TRIALS }, (_, seed) => playOut(game.reopened(), seed));
      for (const [outcome, value] of Object.entries(plan.outcomes!))
        expectShare(played.filter((one) => one === outcome).length, TRIALS, value, `${question}: ${outcome}`);
    });
}
