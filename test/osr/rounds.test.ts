import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { loadBandOf } from "../../src/modules/breeds/rules/load.ts";
import { typicalMobility } from "../../src/modules/chases/mobility.ts";
import { beginRound, GAITS, move, standing } from "../../src/modules/chases/rules/movement.ts";
import { type Racer, solveChase } from "../../src/modules/chases/rules/pursuit.ts";
import { exactSolver } from "../../src/odds/exact.ts";
import type { Game } from "../support/game.ts";
import { odds, refusal, stable, told } from "./support.ts";

const mira = { handler: "Mira" };
const inScene = (game: Game) => {
  game.do("start-scene");
  return game;
};
const fatigue = (game: Game, name = "Mira") => game.record(name).breeds.fatigue;

describe("moving", () => {
  test("a round has 4 actions and the DEX modifier, up to 7, and each walks 5 feet", () => {
    const walked = (dex: number) => told(stable({}, { dex }), "go", { ...mira, gait: "walk" });
    expect([3, 10, 13, 18, 25].map((dex) => Number(walked(dex).match(/\d+/)))).toEqual([5, 20, 25, 35, 35]);
  });

  test("a run is 40 feet for 1d4 actions, and a debt is carried into the next round", () => {
    const game = inScene(stable());
    expect(told(game, "go", mira, "3,4")).toBe("Mira runs 80 feet, with 3 actions owed.");
    expect(game.attempt(doing("go", mira)).status).toBe("refused");
    game.do("next-round");
    expect(told(game, "go", mira, "1")).toBe("Mira runs 40 feet.");
    expect(fatigue(game)).toBe(0);
  });

  test("a dog runs 50 feet, and a horse its breed's figure", () => {
    const game = stable({ Bramble: { breed: "hound" }, Gale: { breed: "jennet" } });
    expect(told(game, "go", { animal: "Bramble,Gale" }, "4,4")).toBe("Bramble runs 50 feet. Gale runs 80 feet.");
  });

  test("a sprint costs the lower of 2d4, and a failed STR check leaves AC 6", () => {
    const sprint = (dice: string) => told(stable({}, { str: 12 }), "go", { ...mira, gait: "sprint", moves: 1 }, dice);
    expect(sprint("4,1,12")).toBe("Mira sprints 40 feet, with 3 actions left.");
    expect(sprint("4,1,13")).toContain("AC 6");
  });

  test.each([
    [0, 20],
    [3, 19],
    [5, 17],
  ])("with %i stone, a sprint fumbles from %i, for a stone of fatigue", (cargo, face) => {
    const fatigueOn = (die: number) => {
      const game = stable({}, { cargo });
      game.do("go", { ...mira, gait: "sprint" }, { dice: `4,4,${die}` });
      return fatigue(game);
    };
    expect([fatigueOn(face - 1), fatigueOn(face)]).toEqual([0, 1]);
  });

  test("a bird must fly before it soars or dives, and a falcon dives at +4", () => {
    const game = stable({ Needle: { breed: "falcon" } });
    const dive = { animal: "Needle", dive: true, defense: 15 };
    expect(game.attempt(doing("attack", dive)).status).toBe("refused");
    expect(told(game, "go", { animal: "Needle" }, "2,3,5,2")).toBe("Needle takes wing and soars 300 feet.");
    expect(told(game, "attack", dive, "11,6")).toContain("for 6 damage");
  });

  test("a destrier attacks twice", () => {
    const said = told(stable({ Thunder: { breed: "destrier" } }), "attack", { animal: "Thunder" }, "12,10,8,6");
    expect(said).toMatch(/Defense 12 for 10 damage.*Defense 8 for 6 damage/);
  });
});

describe("fighting", () => {
  const bramble = { animal: "Bramble" };
  const hound = (more = {}) => stable({ Bramble: { breed: "hound", ...more } });

  test("an attack takes an action, and there is one set of them in a round", () => {
    const game = inScene(hound());
    game.do("attack", bramble);
    for (const action of ["attack", "fight"]) expect(refusal(game, action, bramble)).toContain("already attacked");
    expect(told(game, "go", { ...bramble, gait: "walk" })).toBe("Bramble walks 15 feet.");
    game.do("next-round");
    game.do("go", bramble, { dice: "4" });
    expect(refusal(game, "attack", bramble)).toContain("no actions left");
  });

  test("an animal that balks at a friend has spent its attack", () => {
    const game = inScene(hound());
    game.do("set", { ...bramble, friends: "the pedlar" });
    expect(told(game, "attack", { ...bramble, target: "the pedlar" }, "6,6")).toContain("will not attack");
    expect(refusal(game, "attack", { ...bramble, target: "the pedlar" })).toContain("already attacked");
  });

  test("rounds of fighting move the clock, but not twice for two who fight side by side", () => {
    const game = hound();
    const clockAfter = (action: string, input: object) =>
      game.do(action, { ...input }, { seed: 1 }) && game.world().now;
    expect(clockAfter("attack", bramble)).toBe(6);
    expect(clockAfter("fight", { ...mira, rounds: 10 })).toBe(66);
    expect(clockAfter("fight", { ...bramble, rounds: 10, meanwhile: true })).toBe(66);
    inScene(game).do("fight", { ...mira, rounds: 3 });
    expect([game.world().now, game.world().scene?.round]).toEqual([78, 3]);
  });

  test("an animal at the stables does not fight", () =>
    expect(refusal(hound({ place: "Stables" }), "attack", bramble)).toContain("not with the party"));
});

describe("load and fatigue", () => {
  test("a person's bands are 3, 5 and 10 stone, and a dog's 2, 3 and 6", () => {
    expect([2.9, 3, 4.9, 5, 9.9, 10].map((load) => loadBandOf(load, 5))).toEqual([0, 1, 1, 2, 2, 3]);
    expect([1, 2, 3, 6].map((load) => loadBandOf(load, 3))).toEqual([0, 1, 2, 3]);
  });

  test("CON 18 makes the base 8", () =>
    expect(JSON.stringify(stable({}, { con: 18 }).sheet("Mira"))).toContain("bands 4/8/16"));

  test("objects count triple on a dog, and nothing is loaded past its limit", () => {
    const game = stable({ Bramble: { breed: "hound" } });
    expect(told(game, "load", { animal: "Bramble", stone: 1 })).toContain("3 stone of load, overencumbered");
    expect(game.attempt(doing("load", { animal: "Bramble", stone: 2.5 })).status).toBe("refused");
  });

  test("a fight is one d20 a round, and fumbles grow likelier as they add up", () => {
    const game = stable({}, { cargo: 2 });
    game.do("fight", { ...mira, rounds: 4 }, { dice: "2,1,2,3" });
    expect(fatigue(game)).toBe(2);
  });

  test("at the limit each round takes a Might save, and one who fails must rest", () => {
    const game = inScene(stable({}, { cargo: 9 }));
    game.do("set-handler", { ...mira, fatigue: 1 });
    expect(told(game, "go", mira, "16,4")).toContain("runs 40 feet");
    game.do("next-round");
    expect(told(game, "go", mira, "15")).toContain("drops to rest");
    game.do("next-round");
    expect(game.attempt(doing("go", mira)).status).toBe("refused");
    game.do("rest");
    expect(told(game, "go", mira, "4")).toContain("runs 40 feet");
  });

  test.each([
    ["go", { gait: "sprint" }],
    ["fight", {}],
    ["use-skill", { skill: "swim" }],
  ])("one who drops (%s) does not save again until a Turn has passed, in a scene or out of one", (action, input) => {
    const game = stable({}, { cargo: 10 });
    expect(told(game, action, { ...mira, ...input }, "15")).toContain("drops to rest");
    const attempts = () => [
      ...["go", "fight"].map((again) => refusal(game, again, mira)),
      refusal(game, "use-skill", { ...mira, skill: "climb" }),
      refusal(game, "start-chase", { pursuer: "Mira", quarry: "person" }),
    ];
    for (const step of ["start-scene", "end-scene"]) {
      expect(attempts()).toEqual(Array(4).fill("Mira has dropped at the limit, and must rest."));
      game.do(step);
    }
    game.advance("10min");
    expect(told(game, "go", mira, "16,4")).toContain("runs 40 feet");
  });

  test("a Turn of rest clears one fatigue, and two hours of sleep one exhaustion", () => {
    const game = stable();
    game.do("set-handler", { ...mira, fatigue: 5, exhaustion: 9 });
    expect(game.do("rest", { turns: 3 }).date).toBe("Day 0, 0:30");
    expect(game.record("Mira").breeds).toMatchObject({ fatigue: 2, exhaustion: 9 });
    game.do("sleep", { hours: 5 });
    expect(game.record("Mira").breeds).toMatchObject({ fatigue: 0, exhaustion: 7 });
    game.advance("1d");
    expect(game.record("Mira").breeds.exhaustion).toBe(3);
  });
});

describe("skills", () => {
  const use = (skill: string, more: object, dice?: string) =>
    told(stable({}, { sneak: 5, swim: 2, climb: 3, dex: 14 }), "use-skill", { ...mira, skill, ...more }, dice);

  test("each level is 20 feet a minute sneaking, 30 swimming and 10 climbing, which costs a stone a minute", () => {
    expect(use("sneak", {})).toBe("Mira sneaks 100 feet in 1 minute.");
    expect(use("swim", { minutes: 2 })).toBe("Mira swims 120 feet in 2 minutes.");
    expect(use("climb", { minutes: 4 })).toBe("Mira climbs 120 feet in 4 minutes, for 4 stone of fatigue.");
  });

  test("their minutes go on the clock, but not twice, and not in a scene", () => {
    const game = stable();
    const sneak = (more = {}) =>
      game.do("use-skill", { ...mira, skill: "sneak", minutes: 5, ...more }) && game.world().now;
    expect([sneak(), sneak({ meanwhile: true }), game.do("start-scene") && sneak()]).toEqual([300, 300, 300]);
  });

  test("double time adds 1d4 fatigue, and a sneak needs a DEX check", () => {
    expect(use("sneak", { double: true }, "14,3")).toBe("Mira sneaks 200 feet in 1 minute, for 3 stone of fatigue.");
    expect(use("sneak", { double: true, minutes: 3 }, "15,1")).toContain(
      "1 minute, for 1 stone of fatigue, and is heard",
    );
    expect(use("swim", { double: true }, "2")).toContain("120 feet");
    expect(use("climb", { double: true }, "2")).toContain("60 feet in 1 minute, for 3 stone");
  });

  test("a climber at the limit drops on a failed Might save", () =>
    expect(use("climb", { minutes: 12 }, "16,3")).toMatch(/300 feet in 10 minutes.*drops/));

  test("a falling climber has a DEX check for each 10 feet, up to their Climb distance", () => {
    const fall = (dice: string) => told(stable({}, { climb: 2, dex: 10 }), "fall", { ...mira, feet: 80 }, dice);
    expect(fall("11,10")).toContain("drops 20 feet, and catches hold");
    expect(fall("11,11")).toContain("the whole 80 feet");
    expect(odds("fall", { feet: 80, climb: 2, dex: 10 }).outcomes.caught).toBeCloseTo(0.75, 12);
  });
});

describe("chases", () => {
  const chase = (more = {}) => {
    const game = stable({ Bramble: { breed: "hound" } });
    const runs = { pursuerGait: "run", quarryGait: "run" };
    game.do("start-chase", { pursuer: "Bramble", quarry: "person", quarryName: "The thief", ...runs, ...more });
    return game;
  };

  test("the quarry moves first, and is caught when the pursuer draws level", () => {
    const game = chase();
    expect(told(game, "next-round", {}, "4,3,2")).toMatch(
      /The thief runs 40 feet.*Bramble runs 100.*catches The thief after 40/,
    );
    expect(game.attempt(doing("finish-chase")).status).toBe("invalid");
  });

  test("it escapes on reaching its refuge, or when the pursuer drops", () => {
    expect(told(chase({ refuge: 80 }), "next-round", {}, "1,1")).toContain("gets away after 80 feet");
    expect(told(chase({ pursuerLoad: 6 }), "next-round", {}, "4,2")).toMatch(/drops.*gets away after 40 feet/);
  });

  test("the Table shows its lanes, and the same odds as the question", () => {
    const scene = JSON.stringify(chase().query("scene"));
    const { summary } = odds("chase", { pursuer: "hound", quarry: "person", pursuerGait: "run", quarryGait: "run" });
    expect(scene).toContain('"type":"lanes"');
    expect(scene).toContain(`"figure":"${summary.match(/[\d.]+%/)}"`);
  });

  test("the GM can move a runner, or change their gait", () => {
    const game = chase();
    game.do("change-gait", { runner: "the thief", gait: "walk", at: 445 });
    expect(told(game, "next-round")).toMatch(/walks 15 feet.*gets away/);
  });

  test("any pursuer may make the catch", () => {
    const game = chase();
    game.do("join-chase", { runner: "jennet", gait: "run" });
    expect(told(game, "next-round", {}, "4,4,1,1")).toContain("Jennet catches The thief");
  });

  test("a mount carries its rider's weight into a chase", () => {
    const game = stable({ Dusk: { breed: "rouncey" } }, { cargo: 1 });
    game.do("ride", { animal: "Dusk" });
    const inputs = [{ pursuer: "Dusk", quarry: "person" }];
    const answers = game.query("answers", { verb: "odds", question: "chase", inputs });
    expect(JSON.stringify(answers)).toContain("13 stone (overencumbered)");
  });

  test("chases played to their end are caught as often as the odds say", () => {
    const input = { pursuer: "hound", quarry: "person", lead: 80, refuge: 200, quarryLoad: 8 };
    const game = stable();
    game.do("start-chase", input);
    const played = Array.from({ length: 400 }, (_, seed) => game.do("finish-chase", {}, { seed, preview: true }));
    const caught = played.filter(({ events }) => events.some(({ kind }) => kind === "caught")).length;
    expect(Math.abs(caught / 400 - odds("chase", input).outcomes.caught)).toBeLessThan(0.08);
  });

  test("merging states that run alike changes no chance", () => {
    const rulings: any = stable().world().rulings;
    const racer = fc.record({
      gait: fc.constantFrom(...GAITS),
      stride: fc.constantFrom(30, 40, 50),
      actions: fc.integer({ min: 1, max: 5 }),
      load: fc.constantFrom(0, 6.5, 8, 9, 10),
      flies: fc.boolean(),
    });
    fc.assert(
      fc.property(racer, racer, (...both) => {
        const [pursuer, quarry] = both.map(({ gait, ...mobility }, index): Racer => {
          return {
            gait,
            mobility: { ...typicalMobility(undefined, rulings), ...mobility },
            stride: standing(index * 45, 0),
          };
        }) as [Racer, Racer];
        const whole = exactSolver.solve({
          start: { strides: [quarry.stride, pursuer.stride], turn: 1 },
          outcomes: ["caught", "escaped"],
          key: (state) => JSON.stringify(state),
          outcome: ({ strides: [ahead, behind] }) =>
            behind!.at >= ahead!.at ? "caught" : ahead!.at >= 150 || behind!.down ? "escaped" : undefined,
          step({ strides, turn: last }, roller) {
            const turn = strides[last]!.left > 0 ? last : 1 - last;
            const { mobility, gait } = turn ? pursuer : quarry;
            const next =
              turn === last
                ? move(mobility, gait, strides[turn]!, roller)
                : beginRound(mobility, strides[turn]!, roller);
            return { strides: strides.with(turn, { ...next, exposed: false }), turn };
          },
        });
        expect(solveChase(pursuer, quarry, 150, exactSolver, 1e6).outcomes.caught).toBeCloseTo(
          whole.outcomes.caught,
          10,
        );
      }),
      { numRuns: 25 },
    );
  });
});
