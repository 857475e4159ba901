import { describe, expect, test } from "vitest";
import { Game } from "../support/game.ts";
import { fifth, loadRuleset } from "../support/rulesets.ts";
import { dice, WIN } from "./keep.ts";

const mix = await loadRuleset("5e", ["strife"]);
const FIGURES = { threat: 1, resolve: 5, methods: "force" };

function withWolf(wolf: object = FIGURES) {
  const game = new Game(mix);
  game.do("add-handler", { name: "Bran" });
  game.do("add-animal", { name: "Ash", creature: "wolf", ...wolf });
  return game;
}

const tame = (game: Game) => game.do("tame", { animal: "Ash", method: "force" });

describe("fifth-edition animals under Strife's taming", () => {
  test("are tamed by the hour, and keep their hit points", () => {
    const game = withWolf();
    tame(game);
    game.advance("2h", dice(WIN, WIN));
    expect(game.sheet("Ash")).toMatchObject({ status: "tamed", health: { maximum: 11 } });
  });

  test("are asked for a figure that they lack when a rule first needs it, with a suggestion", () => {
    const game = withWolf({ resolve: 5 });
    expect(() => tame(game)).toThrow(/its Threat and Methods.*We suggest Threat 1 and any method/);
    const [, offer] = game.sheet("Ash").cards.find(({ title }) => title.startsWith("Before"))!.blocks;
    game.submit((offer as any).items[0].command);
    tame(game);
    expect(game.sheet("Ash").badge).toBe("Taming 0 of 2");
  });

  test("qualify by the type in their stat block", () => {
    const owlbear = withWolf({ ...FIGURES, creature: "owlbear" });
    expect(() => tame(owlbear)).toThrow(/neither a common Beast nor a Fey Beast/);
    expect(() => tame(withWolf({ ...FIGURES, creature: "blink dog" }))).not.toThrow();
    owlbear.do("set", { animal: "Ash", type: "beast" });
    expect(() => tame(owlbear)).not.toThrow();
  });

  test("are mounts by their own size", () => {
    const breaking = (creature: string) => () =>
      withWolf({ ...FIGURES, creature, stock: "domestic" }).do("break", { animal: "Ash", method: "force" });
    expect(breaking("wolf")).toThrow(/too small/);
    expect(breaking("riding horse")).not.toThrow();
  });

  test("start their hours again after being down", () => {
    const game = withWolf();
    tame(game);
    game.advance("1h", dice(WIN));
    game.do("hurt", { animal: "Ash", points: 11 });
    game.advance("5h", { dice: [] });
    game.do("heal", { animal: "Ash" });
    expect(game.sheet("Ash").badge).toBe("Taming 0 of 2");
  });

  test.each([{ points: 2 }, { how: "webbed" }])("owe a control roll in the round after %j", (harm) => {
    const game = withWolf({ ...FIGURES, owner: "Bran", control: "force" });
    game.do("start-scene");
    game.do("control-roll", {}, dice(WIN));
    game.do("hurt", { animal: "Ash", ...harm });
    game.do("next-round");
    expect(game.query("overview").decisions[0]!.question).toMatch(/^Ash was hurt/);
  });

  test("that were kept before the rules were switched on need no taming", () => {
    const game = new Game(fifth);
    game.do("add-handler", { name: "Bran" });
    game.do("add-animal", { name: "Mule", creature: "mule", owner: "Bran" });
    game.do("add-animal", { name: "Ash", creature: "wolf" });
    game.do("use-rules", { add: "strife" });
    expect(["Mule", "Ash"].map((name) => game.sheet(name).status)).toEqual(["domestic", "wild"]);
  });
});
