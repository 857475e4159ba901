import { ok } from "node:assert";
import { InputError, Refusal } from "../basics/errors.ts";
import { percent } from "../basics/words.ts";
import { ask } from "../campaign/ask.ts";
import { type DoCommand, doing } from "../campaign/contract/commands.ts";
import { adoption } from "../campaign/contract/question.ts";
import type { Button, Chance } from "../campaign/contract/sheet.ts";
import { throwawayDice } from "../campaign/play/dice-supply.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import { Session } from "../campaign/play/session.ts";
import { playStep } from "../campaign/play/step.ts";
import type { Project, RawInput } from "../campaign/state/records.ts";
import { seededRandom } from "../dice/random.ts";
import { type Fixtures, type Law, type LawContext, partsWith, SKIPPED, same } from "./context.ts";
import type { Game } from "./game.ts";
import { commandsIn } from "./random-play.ts";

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

/** A button or a forecast. */
type Shown = Partial<Omit<Button, "chance">> & { chance: Chance; title?: string };

/** Really plays it once. Undefined if it did not come to an end. */
function playedOnce(game: Game, { animal: name, command }: Claim, seed: string): string[] | undefined {
  const dice = throwawayDice(seededRandom(seed));
  const play = new Session(game.campaign.ruleset, game.campaign.state, { dice, id: "0", origin: 0 });
  const act = (one: DoCommand): unknown => playStep(play, one, new CampaignLookup(play));
  const id = name && game.record(name).id;
  const projects = (): Project[] => (id ? play.view.animal(id).projects : []);
  const outcomes = (): string[] =>
    play.outcomes.filter(([subject]) => !id || subject === id).map(([, outcome]) => outcome);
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
  // Two of one sort, as clocks may be, end in outcomes that cannot be told apart.
  const rules = projects().flatMap(({ kind }) => game.campaign.ruleset.projects[kind]?.process ?? []);
  if (new Set(rules).size < rules.length) return undefined;
  for (let step = 0; step < MOST_STEPS && outcomes().length === 0 && projects().length > 0; step++) {
    const running = play.roster().flatMap((one) => one.projects.filter(({ pausedAt }) => pausedAt === undefined));
    if (running.length === 0) return undefined;
    play.advance(Math.max(1, Math.min(...running.map(({ nextAt }) => nextAt)) - play.now), "leave");
  }
  return outcomes().length > 0 ? outcomes().slice(0, 1) : undefined;
}

function checkShare(hits: number, trials: number, value: number, where: string): void {
  const slack = value === 0 || value === 1 ? 0 : 4.5 * Math.sqrt((value * (1 - value)) / trials) + 2 / trials;
  const found = `${where}: shown ${percent(value)}, played ${hits} of ${trials}`;
  ok(Math.abs(hits / trials - value) <= slack + 1e-9, found);
}

/** False if it could not be played to an end. */
function holds(game: Game, claim: Claim): boolean {
  let hits = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const outcomes = playedOnce(game, claim, `${claim.where} ${trial}`);
    if (!outcomes) return false;
    hits += Number(outcomes.includes(claim.outcome));
  }
  checkShare(hits, TRIALS, claim.value, claim.where);
  return true;
}

function shownClaims(game: Game): Claim[] {
  const { sheets, scene, pages, overview } = game.standing();
  const views: { type?: string; name?: string }[] = [...sheets, scene, ...(pages as object[]), overview];
  return views.flatMap((view) =>
    partsWith<Shown>("chance", view).flatMap(({ chance, command, label, title }) => {
      if (command && command.type !== "do") return [];
      const [animal] = [command?.input.animal ?? (view.type === "animal" ? view.name : [])].flat() as string[];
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
      const buttons = commandsIn(game.sheet(animal.name)).filter((command) => command.type === "do");
      // With work under way, a button would start other work than that which is played.
      const underWay = action.starts && animal.projects.length > 0;
      const pressed = underWay ? undefined : buttons.find((one) => one.action === action.name);
      const given = { ...example, ...pressed?.input, animal: animal.name };
      const only = (keys: object): RawInput =>
        Object.fromEntries(Object.entries(given).filter(([key]) => key in keys && key in action.fields));
      try {
        const { outcomes = {} } = ask(world, "odds", name, only(fields));
        const [outcome, value] = Object.entries(outcomes)[0] as [string, number];
        const command = underWay ? undefined : doing(action.name, { ...only(action.fields), ...implies });
        return { where: `odds ${name} for ${animal.name}`, animal: animal.name, command, outcome, value };
      } catch (fault) {
        if (fault instanceof Refusal || fault instanceof InputError) return [];
        throw fault;
      }
    });
  });
}

function someHold(game: Game, claims: Claim[], pick: number): typeof SKIPPED | undefined {
  const from = pick % Math.max(1, claims.length);
  const some = [...claims.slice(from), ...claims.slice(0, from)].slice(0, CLAIMS_IN_A_STATE);
  return some.filter((claim) => holds(game, claim)).length > 0 ? undefined : SKIPPED;
}

function checkHints(game: Game): typeof SKIPPED | undefined {
  const claims = shownClaims(game).filter(({ command, value }) => command && value > 0);
  for (const { command, value, where } of claims) {
    const { hint = "" } = game.query("form", command);
    ok(!hint.includes("%") || hint.includes(percent(value)), `${where}: shown ${percent(value)}, hinted "${hint}"`);
  }
  return claims.length > 0 ? undefined : SKIPPED;
}

function checkPlan(game: Game, { question, input, playOut }: NonNullable<Fixtures["plans"]>[number]): void {
  const plan = ask(game.world(), "plan", question, { ...input });
  game.submit(adoption(plan));
  same(game.attempt(adoption(plan)).status, "invalid");
  const played = Array.from({ length: TRIALS }, (_, seed) => playOut(game.reopened(), seed));
  for (const [outcome, value] of Object.entries(plan.outcomes ?? {}))
    checkShare(played.filter((one) => one === outcome).length, TRIALS, value, `${question}: ${outcome}`);
}

export function chanceLaws(setting: LawContext): Law[] {
  const { fixtures } = setting;
  // The opening may switch modules on.
  const { actions, questions } = setting.start().world().ruleset;
  const ofRolls = [
    setting.law("each chance on a button or a card equals that of really playing it", (game, pick) =>
      someHold(game, shownClaims(game), pick),
    ),
    setting.law("a form's hint gives its button's chance", checkHints),
  ];
  const ofAnswers = setting.law("each answer about an animal equals really playing it", (game, pick) =>
    someHold(game, askedClaims(game, fixtures), pick),
  );
  return [
    ...(Object.values(actions).some(({ outcomes }) => outcomes) ? ofRolls : []),
    ...(Object.values(questions.odds).some(({ foretells }) => foretells) ? [ofAnswers] : []),
    ...(fixtures.plans ?? []).map((plan) => ({
      name: `an adopted plan goes as it foretold, and is adopted once: ${plan.question} ${JSON.stringify(plan.input)}`,
      check: () => checkPlan(setting.start(), plan),
    })),
  ];
}
