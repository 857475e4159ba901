import { describe, expect, test } from "vitest";
import { SKILL_FEET } from "../../src/modules/chases/rules/skills.ts";
import {
  clockText,
  feetPerRound,
  marathon,
  meanCost,
  minutesForMile,
  minutesUntil,
  mphOf,
} from "../../src/modules/chases/rules/speeds.ts";
import { calc, odds, page, stable } from "./support.ts";

const rulings: any = stable().world().rulings;
const person = { actions: 4, stride: 40, encumbrance: 5, load: 0 };
const hardy = { ...person, encumbrance: 8 };
const pace = (gait: string, dexMod = 0) => calc("pace", { gait, dexMod }).figures;
const costs = (gait: string, moves: number) => odds("move", { gait, feet: 40 * moves }).values.actions.distribution;
/** The chance that every one of so many moves costs a single action. */
const allOnes = (gait: string, moves: number) => costs(gait, moves)[moves];
const skillMph = (skill: keyof typeof SKILL_FEET, level: number) => mphOf((SKILL_FEET[skill] * level) / 10);
const sprintsAMinute = 40 / meanCost("sprint");
const finishesMile = (encumbrance: number) => odds("sprint", { feet: 5280, encumbrance }).outcomes.finished;

/** Each figure is right to the last digit written. */
function holds(...pairs: [computed: number, written: string][]) {
  for (const [computed, written] of pairs) {
    const [digits = "", exponent = "0"] = written.split("e");
    const lastPlace = 10 ** (Number(exponent) - (digits.split(".")[1]?.length ?? 0));
    expect(Math.abs(computed - Number(written)), `${computed} is not ${written}`).toBeLessThanOrEqual(
      lastPlace * 0.5001,
    );
  }
}

describe("the source's figures, recomputed", () => {
  test("a walk is 200 feet a minute", () =>
    holds([pace("walk").feetPerRound * 10, "200.0"], [pace("walk").mileMinutes, "26.40"], [pace("walk").mph, "2.273"]));
  test("an encumbered march loses 2.18 miles on it in 8 hours, not 2.5", () =>
    holds([(pace("walk").mph - 2) * 8, "2.18"]));
  test("the abandoned run of 25 feet was 4.5 mph", () =>
    holds([mphOf(feetPerRound("run", { actions: 4, stride: 25 })), "4.545"]));
  test("a run takes 2.5 actions, and a mile 8:15", () => {
    holds([meanCost("run"), "2.500"], [pace("run").feetPerRound * 10, "640.0"], [pace("run").mph, "7.27"]);
    expect(clockText(pace("run").mileMinutes)).toBe("8:15");
  });
  test("a sprint takes 1.875 actions, and a mile 6:11.25", () => {
    holds([meanCost("sprint"), "1.875"], [sprintsAMinute, "21.33"], [pace("sprint").mph / pace("run").mph, "1.333"]);
    holds([pace("sprint").mph, "9.7"], [pace("sprint").mileMinutes * 60, "371.25"]);
  });
  test("a sprint hits top speed 7 times in 16, not 80%", () =>
    expect(costs("sprint", 1)).toEqual({ 1: 7 / 16, 2: 5 / 16, 3: 3 / 16, 4: 1 / 16 }));
  test("a run hits it 25% of the time for a move, but 0.39% for a round", () =>
    holds([allOnes("run", 1), "0.250"], [allOnes("run", 4) * 100, "0.39"], [allOnes("sprint", 4) * 100, "3.66"]));
  test("top speed is 160 feet a round", () =>
    holds([pace("top").feetPerRound, "160.0"], [pace("top").mileMinutes, "3.30"], [pace("top").mph, "18.18"]));
  test("a third of a mile is 44 moves, not 40", () =>
    expect(Object.keys(odds("move", { gait: "run", feet: 1760 }).values.actions.distribution)[0]).toBe("44"));
  test("running it at top speed has twenty-five zeroes only for 44 moves", () =>
    holds([allOnes("run", 44) * 100, "3.2e-25"], [allOnes("run", 40) * 100, "8.3e-23"]));
  test("sprinting it at top speed is far rarer than 0.0001%", () =>
    holds([allOnes("sprint", 40) * 100, "4.4e-13"], [allOnes("sprint", 44) * 100, "1.6e-14"]));
  test("7 actions are 75% faster, and there are never more", () =>
    holds([pace("run", 3).mph / pace("run").mph, "1.750"], [pace("run", 5).mph / pace("run").mph, "1.750"]));
  test("a fast walk is 3.98 mph, not 4.03", () => holds([pace("walk", 3).mph, "3.98"]));
  test("a fast run is 12.73 mph", () => holds([pace("run", 3).mph, "12.73"]));
  test("a fast sprint is 16.97 mph, not 16.7", () => holds([pace("sprint", 3).mph, "16.97"]));
  test("a fast top speed is 31.82 mph, not 31.5", () => holds([pace("top", 3).mph, "31.82"]));
  test("sprinting brings 1.067 fatigue a minute", () => holds([3 / minutesUntil("sprint", person, 1), "1.067"]));
  test("encumbered, it brings 2 a minute, so fumbles are 2 in 20 and not 2 in 10", () =>
    holds([2 / minutesUntil("sprint", { ...person, load: 3 }, 2), "2.13"]));
  test("a sprinter has 3 stone at 2:48.75, 5 at 3:45, 9 at 4:41.25, and the limit at 4,200 feet", () => {
    const seconds = (band: 1 | 2 | 3, load = 0) => minutesUntil("sprint", { ...person, load }, band) * 60;
    holds(
      [seconds(1), "168.75"],
      [seconds(2), "225.00"],
      [seconds(3) - seconds(3, 9), "281.25"],
      [seconds(3), "295.3"],
    );
    holds([(seconds(3) / 6) * pace("sprint").feetPerRound, "4200.0"]);
  });
  test("21.4% do finish the mile", () => holds([finishesMile(5) * 100, "21.4"]));
  test("resting off 10 stone takes 100 minutes, not 90", () => {
    const game = stable();
    game.do("set-handler", { handler: "Mira", fatigue: 10 });
    game.do("rest", { turns: 9 });
    expect(game.record("Mira").breeds.fatigue).toBe(1);
    expect([game.do("rest").date, game.record("Mira").breeds.fatigue]).toEqual(["Day 0, 1:40", 0]);
  });
  test("CON 18 leaves 1:19 to spare, not two minutes, and 71.6% finish", () => {
    const minutes = (band: 1 | 2 | 3) => minutesUntil("sprint", hardy, band);
    holds([minutes(1), "3.750"], [minutes(2), "5.625"], [minutes(3), "7.500"], [finishesMile(8) * 100, "71.6"]);
    expect(clockText(minutes(3) - pace("sprint").mileMinutes)).toBe("1:19");
  });
  test("half a mile takes 3:05.6, for about 3 stone", () => {
    const half = minutesForMile(feetPerRound("sprint", person)) / 2;
    holds([half * 60, "185.6"], [(half * 3) / minutesUntil("sprint", person, 1), "3"]);
  });
  test("a marathon takes 6:30, 4:20 or 3:15", () => {
    const hours = (["march", "forced", "double"] as const).map((how) => clockText(marathon(how, 16, rulings).hours));
    expect(hours).toEqual(["6:30", "4:20", "3:15"]);
  });
  test("at a stone a Turn, double time makes it 19.5 stone; the stated 7 needs 2 an hour", () =>
    holds(
      [marathon("double", 16, { ...rulings, doubleTime: "one-a-turn" }).exhaustion, "19.50"],
      [marathon("double", 16, rulings).exhaustion, "6.50"],
      [marathon("forced", 16, rulings).exhaustion, "4.33"],
    ));
  test("a fight reaches its bands at 6, 8 and 10.5 minutes: 105 rounds", () => {
    holds([minutesUntil("fight", person, 1), "6.000"], [minutesUntil("fight", person, 2), "8.000"]);
    holds([minutesUntil("fight", person), "10.500"], [odds("fight", {}).values.rounds.mean, "105.000"]);
  });
  test("a level 1 sneak is 6 inches an action, not 4", () =>
    expect(page(stable(), "calibration")).toContain('"4 inches","6 inches"'));
  test("sneaking is a walk at level 10 or doubled at 5, and 4.55 or 9.09 mph at 20", () => {
    expect([skillMph("sneak", 10), 2 * skillMph("sneak", 5)]).toEqual([pace("walk").mph, pace("walk").mph]);
    holds([skillMph("sneak", 20), "4.55"], [2 * skillMph("sneak", 20), "9.09"]);
  });
  test("swimming is 0.34, 3.41 and 6.82 mph, not 0.3, 3 and 6", () =>
    holds([skillMph("swim", 1), "0.34"], [skillMph("swim", 10), "3.41"], [skillMph("swim", 20), "6.82"]));
  test("a level 20 swimmer sprints 41% faster than on land", () =>
    holds([2 * skillMph("swim", 20), "13.6"], [(2 * skillMph("swim", 20)) / pace("sprint").mph, "1.41"]));
  test("the records on El Capitan and Half Dome are those of climbing levels 1.76 and 2.44, without a rest", () =>
    holds([2900 / 165 / SKILL_FEET.climb, "1.76"], [2000 / 82 / SKILL_FEET.climb, "2.44"]));
  test("the tree record is 219.8 feet a minute, not over 250", () =>
    expect(page(stable(), "calibration")).toContain("219.8 ft a minute"));
  test("15 minutes of climbing with its rests take 165, counting rest after the summit", () => {
    const game = stable({}, { con: 18 });
    let climbed = 0;
    const times = [4, 4, 4, 2, 1].map((minutes) => {
      game.do("use-skill", { handler: "Mira", skill: "climb", minutes });
      game.do("rest", { turns: game.record("Mira").breeds.fatigue });
      climbed += minutes;
      return game.world().now / 60;
    });
    expect(times).toEqual([44, 88, 132, 154, 165]);
    holds([2900 / climbed, "193"]);
  });
  test("a round is 20, 64, 85.33 or 160 feet, and a level climbs 1, sneaks 2 and swims 3", () => {
    const { tables } = calc("calibration", {});
    const column = (title: string, index: number) =>
      tables.find((roller: any) => roller.title === title).rows.map((row: string[]) => row[index]);
    expect([column("Speeds", 1), column("Skills", 2)]).toEqual([
      ["20", "64", "85.3", "160"],
      ["2", "3", "1"],
    ]);
  });
  test("age 55 brings 85 sp, and 115 to 265 with the dice", () =>
    expect(calc("starting-money", { age: 55 }).figures).toEqual({
      bonusSp: 85,
      leastSp: 115,
      meanSp: 190,
      mostSp: 265,
    }));
});

test("the table is computed for any breed or character", () => {
  expect(calc("calibration", { who: "jennet" }).figures).toMatchObject({
    marathonHours: 3.25,
    runMph: 2 * pace("run").mph,
  });
  expect(page(stable({}, { dex: 18 }), "calibration")).toContain('["Mira","35 ft · 4 mph"');
});
