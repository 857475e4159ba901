import { afterEach, expect, test, vi } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { WorldView } from "../../src/campaign/play/world-view.ts";
import { stable } from "../osr/support.ts";
import { journal } from "./support.ts";

const OVERRULED = { overrule: "They must manage" };

function overloadedTrain(count: number, laden: string, plan: object = {}) {
  const game = stable({ Mule: { breed: "mule", count } });
  game.do("add-item", { animal: laden, item: "Anvil", weight: 60 }, OVERRULED);
  game.do("plan-journey", { days: 60, ...plan }, OVERRULED);
  game.do("set-out", {}, OVERRULED);
  return game;
}

/** How often the rules are asked for anyone's figure. */
function figuresAsked(work: () => unknown) {
  const figure = vi.spyOn(WorldView.prototype, "figure");
  figure.mockClear();
  work();
  return figure.mock.calls.length;
}

afterEach(() => vi.restoreAllMocks());

test("days on which a save is failed do not each look at the whole herd", () => {
  const [short, long] = ["10d", "40d"].map((span) => {
    const game = overloadedTrain(20, "Mule");
    return figuresAsked(() => game.advance(span, { through: true, seed: 1 }));
  });
  expect(long).toBeLessThan(1.5 * short!);
});

test("a preview on the road shares out the goods once, and not for each sheet", () => {
  const [few, many] = [5, 20].map((count) => {
    const game = overloadedTrain(count, "Mule 2");
    return figuresAsked(() => game.submit(doing("damage", { animal: "Mule 2", amount: 1 }), { preview: true }));
  });
  expect(many).toBeLessThan(5 * few!);
});

test.each([{}, { marches: 2 }, { grazing: 1 }, { days: 9 }])(
  "days with saves come to the same in one advance as Watch by Watch, with %j",
  (plan) => {
    const game = overloadedTrain(3, "Mule 2", plan);
    const slowly = game.reopened();
    game.advance("12d", { through: true, seed: 3 });
    for (let watch = 0; watch < 12 * 6; watch++) slowly.advance("4h", { through: true, seed: 3 });
    const saves = (one: typeof game) => journal(one).filter((text) => /past the limit/.test(text));
    expect(saves(game).join()).toMatch(/struggles on/);
    expect(saves(game).join()).toMatch(/drops/);
    expect(game.standing()).toEqual(slowly.standing());
  },
);
