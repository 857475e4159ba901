import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { METHODS } from "../../src/modules/strife/rules/methods.ts";
import { plain } from "../support/game.ts";
import { dice, Keep, LOSS, WIN } from "./keep.ts";

/** All that Bran's player can see or try. */
function seen(keep: Keep) {
  const picks = ["tame", "break", "train", "take-control"].flatMap((action) =>
    METHODS.map((method) => ({ action, input: { animal: "Fang", method } })),
  );
  return plain({
    standing: keep.standing("Bran"),
    journal: keep.query("journal", {}, "Bran"),
    actions: keep.query("actions", { about: "Fang" }, "Bran"),
    forms: picks.map((pick) => keep.query("form", pick, "Bran")),
    attempts: picks.map(({ action, input }) => keep.attempt(doing(action, input), { as: "Bran" })),
    odds: ["odds", "plan"].map((verb) =>
      keep.query("answers", { verb, question: "tame", inputs: [{ animal: "Fang" }] }, "Bran"),
    ),
  });
}

describe.each([
  ["with nothing revealed", []],
  ["with its Resolve and nature revealed", ["resolve", "nature"]],
])("a wrong method looks like any failure, %s", (_, revealed) => {
  test.each([
    ["tame", "wild", "1h", "1,12", "1,1"],
    ["break", "domestic", "1h", "1,12", "1,1"],
    ["train", "domestic", "2w", "1,12,2,7", "1,1,2,1"],
  ])("%s", (action, stock, span, badLuck, goodLuck) => {
    const [right, wrong] = ["affection", "force"].map((methods) => new Keep({ methods, stock })) as [Keep, Keep];
    for (const secret of revealed) for (const keep of [right, wrong]) keep.do("reveal", { animal: "Fang", secret });
    expect(seen(wrong)).toEqual(seen(right));
    for (const keep of [right, wrong]) keep.begin(action, { method: "affection" });
    expect(seen(wrong)).toEqual(seen(right));
    right.advance(span, { dice: badLuck });
    wrong.advance(span, { dice: goodLuck });
    expect(seen(wrong)).toEqual(seen(right));
    expect(wrong.query("journal")).not.toEqual(right.query("journal"));
  });
});

test("a player who picks a control method hears no more than that it waits for the GM, right or wrong", () => {
  const [force, will] = ["force", "will"].map((methods) =>
    seen(new Keep({ methods, trained: "Attack", owner: "Bran" })),
  );
  expect(force).toEqual(will);
  expect(new Set(force!.attempts.map(({ status }) => status))).toEqual(new Set(["needs-gm"]));
});

test.each([{ untameable: true }, { intellect: 9 }, { type: "other" }, { temper: "flee" }, { resolve: 30 }])(
  "a wild animal's nature does not show: %j",
  (figures) => expect(seen(new Keep(figures))).toEqual(seen(new Keep())),
);

test("asking to roll for a group says nothing of a hidden one", () => {
  const [hidden, none] = [{ hidden: true, owner: "Bran", control: "force" }, { hidden: true }].map((fang) =>
    new Keep(fang).attempt(doing("control-roll", { method: "force" }), { as: "Bran" }),
  );
  expect(hidden).toEqual(none);
});

test("players cannot read the Codex", () => {
  expect(new Keep().query("catalog", { id: "species" }, "Bran")).toEqual([]);
});

test("once its methods and Resolve are revealed, players see the odds, and the past rolls too", () => {
  const keep = new Keep();
  keep.begin("tame", { method: "affection" });
  keep.advance("1d", { ...dice(WIN), through: true });
  const failure = () => keep.query("journal", {}, "Bran").entries.at(-1)!.events[1]!;
  expect([failure().rolls.length, failure().aside]).toEqual([1, undefined]);
  for (const secret of ["methods", "resolve"]) keep.do("reveal", { animal: "Fang", secret });
  expect([failure().rolls.length, failure().aside]).toEqual([2, expect.stringMatching(/does not answer/)]);
  keep.begin("tame");
  expect(keep.page("Fang", "Bran")).toContain("39.4%");
});

describe("a hidden member of a pack", () => {
  const HELD = { owner: "Bran", methods: "affection", control: "affection" };

  test("shows in nothing that its handler's player sees, and their typed dice count", () => {
    const [held, stray] = [HELD, {}].map((fang) => {
      const keep = new Keep({ ...fang, hidden: true }).withDogs();
      keep.do("start-scene");
      const before = keep.standing("Bran");
      const { events } = keep.do("control-roll", {}, { as: "Bran", ...dice("3,8") });
      return plain({ before, events, after: keep.standing("Bran") });
    });
    expect(held).toEqual(stray);
    expect(held!.events[0]).toMatchObject({ badge: "held", rolls: [{ total: 16 }, { total: 16 }] });
  });

  test("has a roll of its own, which the GM makes, and joins the pack once it is revealed", () => {
    const keep = new Keep({ ...HELD, hidden: true }).withDogs();
    keep.do("start-scene");
    keep.do("control-roll", { hidden: true }, dice(LOSS));
    expect([keep.status(), keep.status("Dog 1"), keep.questions().length]).toEqual(["loose", "trained", 1]);
    keep.do("reveal", { animal: "Fang", secret: "existence" });
    expect(keep.table("Bran")).toContain("the pack's d12 +11");
  });

  test("that is concealed later goes from the Requirement of old rolls", () => {
    const keep = new Keep({}, { charm: 20 }).withDogs(8);
    keep.do("call-control", { now: true }, dice(WIN));
    const journal = () => JSON.stringify(keep.query("journal", {}, "Bran"));
    expect(journal()).toContain("+16 Requirement");
    keep.do("conceal", { animal: "Dog 8", secret: "existence" });
    expect(journal()).not.toContain("Requirement");
  });
});

test("a player's plan names no secret method", () => {
  const keep = new Keep({ owner: "Bran", trained: "Attack", methods: "insight" });
  const plan = () => ask(keep.world("Bran"), "plan", "control", { handler: "Bran" });
  expect(plan).toThrow(/GM keeps secret/);
  keep.do("reveal", { animal: "Fang", secret: "methods" });
  expect(plan().summary).toMatch(/by Insight/);
});

test("a roll made while picks were open is hidden again once they are blind", () => {
  const keep = new Keep().rule("blind-methods", "off");
  keep.do("reveal", { animal: "Fang", secret: "resolve" });
  keep.begin("tame");
  keep.advance("1h", dice(WIN));
  const journal = () => JSON.stringify(keep.query("journal", {}, "Bran"));
  expect(journal()).toContain("+8 Resolve");
  keep.rule("blind-methods", "on");
  expect(journal()).not.toContain("+8 Resolve");
});

test("the suggestion of what it does after a failure is marked as the GM's alone", () => {
  const keep = new Keep();
  keep.begin("tame");
  keep.advance("1h", dice(LOSS));
  expect([keep.query("overview").decisions[0]!.secret, keep.questions("Bran")]).toEqual([true, []]);
});
