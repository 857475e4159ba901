import { describe, expect, test } from "vitest";
import { questionViews } from "../../src/campaign/views/rules.ts";
import type { Game } from "../support/game.ts";
import { ash, camp, sheetText, status, withPet } from "./support.ts";

const cardOf = (game: Game, title: string, as?: string) =>
  game.sheet("Ash", as).cards.find((card) => card.title === title);
const commandsOn = (game: Game, as?: string): any[] => (cardOf(game, "Commands", as)!.blocks[0] as any).items;
const total = ({ events }: ReturnType<Game["do"]>) => events.flatMap(({ rolls }) => rolls).at(-1)!.total;

describe("a pet's card", () => {
  test("each command is one tap at each risk, with its chance", () => {
    const buttons = commandsOn(withPet("stay", {}, { bonus: 3 }));
    expect(buttons.map(({ label, mode, form, chance }) => [label, mode, form, chance?.value])).toEqual([
      ["Stay", "Safe", undefined, undefined],
      ["Stay", "Risky", undefined, expect.closeTo(0.7)],
      ["Stay", "Deadly", undefined, expect.closeTo(0.2)],
    ]);
  });

  test("a player commands the party's pet as themselves", () => {
    const game = camp({ creature: "mastiff", pet: true, tricks: "stay" });
    game.do("add-handler", { name: "Tobin" });
    expect(game.attempt(commandsOn(game, "Tobin")[0].command, { as: "Tobin" }).status).toBe("done");
  });

  test("at the cap, no trick is shown as one that can be learned", () => {
    const game = withPet("stay, heel, fetch, work, ride, attack");
    const tree: any = cardOf(game, "Tricks")!.blocks[0];
    expect(new Set(tree.items.map(({ state }: any) => state))).toEqual(new Set(["known", "locked"]));
  });

  test("one that has left has no taming on its card", () => {
    const game = camp();
    game.do("tame", ash);
    game.do("release", ash);
    expect(
      game
        .sheet("Ash")
        .cards.map(({ title }) => title)
        .join(),
    ).not.toMatch(/Taming|Forecast/);
  });
});

test("the Odds screen leads with taming, and still has an attack's odds", () => {
  const names = questionViews(camp().world()).flatMap(({ verb, name }) => (verb === "odds" ? name : []));
  expect([names[0], names.at(-1)]).toEqual(["tame", "attack"]);
});

describe("its own rolls", () => {
  test("Track's bonus counts when it tracks, and not in another Perception check", () => {
    const game = withPet("track");
    expect(total(game.do("track", ash, { dice: "10,10" }))).toBe(15);
    expect(total(game.do("check", { ...ash, skill: "perception" }, { dice: "10" }))).toBe(13);
  });

  test("its conditions tell on its errands, and a stunned one takes no commands", () => {
    const game = withPet("track");
    game.do("add-condition", { ...ash, condition: "Poisoned" });
    expect(total(game.do("track", ash, { dice: "10" }))).toBe(15);
    game.do("add-condition", { ...ash, condition: "Stunned" });
    expect(() => game.do("track", ash)).toThrow(/stunned, and cannot act/);
  });
});

describe("a familiar, a steed or a class's companion", () => {
  const WARNINGS = /cannot be trained|Figures are missing|Non-aggression, it may|Tame with/;

  test.each([
    { creature: "frog", bound: "familiar" },
    { creature: "warhorse", bound: "steed" },
    { creature: undefined, kind: "Spirit", bound: "companion" },
  ])("a $bound needs no taming and gets no warnings", (animal) => {
    const game = camp({ ...animal, owner: "Mira" });
    expect(status(game)).toBe("tamed");
    expect(sheetText(game) + JSON.stringify(game.do("start-scene"))).not.toMatch(WARNINGS);
  });

  test("one that is bound later, or handed on, is friendly to its owner at once", () => {
    const game = camp({ creature: "owl", owner: "Mira" });
    game.do("set", { ...ash, bound: "familiar" });
    game.do("add-handler", { name: "Tobin" });
    game.do("transfer", { ...ash, to: "Tobin" });
    expect([game.sheet("Ash").badge, game.sheet("Ash").decisions]).toEqual(["Familiar", []]);
    expect(game.do("train", { ...ash, handler: "Tobin" }).status).toBe("done");
  });
});
