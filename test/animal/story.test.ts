import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as timeline from "../../src/animal/story/timeline.ts";
import { type Command, doing } from "../../src/campaign/contract/commands.ts";
import { CampaignLookup } from "../../src/campaign/play/lookup.ts";
import { exportFrom } from "../../src/formats/export.ts";
import { dice, Keep, WIN } from "../strife/keep.ts";
import { Game } from "../support/game.ts";
import { fifth, loadRuleset } from "../support/rulesets.ts";
import { picture } from "./pictures.ts";

const withJourneys = await loadRuleset("5e", ["journeys"]);
const KESTREL = { as: "Kestrel" };

function pack(ruleset = fifth, ash: object = {}) {
  const game = new Game(ruleset);
  for (const name of ["Kestrel", "Vex"]) game.do("add-handler", { name });
  game.do("add-animal", { name: "Ash", creature: "wolf", owner: "Kestrel", ...ash });
  return game;
}

function storyOf(game: Game, name?: string, as?: string, last = Number.POSITIVE_INFINITY) {
  const world = game.world(as);
  const animal = name === undefined ? undefined : new CampaignLookup(world).animal(name);
  return timeline.storyOf({ campaign: game.campaign, world }, animal, last);
}
const signsOf = (game: Game, name = "Ash", as?: string) =>
  storyOf(game, name, as)
    .lines.map(({ sign }) => sign)
    .reverse();
const momentsOf = (game: Game, as?: string) =>
  storyOf(game, "Ash", as).lines.flatMap(({ sign, date, text }) => (sign === "moment" ? `${date}: ${text}` : []));

describe("milestones", () => {
  test("are the turns of a life, and not its routine", () => {
    const game = pack();
    game.do("hurt", { animal: "Ash", points: 2 });
    game.do("hurt", { animal: "Ash", points: 9, how: "at the ford" });
    game.do("heal", { animal: "Ash" });
    game.advance("3d");
    game.do("transfer", { animal: "Ash", to: "Vex" });
    game.advance("405d");
    expect(storyOf(game, "Ash").together).toBe("With Vex for 1 year and 40 days");
    game.do("retire", { animal: "Ash" });
    game.advance("9d");
    expect(signsOf(game)).toEqual(["found", "felled", "owner", "departed"]);
    expect(storyOf(game, "Ash")).toMatchObject({ together: /40 days/, epitaph: "Retired on Day 408" });
  });

  test("say how long the work took and what it cost, and a module may add its own", () => {
    const keep = new Keep({ keep: 2 });
    keep.begin("tame");
    keep.advance("3h", dice(WIN, WIN, WIN));
    keep.advance("21h");
    keep.begin("break");
    keep.advance("3h", dice(WIN, WIN, WIN));
    keep.begin("train");
    keep.advance("21d", dice(WIN, WIN, WIN));
    expect(storyOf(keep, "Fang").lines.map(({ sign, detail }) => [sign, detail])).toEqual([
      ["learned", expect.stringMatching(/^21 days · 42/)],
      ["learned", "3 hours"],
      ["tamed", "3 hours"],
      ["found", undefined],
    ]);
  });

  test("say whether one that was felled got up again", () => {
    const game = pack();
    const remark = () => storyOf(game, "Ash").lines.find(({ sign }) => sign === "felled")!.detail;
    game.do("hurt", { animal: "Ash", points: 11 });
    expect(remark()).toBeUndefined();
    game.do("heal", { animal: "Ash" });
    expect(remark()).toBe("And got up again.");
  });

  test("do not count the time that it was sold as time together", () => {
    const game = pack();
    game.advance("6d");
    game.do("sell", { animal: "Ash", price: 3 });
    game.advance("30d");
    game.do("bring-back", { animal: "Ash" });
    game.advance("1d");
    expect(storyOf(game, "Ash").together).toBe("With Kestrel for 7 days");
  });

  test("say whose it first was, though it has since been given away", () => {
    const game = pack();
    game.do("transfer", { animal: "Ash", to: "Vex" });
    expect(storyOf(game, "Ash").lines.at(-1)).toMatchObject({ sign: "found", detail: "With Kestrel" });
  });

  test("include a finished clock and a rearing, with the time that each took", async () => {
    const game = pack(await loadRuleset("5e", ["clocks", "handle-animal"]), { owner: undefined });
    game.do("house-clock", { name: "Bonding", successes: "2", period: 3, grants: "Bonded" });
    game.do("start-clock", { animal: "Ash", clock: "Bonding", handler: "Vex" });
    game.advance("6d");
    game.do("set-handler", { handler: "Vex", bonus: 20 });
    game.do("rear", { animal: "Ash", days: 10, handler: "Vex" });
    game.advance("10d");
    expect(storyOf(game, "Ash").lines.map(({ sign, detail }) => [sign, detail])).toEqual([
      ["owner", undefined],
      ["tamed", expect.stringMatching(/^10 days/)],
      ["learned", expect.stringMatching(/^6 days/)],
      ["found", undefined],
    ]);
  });

  test("tell of a herd's coming in one line", () => {
    const game = pack();
    game.do("add-animal", { creature: "mule", count: 40 });
    expect(storyOf(game).lines[0]!.text).toBe("Mule 1, Mule 2, Mule 3 and 37 more enter the story.");
    expect(storyOf(game, "Mule 7").lines[0]!.text).toBe("Mule 7 enters the story.");
  });

  test("follow Undo and Fix", () => {
    const game = pack();
    game.do("hurt", { animal: "Ash", points: 11 });
    game.submit({ type: "fix", entry: 4, input: { points: 1 } });
    expect(signsOf(game)).toEqual(["found"]);
    game.undo();
    expect(signsOf(game)).toEqual(["found", "felled"]);
  });

  test("are the same however often they were read along the way", () => {
    const moves: Command[] = [
      doing("hurt", { animal: "Ash", points: 11 }),
      doing("heal", { animal: "Ash" }),
      doing("transfer", { animal: "Ash", to: "Vex" }),
      { type: "advance", span: "1d", through: true },
      { type: "fix", entry: 4, strike: true },
      { type: "undo" },
      { type: "redo" },
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...moves), { maxLength: 12 }), (commands) => {
        const game = pack();
        for (const command of commands) {
          game.attempt(command);
          expect(storyOf(game)).toEqual(storyOf(game.reopened()));
        }
      }),
      { numRuns: 20 },
    );
  });

  test("include a journey for those who went on it", () => {
    const game = pack(withJourneys);
    game.do("plan-journey", { days: 1 });
    game.do("set-out", {}, { overrule: "" });
    game.advance("2d", { through: true });
    game.do("add-animal", { name: "Late", creature: "mule", owner: "Vex" });
    expect([signsOf(game), signsOf(game, "Late")]).toEqual([["found", "journey"], ["found"]]);
  });

  test("begin with an import too", () => {
    const game = pack();
    game.submit({ type: "batch", label: "Imported", quiet: true, commands: [doing("add-animal", { name: "Moss" })] });
    expect(signsOf(game, "Moss")).toEqual(["found"]);
  });

  test("of a hidden animal are in no player's story", () => {
    const [plain, haunted] = [pack(), pack()];
    haunted.do("add-animal", { name: "Lurker", creature: "wolf", hidden: true });
    haunted.do("add-moment", { animal: "Lurker", text: "It watches." });
    haunted.do("add-moment", { animal: "Ash", text: "A spy.", secret: true });
    expect(storyOf(haunted, undefined, "Vex", 1)).toEqual(storyOf(plain, undefined, "Vex", 1));
    expect(storyOf(haunted).lines.map(({ secret }) => secret)).toEqual([true, true, true, undefined]);
  });
});

describe("a written moment", () => {
  test("stands at its date, which may be before the campaign", () => {
    const game = pack();
    game.do("set-calendar", { preset: "harptos" });
    game.do("set-date", { today: "1 Ches 1492" });
    game.advance("10d");
    game.do("add-moment", { animal: "Ash", text: "Swam." });
    game.do("add-moment", { animal: "Ash", text: "Orphaned.", when: "As a cub" });
    game.do("add-moment", { animal: "Ash", text: "Found.", date: "3 Eleint 1491" });
    game.do("add-moment", { animal: "Ash", text: "Bit the mayor.", date: "5 Ches 1492" });
    expect(momentsOf(game)).toEqual([
      "11 Ches 1492: Swam.",
      "5 Ches 1492: Bit the mayor.",
      "Before the campaign · 3 Eleint 1491: Found.",
      "Before the campaign · As a cub: Orphaned.",
    ]);
    expect(() => game.do("add-moment", { animal: "Ash", text: "Flew.", date: "tomorrow" })).toThrow(/not come yet/);
    expect(() => game.do("add-moment", { animal: "Ash", text: "Swam." })).toThrow(/has that already/);
  });

  test("is changed or removed by its writer or the GM, also after a correction", () => {
    const game = pack();
    game.do("add-moment", { animal: "Ash", text: "The GM's." });
    game.do("add-moment", { animal: "Ash", text: "Swam." }, KESTREL);
    game.do("change-moment", { animal: "Ash", moment: "swam", text: "Sank." }, KESTREL);
    expect(() => game.do("remove-moment", { animal: "Ash", moment: "The GM" }, KESTREL)).toThrow(/Only whoever wrote/);
    game.submit({ type: "fix", entry: 4, strike: true });
    expect(storyOf(game, "Ash", "Kestrel").lines[0]).toMatchObject({ text: "Sank.", changeable: true });
    game.do("remove-moment", { animal: "Ash", moment: "Sank." });
    expect(momentsOf(game)).toEqual([]);
  });

  test("that is secret cannot be found by a player's guess", () => {
    const game = pack();
    game.do("add-moment", { animal: "Ash", text: "A spy.", secret: true });
    const guess = (one: Game) => one.attempt(doing("remove-moment", { animal: "Ash", moment: "A" }), KESTREL);
    expect(guess(game)).toEqual(guess(pack()));
    const form = game.query("form", { action: "change-moment", input: { animal: "Ash", moment: "A" } }, "Kestrel");
    expect(JSON.stringify([form, game.query("journal", {}, "Kestrel")])).not.toMatch(/spy|is added/);
  });
});

describe("a young animal", () => {
  const figures = (game: Game) => [game.world().figure(game.record("Ash"), "size"), game.sheet("Ash").health!.maximum];

  test("has lesser figures until its day", () => {
    const game = pack(fifth, { growsUp: "in 30 days" });
    game.advance("29d");
    expect(figures(game)).toEqual(["small", 6]);
    game.advance("1d");
    expect(game.record("Ash")).toEqual({ ...pack().record("Ash"), id: expect.anything() });
    expect(storyOf(game, "Ash", "Vex").lines[0]).toMatchObject({ day: 30, detail: "Now Medium, with 11 hit points." });
  });

  test("whose figures are secret does not show them as it grows", () => {
    const game = pack(fifth, { growsUp: "tomorrow" });
    game.do("conceal", { animal: "Ash", secret: "figures" });
    game.advance("1d");
    expect(JSON.stringify([storyOf(game, "Ash", "Vex"), game.query("journal", {}, "Vex")])).not.toMatch(/hit points/);
  });

  test("grows up after all if it was gone on its day", () => {
    const game = pack(fifth, { growsUp: "tomorrow" });
    game.do("release", { animal: "Ash" });
    game.advance("5d");
    game.do("bring-back", { animal: "Ash" });
    game.advance("1h");
    expect(figures(game)).toEqual(["medium", 11]);
  });

  test("comes back to its adult figures, however often its young ones were changed", () => {
    const young = fc.record(
      { hp: fc.integer({ min: 1, max: 30 }), str: fc.integer({ min: 1, max: 20 }), size: fc.constant("tiny") },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.array(young, { minLength: 1, maxLength: 3 }), (changes) => {
        const game = pack();
        const adult = game.record("Ash");
        for (const change of changes) game.do("set-young", { animal: "Ash", ...change });
        game.do("grow-up", { animal: "Ash" });
        expect(game.record("Ash")).toEqual(adult);
      }),
      { numRuns: 15 },
    );
  });
});

test("the sheet of one that has died leads with its memorial", () => {
  const game = pack(fifth, { age: 7 });
  game.do("record-death", { animal: "Ash" });
  game.advance("3y");
  expect(game.sheet("Ash", "Vex").cards[0]).toMatchObject({
    title: "In memory",
    blocks: [{ text: "Died on Day 0, aged 7 years." }],
  });
});

describe("a shared card", () => {
  const pageOf = async (game: Game, name = "Ash") =>
    (await exportFrom(game.campaign, "card", { name, audience: "gm" })).text;

  test("holds its picture, attacks and story, and needs nothing else", async () => {
    const game = pack(fifth, { picture: picture(1) });
    game.do("add-moment", { animal: "Ash", text: "Swam the ford." });
    const page = await pageOf(game);
    for (const part of [picture(1), "Bite", "Swam the ford."]) expect(page).toContain(part);
    expect(page).not.toMatch(/<script|<link|href=|url\(|src="(?!data:)/);
  });

  test("is the same whatever the GM's secrets are, even when the GM asks", async () => {
    const secretly = (hp: number, text: string) => {
      const game = pack(fifth, { hp, gmNote: text });
      game.do("conceal", { animal: "Ash", secret: "figures" });
      game.do("add-moment", { animal: "Ash", text, secret: true });
      return pageOf(game);
    };
    expect(await secretly(11, "A spy.")).toBe(await secretly(40, "Cursed."));
    await expect(pageOf(pack(fifth, { hidden: true }))).rejects.toThrow(/hidden from the players/);
  });

  test("keeps names as text", async () => {
    const markup = `</title><i x="'&amp;">`;
    const game = pack(fifth, { name: markup, kind: markup, note: markup, picture: picture(1) });
    game.do("rename", { handler: "Kestrel", name: `${markup}!` });
    game.do("add-moment", { animal: markup, text: markup, when: markup });
    expect(await pageOf(game, markup)).not.toMatch(/<i |x="|<\/title>.*<\/title>/s);
  });
});
