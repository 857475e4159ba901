import { describe, expect, test } from "vitest";
import { creatures } from "../../src/modules/fifth-edition/bestiary.ts";
import { eligibility, isDomestic } from "../../src/modules/valenor/rules/eligibility.ts";
import { ash, camp, journal, known, question, sheetText, spent, status, withPet } from "./support.ts";

const tame = (input: object) => question("odds", "tame", { bonus: 7, ...input });
const beast = { hitDice: 1, cr: 0, int: 10, wis: 10, cha: 10, size: "medium" };

describe("who can be tamed", () => {
  test.each([
    ["giant eagle", /language/],
    ["giant owl", /language/],
    ["winter wolf", /language/],
    ["crab", /Intelligence of 1.*never/],
    ["brown bear", /reared from infancy/],
    ["roc", /only if it is beastlike/],
    ["swarm of ravens", /only if it is beastlike/],
    ["flying sword", /construct/],
  ])("a %s is refused, with the reason", (creature, reason) => {
    expect(() => camp({ creature }).do("tame", ash)).toThrow(reason);
    expect(() => tame({ creature })).toThrow(reason);
  });

  test("a language that is only understood disqualifies", () => {
    expect(() => tame({ ...beast, languages: "understands Common but can't speak" })).toThrow(/language/);
  });

  test.each(["int", "wis", "cha"])("a score of 1 in %s is never trainable, and of 2 only if reared", (score) => {
    expect(() => tame({ ...beast, [score]: 1, reared: true })).toThrow(/never/);
    expect(() => tame({ ...beast, [score]: 2 })).toThrow(/reared/);
    expect(tame({ ...beast, [score]: 2, reared: true }).outcomes.tamed).toBeGreaterThan(0);
  });

  test("rearing and the GM's say-so are one action each", () => {
    const bear = camp({ creature: "brown bear" });
    expect(bear.sheet("Ash").badge).toBe("Not reared");
    bear.do("mark-reared", ash);
    bear.do("tame", ash);
    const roc = camp({ creature: "roc" });
    roc.do("admit", ash);
    roc.do("tame", ash);
    expect([status(bear), status(roc)]).toEqual(["taming", "taming"]);
  });

  test("domestic stock added as a pet counts as reared", () => {
    expect(withPet(undefined, { creature: "riding horse" }).record("Ash").valenor.reared).toBe(true);
    expect(() => withPet(undefined, { creature: "brown bear" }).do("train", ash)).toThrow(/reared/);
  });

  test("a domestic animal is still one under the name of its book", () => {
    expect(isDomestic({ name: "Mastiff (second book)" })).toBe(true);
  });

  test("a score of 2 holds back 44 of the bestiary's 87 beasts", () => {
    // The cave bear is only a variant of the polar bear.
    const beasts = [...creatures.builtIn.values()].filter(
      ({ name, type, swarm }) => type === "beast" && !swarm && name !== "Cave Bear",
    );
    const young = beasts.filter((one) => eligibility(one).objections.some(({ unless }) => unless === "reared"));
    expect([beasts.length, young.length]).toEqual([87, 44]);
  });

  test("an alignment only warns", () => {
    const game = camp();
    game.do("set", { ...ash, alignment: "neutral evil" });
    game.do("tame", ash);
    expect(journal(game)).toMatch(/has an alignment/);
  });

  test("an overruled objection does not come back for its courses", () => {
    const game = camp({ creature: "giant owl", hitDice: 1 });
    game.do("tame", ash, { overrule: "It chooses to play along." });
    game.advance("5d", { dice: "20", through: true });

    game.do("train", ash);
    expect(game.sheet("Ash").badge).toBe("Training");
  });

  test("a figure that the source leaves out is asked for by name", () => {
    const game = camp();
    game.do("house-creature", { name: "Crag cat", ...beast, hitDice: undefined, type: "beast", languages: "none" });
    game.do("add-animal", { name: "Shade", creature: "crag cat" });
    expect(game.attempt({ type: "do", action: "tame", input: { animal: "Shade" } })).toMatchObject({
      field: "hitDice",
    });
    game.do("set", { animal: "Shade", hitDice: 4 });
    game.do("tame", { animal: "Shade" });
    expect(game.sheet("Shade").status).toBe("taming");
  });

  test("an animal keeps its figures when the bestiary changes", () => {
    const game = camp();
    game.do("house-creature", { name: "Dire Wolf", hitDice: 9 });
    expect(game.sheet("Ash").line).toMatch(/5 hit dice/);
  });

  test("an animal that has left cannot be tamed", () => {
    const game = camp();
    game.do("release", ash);
    expect(() => game.do("tame", ash)).toThrow(/no longer/);
  });
});

describe("the check", () => {
  test("a dire wolf at +7 is 55% a check and 31.6% in all; 84.8% with Nature; 4.2% under ten", () => {
    const wolf = { creature: "dire wolf" };
    expect(tame(wolf).working[0]).toBe("d20 +7 Animal Handling −4 Int −2 Cha against DC 11: 55% a check.");
    expect(tame(wolf).outcomes.tamed).toBeCloseTo(0.55 ** 5 * (1 + 5 * 0.45 + 15 * 0.45 ** 2), 12);
    expect(tame({ ...wolf, nature: true }).outcomes.tamed).toBeCloseTo(0.848, 3);
    expect(tame({ ...wolf, ruling: { tamingSuccesses: "ten" } }).outcomes.tamed).toBeCloseTo(0.042, 3);
  });

  test("needing ten successes cuts a +5 handler's chance with a mastiff from 87.5% to 1.9%", () => {
    const mastiff = { creature: "mastiff", bonus: 5 };
    expect(tame(mastiff).outcomes.tamed).toBeCloseTo(0.875, 12);
    expect(tame({ ...mastiff, ruling: { tamingSuccesses: "ten" } }).outcomes.tamed).toBeCloseTo(0.019, 3);
  });

  test("each mental modifier counts only if it is a penalty", () => {
    expect(tame({ ...beast, int: 3, wis: 20 }).outcomes).toEqual(tame({ ...beast, int: 3 }).outcomes);
  });

  test("the challenge rating rounds down", () => {
    expect(tame({ ...beast, cr: "1/2" }).working[0]).toMatch(/DC 10/);
    expect(tame({ ...beast, cr: 2.5 }).working[0]).toMatch(/DC 12/);
  });

  test("a natural 20 can fail, and a natural 1 succeed", () => {
    expect(tame({ ...beast, cr: 11, bonus: 0 }).outcomes.tamed).toBe(0);
    expect(tame({ ...beast, bonus: 9 }).outcomes.tamed).toBe(1);
  });

  test("Nature keeps the higher of two dice", () => {
    const game = camp({ hitDice: 1 }, { nature: true });
    game.do("tame", ash);
    game.advance("5d", { dice: "2,10" });
    expect(status(game)).toBe("tamed");
  });

  test("the check falls on the last day of the workweek", () => {
    const game = camp({ hitDice: 1 });
    game.do("rule", { name: "workweek-days", value: 6 });
    game.do("tame", ash);
    game.advance("5d", { dice: [] });
    game.advance("1d", { dice: "10" });
    expect(status(game)).toBe("tamed");
  });
});

describe("how it ends", () => {
  test("it takes a success for each hit die", () => {
    const game = camp();
    game.do("tame", ash);
    game.advance("25d", { dice: "10,9,18,11,14" });
    expect(status(game)).toBe("taming");
    game.advance("5d", { dice: "20" });
    expect(status(game)).toBe("tamed");
    expect(() => game.do("tame", ash)).toThrow(/already friendly/);
  });

  test("a third failure makes it hostile to that tamer for good, and another starts afresh", () => {
    const game = camp();
    game.do("add-handler", { name: "Tobin", bonus: 7 });
    game.do("tame", { ...ash, handler: "Mira" });
    game.advance("20d", { dice: "9,20,1,5" });
    expect(status(game)).toBe("hostile");
    expect(() => game.do("tame", { ...ash, handler: "Mira" })).toThrow(/never tame/);
    game.do("tame", { ...ash, handler: "Tobin" });
    expect(game.record("Ash").projects[0].data).toMatchObject({ successes: 0, failures: 0 });
    expect(game.sheet("Ash")).toMatchObject({ status: "taming", owner: "Tobin" });
  });

  test("failures count in total, across abandoned attempts", () => {
    const game = camp();
    game.do("tame", ash);
    game.advance("10d", { dice: "1,1" });
    game.do("abandon", ash);
    game.do("tame", ash);
    game.advance("5d", { dice: "1" });
    expect(status(game)).toBe("hostile");
  });

  test("a ruling that lowers the successes needed ends the taming with no further roll", () => {
    const game = camp({ hitDice: 1 });
    game.do("rule", { name: "taming-successes", value: "ten" });
    game.do("tame", ash);
    game.advance("10d", { dice: "20,20" });
    game.do("rule", { name: "taming-successes", value: "hit-dice" });
    game.advance("5d", { dice: [] });
    expect(status(game)).toBe("tamed");
  });

  test("the GM can set its progress or its status", () => {
    const game = camp();
    game.do("tame", { ...ash, tricks: "stay" });
    game.do("set", { ...ash, successes: 5 });
    expect([status(game), known(game)]).toEqual(["tamed", ["Stay"]]);
    for (const next of ["hostile", "taming", "wild", "tamed", "taming", "tamed"]) {
      game.do("set", { ...ash, status: next });
      expect(status(game)).toBe(next);
    }
  });

  test("whether friendship passes to a new owner is put to the GM", () => {
    const game = withPet("stay");
    game.do("add-handler", { name: "Tobin" });
    game.do("transfer", { ...ash, to: "Tobin" });
    const order = { ...ash, handler: "Tobin", trick: "stay" };
    expect(() => game.do("command", order)).toThrow(/not friendly/);
    game.submit(game.sheet("Ash").decisions[0]!.choices[1]!.command);
    expect(game.do("command", order).status).toBe("done");
  });

  test("the forecast starts from where it stands", () => {
    const game = camp();
    game.do("tame", ash);
    game.advance("17d", { dice: "14,4,17" });
    const { answer } = game.query("answers", { verb: "odds", question: "tame", inputs: [ash] })[0] as any;
    expect(answer.outcomes.tamed).toBeCloseTo(0.55 ** 3 * (1 + 3 * 0.45), 12);
    expect(Object.keys(answer.values.days.distribution)).toEqual(["8", "13", "18"]);
    expect(sheetText(game)).toMatch(/39\.1%.*day 25.*day 30.*day 35/);
  });

  test("concealed progress is kept from players' sheets, journals and odds", () => {
    const [lucky, unlucky] = ["20,20", "1,1"].map((dice) => {
      const game = camp();
      game.do("conceal", { ...ash, secret: "progress" });
      game.do("tame", ash);
      game.advance("10d", { dice });
      const answers = game.query("answers", { verb: "odds", question: "tame", inputs: [ash] }, "Mira");
      return [sheetText(game, "Mira"), journal(game, "Mira"), answers];
    });
    expect(lucky).toEqual(unlucky);
  });
});

describe("upkeep", () => {
  test.each([
    ["tiny", "hay", 0.1275],
    ["small", "meat", 0.32],
    ["medium", "meat", 1.12],
    ["large", "meat", 2.48],
    ["huge", "hay", 5.76],
    ["gargantuan", "meat", 15.68],
  ])("a %s animal on %s costs %d gp a day, in the ledger as in the forecast", (size, diet, gp) => {
    const game = camp({ size, diet });
    game.do("tame", ash);
    game.advance("4d");
    expect(spent(game)).toBeCloseTo(4 * gp, 12);
    expect(question("calc", "upkeep", { size, diet }).figures.gpPerDay).toBe(gp);
  });

  test("a Gargantuan's kennel doubles with each further doubling of its length", () => {
    expect(question("calc", "upkeep", { size: "gargantuan", doublings: 2 }).figures.gpPerDay).toBe(39.68);
  });

  test("the party's own property waives the kennel", () => {
    const game = camp({ place: "Own property" });
    game.do("tame", ash);
    game.advance("1d");
    expect(spent(game)).toBe(0.48);
  });

  test("a course needs food and water but no kennel, and an idle pet nothing unless the GM says so", () => {
    const game = withPet();
    game.advance("10d");
    game.do("train", { ...ash, tricks: "stay" });
    game.advance("10d", { dice: "1,20" });
    expect(spent(game)).toBe(0.24);
    game.do("rule", { name: "feed-idle-pets", value: "on" });
    game.advance("10d");
    expect(spent(game)).toBe(1.44);
  });

  test("prices are rulings", () => {
    expect(
      question("calc", "upkeep", { size: "large", ruling: { meatPrice: 1, kennelLarge: 0 } }).figures.gpPerDay,
    ).toBe(4.4);
  });
});

describe("the GM steps in", () => {
  test("a refusal that can be lifted says how", () => {
    expect(() => tame({ creature: "brown bear" })).toThrow(/mark it as reared/);
    expect(() => tame({ creature: "roc" })).toThrow(/mark it as admitted/);
    expect(tame({ creature: "roc", admitted: true }).method).toBe("exact");
  });

  test("a second tamer by overrule ends the first one's work, and the journal says so", () => {
    const game = camp();
    game.do("add-handler", { name: "Tom", bonus: 5 });
    game.do("tame", { ...ash, handler: "Mira" });
    expect(() => game.do("tame", { ...ash, handler: "Tom" })).toThrow(/busy/);
    game.do("tame", { ...ash, handler: "Tom" }, { overrule: "Mira has left" });
    expect(journal(game, "Mira")).toMatch(/Mira's taming of Ash ends unfinished/);
    expect(game.record("Ash").projects).toHaveLength(1);
  });

  test("an animal set back to wild is no longer waiting to learn tricks", () => {
    const game = camp({ creature: "mastiff" });
    game.do("tame", { ...ash, handler: "Mira" });
    game.advance("5d", { dice: [20] });
    expect(sheetText(game)).toMatch(/ready to learn/);
    game.do("set", { ...ash, status: "wild" });
    expect(sheetText(game)).not.toMatch(/ready to learn/);
  });
});
