import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ageOf, birthdayAt } from "../../src/campaign/calendar/ages.ts";
import { PRESET_NAMES } from "../../src/campaign/calendar/presets.ts";
import { DAY } from "../../src/campaign/state/time.ts";
import { openCampaign } from "../../src/index.ts";
import { scratchFolder } from "../support/command.ts";
import { Game } from "../support/game.ts";
import { osr, strife } from "../support/rulesets.ts";
import { realms, today } from "./support.ts";

const age = (game: Game, name: string) => game.sheet(name).age;

test("a birthday comes on its date, however long the year", () => {
  const game = new Game(osr);
  game.do("set-calendar", { months: "Thaw:30,Sowing:31", year: 1204, day: 5 });
  game.do("add-animal", { name: "Bramble", breed: "hound", hp: 7, age: 8 });
  game.advance("60d");
  expect(age(game, "Bramble")).toBe(8);
  game.advance("1d");
  expect(age(game, "Bramble")).toBe(9);
  expect(game.advance("5y", { dice: "20" })).toMatchObject({ stopped: true, date: "5 Thaw 1206" });
});

test("a birthday may be given by its date, and one on a leap day is kept the day before in other years", () => {
  const game = realms();
  game.advance("to 1 Hammer 1496");
  game.do("add-animal", { name: "Bramble", breed: "hound", hp: 7, age: 2, birthdayIn: "Shieldmeet" });
  game.advance("to Midsummer");
  expect(age(game, "Bramble")).toBe(2);
  game.advance("1d");
  expect([today(game), age(game, "Bramble")]).toEqual(["Shieldmeet 1496", 3]);
  game.advance("to Midsummer 1497");
  expect(age(game, "Bramble")).toBe(4);
});

test("a change of calendar keeps each age and the day of the next birthday", () => {
  const calendars = fc.oneof(
    fc.record({ preset: fc.constantFrom(...Object.keys(PRESET_NAMES)) }),
    fc.constantFrom({}, { months: "Thaw:30,Sowing:31" }, { months: "Long:1000" }),
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer({ min: 1, max: 80 }), calendars), { maxLength: 4 }),
      fc.nat(3),
      (changes, years) => {
        const game = new Game(osr);
        game.do("add-animal", { name: "Dusk", breed: "mule", hp: 17, age: years });
        const standing = () => {
          const now = ageOf(game.record("Dusk"), game.world())!;
          return [now, birthdayAt(game.record("Dusk"), now + 1, game.world())];
        };
        for (const [days, calendar] of changes) {
          game.advance(`${days}d`);
          const before = standing();
          game.do("set-calendar", calendar);
          expect(standing()).toEqual(before);
        }
        const [was, next] = standing();
        game.advance(next! - game.world().now - 1);
        expect(age(game, "Dusk")).toBe(was);
        game.advance(1);
        expect(age(game, "Dusk")).toBe(was! + 1);
      },
    ),
    { numRuns: 40, seed: 15 },
  );
});

test("in any ruleset an animal can be given a date of birth, before the campaign too", () => {
  const game = new Game(strife);
  game.do("set-calendar", { preset: "eberron" });
  game.do("add-animal", { name: "Fern", threat: 1, resolve: 5, methods: "force" });
  expect(game.do("set", { animal: "Fern", born: "9 Zarantyr 995" }).events[0]?.text).toContain("to 9 Zarantyr 995");
  expect(game.query("form", { action: "set", input: { animal: "Fern" } }).values).toMatchObject({
    age: 2,
    born: "9 Zarantyr 995",
  });
  game.advance("8d");
  expect(age(game, "Fern")).toBe(3);
});

test("an old file, whose years had 365 days under any calendar, keeps each age and the next birthday", async () => {
  const text = readFileSync(join(import.meta.dirname, "../released/fixtures/1/osr.menagerie"), "utf8");
  const file = join(scratchFolder(), "old.menagerie");
  writeFileSync(file, text);
  const campaign = await openCampaign(file);
  const { seconds, animals } = await campaign.show();
  const { name } = animals.find(({ gone }) => !gone)!;
  const bornAt = Number(new RegExp(`"name":"${name}"[^\\]]*\\].*?"bornAt":(-?\\d+)`).exec(text)?.[1]);
  const years = Math.floor((seconds - bornAt) / (365 * DAY));
  const ageAfter = async (span: number | string) => {
    await campaign.advance(span, { through: true, seed: 1 });
    return (await campaign.show(name)).age;
  };
  expect(await ageAfter(bornAt + (years + 1) * 365 * DAY - seconds - 1)).toBe(years);
  expect(await ageAfter(1)).toBe(years + 1);
  expect(await ageAfter("61d")).toBe(years + 2);
});
