import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { loadRuleset, strife } from "../support/rulesets.ts";

const fifth = await loadRuleset("5e", ["journeys"]);
const miles = (game: Game) => (game.query("overview").journey as { miles: number }).miles;
const page = (game: Game, as?: string) => JSON.stringify(game.query("page", { id: "journey" }, as));
const told = ({ events }: { events: { text: string }[] }) => events.map(({ text }) => text).join(" ");

function planned(animals: Record<string, object>, plan: object) {
  const game = new Game(fifth);
  game.do("add-handler", { name: "Mira" });
  for (const [name, rest] of Object.entries(animals)) game.do("add-animal", { name, owner: "party", ...rest });
  game.do("plan-journey", { to: "High", miles: 200, ...plan });
  return game;
}

function onTheRoad(animals: Record<string, object>, plan: object) {
  const game = planned(animals, plan);
  game.do("set-out");
  if (game.questions().length > 0) game.do("dismiss", { topic: "travel-figures" });
  return game;
}

describe("while a traveller is down", () => {
  function fallen() {
    const game = onTheRoad({ Nag: { creature: "riding horse" } }, { cargo: 200, riders: "Mira:Nag" });
    game.do("rule", { name: "nights-heal", value: "off" });
    game.do("hurt", { animal: "Nag", points: 13 });
    return game;
  }

  test("a march is refused, and the Journey page says why, but the party may rest", () => {
    const game = fallen();
    for (const command of [doing("travel"), doing("watch"), doing("watch", { activity: "march" })])
      expect(game.attempt(command)).toMatchObject({ reasons: ["Nag is down, so the party cannot march."] });
    expect(page(game)).toContain("Nag is down");
    game.do("watch", { activity: "rest" });
    game.do("watch");
    expect(miles(game)).toBe(0);
  });

  test("overruled, the party marches that once", () => {
    const game = fallen();
    game.do("travel", {}, { overrule: "A litter" });
    game.advance("1d", { through: true });
    expect(miles(game)).toBe(24);
  });

  test("a march that the clock brings is not made, and a decision says why until it is healed", () => {
    const game = fallen();
    expect(game.advance("3d")).toMatchObject({ stopped: true });
    expect([miles(game), game.questions()]).toEqual([0, [expect.stringContaining("Nag is down")]]);
    game.do("heal", { animal: "Nag" });
    expect(game.questions()).toEqual([]);
    game.do("travel");
    expect(miles(game)).toBe(24);
  });

  test("an advance that goes through waits in camp", () => {
    const game = fallen();
    expect(told(game.advance("3d", { through: true }))).toContain("The party halts: Nag is down.");
    expect(miles(game)).toBe(0);
  });

  test.each([doing("move", { animal: "Nag", place: "Stables" }), doing("end-journey")])(
    "the decision closes with $action",
    (command) => {
      const game = fallen();
      game.advance("1d");
      expect(game.questions()).toHaveLength(1);
      game.submit(command);
      expect(game.questions()).toEqual([]);
    },
  );
});

describe("when a carrier dies", () => {
  const mules = { Ash: { creature: "mule" }, Elm: { creature: "mule" } };

  test("each march past the limit says so", () => {
    const game = onTheRoad(mules, { cargo: 600 });
    expect(told(game.do("travel"))).not.toContain("limit");
    game.do("record-death", { animal: "Ash" });
    expect(told(game.do("travel"))).toContain("Elm marches past the limit.");
  });

  test("so does one on which the load has passed to a person", () => {
    const game = onTheRoad({ Ash: mules.Ash }, { cargo: 300 });
    game.do("record-death", { animal: "Ash" });
    expect(told(game.do("travel"))).toContain("Mira marches past the limit.");
  });
});

describe("the figures suggested for the road", () => {
  function asked() {
    const game = Game.example(strife);
    game.do("use-rules", { add: "journeys" });
    game.do("set-out");
    return game;
  }
  const suggestion = (game: Game) => game.questions().find((question) => question.includes("figures for the road"));

  test("say whose each is", () => {
    const game = asked();
    expect(suggestion(game)).toMatch(/For [^:]+: 24 miles a day and 1 lb of feed a day\./);
    for (const { name } of game.query("roster").handlers) expect(suggestion(game)).toContain(name);
  });

  test("are asked about no longer once the journey ends", () => {
    const game = asked();
    game.do("end-journey");
    expect(suggestion(game)).toBeUndefined();
    game.do("use-rules", { remove: "journeys" });
  });
});
