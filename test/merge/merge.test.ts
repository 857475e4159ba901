import { describe, expect, test } from "vitest";
import { Campaign, newHeader } from "../../src/campaign/campaign.ts";
import { copyOf } from "../../src/host/copying.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";
import { camp, Device, faces, last, parted, purse, today } from "./copies.ts";

describe("two copies that have parted", () => {
  test("come together as if all had been played on one, with the dice that were thrown", () => {
    const [laptop, phone] = parted(camp());
    const one = camp();
    for (const game of [laptop, one]) game.do("add-animal", { name: "Owl", creature: "owl", owner: "Tobin" });
    for (const game of [phone, one]) {
      game.do("add-animal", { name: "Cat", creature: "cat" });
      game.do("set-note", { animal: "Cat", text: "Hates boats" });
      game.advance("15d", { dice: "9,1,5,...", seed: 1 });
    }
    const merged = laptop.merge(phone);
    expect(merged).toMatchObject({ status: "done", title: "Merged 3 entries from another copy" });
    expect(merged.brought[1]?.title).toContain("Cat");
    expect(laptop.reopened().standing()).toEqual(one.standing());
  });

  test("it is one entry, which a preview does not write and Undo takes back, after which it can be merged anew", () => {
    const [laptop, phone] = parted(camp());
    laptop.do("income", { amount: 5 });
    phone.do("income", { amount: 7 });
    phone.advance("1d");
    const [before, entries] = [laptop.standing(), last(laptop)];
    expect(laptop.merge(phone, { preview: true }).status).toBe("preview");
    laptop.merge(phone);
    expect(last(laptop)).toBe(entries + 1);
    const after = laptop.standing();
    phone.merge(laptop);
    laptop.undo();
    expect(laptop.standing()).toEqual(before);
    laptop.merge(phone);
    expect(laptop.standing()).toEqual(after);
  });

  test("time that passed on both sides passes once, and each action keeps its day", () => {
    const [laptop, phone] = parted(camp());
    laptop.advance("5d");
    phone.advance("2d");
    phone.do("add-animal", { name: "Cat", creature: "cat", owner: "Tobin" });
    phone.advance("4d");
    const one = new Device(phone, "one");
    laptop.merge(phone);
    expect([today(laptop), purse(laptop)]).toEqual([6, purse(one)]);
  });

  test("an entry that was brought in has a number in the journal, by which it can be fixed", () => {
    const [laptop, phone] = parted(camp());
    laptop.do("income", { amount: 5 });
    phone.do("income", { amount: 7 });
    phone.do("income", { amount: 100 });
    laptop.merge(phone);
    const before = purse(laptop);
    expect(laptop.query("journal", { last: 4 }).entries.map(({ n }) => n)).toEqual([5, 6, 6.1, 6.2]);
    expect(laptop.query("journal", { last: 1, before: 6.2 }).entries[0]?.n).toBe(6.1);
    laptop.submit({ type: "fix", entry: 6.2, input: { amount: 10 } });
    phone.merge(laptop);
    expect([purse(laptop), purse(phone)]).toEqual([before - 90, before - 90]);
  });

  test("what one side undid or corrected of the story that they share, the other takes up", () => {
    const game = camp();
    game.do("income", { amount: 5 });
    game.advance("4d");
    game.do("income", { amount: 1000 });
    const [laptop, phone] = parted(game);
    const one = new Device(game, "one");
    for (const each of [phone, one]) {
      each.undo();
      each.submit({ type: "fix", entry: 5, input: { amount: 50 } });
      each.submit({ type: "fix", entry: 6, input: { span: "2d" } });
    }
    for (const each of [laptop, one]) each.advance("1d");
    laptop.merge(phone);
    expect([today(laptop), purse(laptop)]).toEqual([3, purse(one)]);
  });

  test("three copies agree, whichever way round they meet", () => {
    const game = camp();
    const [laptop, phone] = parted(game);
    const tablet = new Device(game, "tablet");
    [laptop, phone, tablet].forEach((each, index) => void each.do("income", { amount: 10 ** index }));
    laptop.merge(tablet);
    phone.merge(tablet);
    laptop.merge(phone);
    tablet.merge(laptop);
    for (const each of [laptop, tablet]) expect(purse(each) - purse(game)).toBeCloseTo(111);
  });

  test("an entry that one side undid and the other struck is gone, and no conflict", () => {
    const game = camp();
    game.do("income", { amount: 5 });
    const [laptop, phone] = parted(game);
    laptop.undo();
    phone.submit({ type: "fix", entry: 5, strike: true });
    phone.do("income", { amount: 7 });
    expect(laptop.merge(phone)).toMatchObject({ status: "done", conflicts: [] });
    expect(purse(laptop)).toBe(purse(camp()) + 7);
    expect(phone.merge(laptop).conflicts).toEqual([]);
    expect(phone.standing()).toEqual(laptop.standing());
  });

  test("after two copies have swapped files at once, a fix made by only one is taken up without a question", () => {
    for (const fixer of [0, 1])
      for (const entry of [5, 6.1]) {
        const [laptop, phone] = parted(camp());
        laptop.do("income", { amount: 5 });
        phone.do("income", { amount: 7 });
        const sent = new Device(laptop, "sent");
        laptop.merge(phone);
        phone.merge(sent);
        const fixed = fixer ? phone : laptop;
        fixed.submit({ type: "fix", entry, input: { amount: 50 } });
        const wanted = purse(fixed);
        expect([laptop.merge(phone).conflicts, phone.merge(laptop).conflicts]).toEqual([[], []]);
        expect([purse(laptop), purse(phone)]).toEqual([wanted, wanted]);
      }
  });

  test("and if each has fixed the other's animal, both fixes stand, with what was done to them since", () => {
    const [laptop, phone] = parted(camp());
    laptop.do("add-animal", { name: "Owl", creature: "owl" });
    phone.do("add-animal", { name: "Cat", creature: "cat" });
    const sent = new Device(laptop, "sent");
    laptop.merge(phone);
    phone.merge(sent);
    laptop.submit({ type: "fix", entry: 6.1, input: { name: "Tom" } });
    laptop.do("set-note", { animal: "Owl", text: "Moulting" });
    phone.submit({ type: "fix", entry: 6.1, input: { name: "Hoot" } });
    phone.do("set-note", { animal: "Cat", text: "Hates boats" });
    expect(laptop.merge(phone)).toMatchObject({ status: "done", conflicts: [] });
    expect([laptop.record("Hoot").note, laptop.record("Tom").note]).toEqual(["Moulting", "Hates boats"]);
    expect(phone.merge(laptop).conflicts).toEqual([]);
    expect(phone.standing()).toEqual(laptop.standing());
  });

  test("records that two copies numbered alike are given different seeded dice", () => {
    const [laptop, phone] = parted(camp());
    laptop.do("add-animal", { name: "Owl", creature: "owl" });
    phone.do("add-animal", { name: "Cat", creature: "cat" });
    laptop.merge(phone);
    expect(["Owl", "Cat"].map((name) => laptop.campaign.numberOf(laptop.record(name).id))).toEqual(["5.1", "6.1.1"]);
  });

  test.each([[], ["Marsh"]])("a copy that was given a name keeps it to itself, after the renames %j", (...renames) => {
    const game = camp();
    for (const name of renames) game.do("rename-campaign", { name });
    const [original, copy] = [
      new Device(game, "original"),
      new Device(new Game(copyOf(game.campaign, "Trial")), "copy"),
    ];
    copy.do("income", { amount: 5 });
    expect(JSON.stringify(original.merge(copy))).not.toContain("Trial");
    original.do("income", { amount: 7 });
    copy.merge(original);
    expect([original, copy].map((one) => [one.campaign.name, purse(one)])).toEqual([
      [game.campaign.name, purse(game) + 12],
      ["Trial", purse(game) + 12],
    ]);
    expect(original.merge(copy).status).toBe("same");
  });

  test("another campaign is refused", () => {
    const stranger = new Game(new Campaign(newHeader(valenor, "Elsewhere", "other"), valenor));
    expect(() => parted(camp())[0].merge(stranger)).toThrow(/Elsewhere.*not a copy/);
  });
});

describe("a roll that both sides made", () => {
  test("keeps the dice that were typed over the app's", () => {
    const [laptop, phone] = parted(camp());
    laptop.advance("7d");
    phone.advance("7d", { dice: "20,..." });
    expect(laptop.merge(phone).status).toBe("done");
    expect(faces(laptop)).toEqual(faces(phone));
  });

  test("is asked about if both were typed, unless they fell alike", () => {
    const game = camp();
    const [laptop, phone] = parted(game);
    const tablet = new Device(game, "tablet");
    laptop.advance("7d", { dice: "19" });
    phone.advance("7d", { dice: "20" });
    tablet.advance("14d", { dice: "19,18" });
    expect(laptop.merge(phone).conflicts).toEqual([expect.stringMatching(/Different dice.*Ash/)]);
    phone.merge(laptop, { prefer: "other" });
    laptop.merge(tablet);
    expect([faces(phone), faces(laptop)]).toEqual([[19], [19, 18]]);
  });
});

describe("a conflict changes nothing until a side is preferred", () => {
  function settled(onLaptop: (game: Game) => unknown, onPhone: (game: Game) => unknown, words: RegExp, game = camp()) {
    const [laptop, phone] = parted(game);
    onLaptop(laptop);
    onPhone(phone);
    const entries = last(laptop);
    for (const { status, conflicts } of [laptop.merge(phone), phone.merge(laptop)]) {
      expect(status).toBe("conflict");
      expect(conflicts).toEqual([expect.stringMatching(words)]);
    }
    expect(last(laptop)).toBe(entries);
    const [here, other] = (["here", "other"] as const).map((prefer) => {
      const merged = new Device(laptop, prefer);
      expect(merged.merge(phone, { prefer }).status).toBe("done");
      expect(merged.merge(phone).status).toBe("same");
      return merged;
    }) as [Device, Device];
    return { here, other };
  }

  test("one side sold the mule that the other went on using, whichever came first", () => {
    const { here, other } = settled(
      (laptop) => [laptop.advance("1d"), laptop.do("sell", { animal: "Mule", price: 8 })],
      (phone) => phone.do("move", { animal: "Mule", place: "Stables" }),
      /Mule left the party/,
    );
    expect(here.record("Mule").gone).toBeDefined();
    expect(other.record("Mule")).toMatchObject({ place: "Stables" });
    expect(other.record("Mule").gone).toBeUndefined();
  });

  test("two animals with one name are both kept, and the winner's keeps the name", () => {
    const { here, other } = settled(
      (laptop) => laptop.do("add-animal", { name: "Rex", creature: "owl" }),
      (phone) => [
        phone.do("add-animal", { name: "rex", creature: "cat" }),
        phone.do("set-note", { animal: "rex", text: "Purrs" }),
      ],
      /its own Rex/i,
    );
    expect([here.record("Rex").kind, here.record("Rex 2").note]).toEqual(["Owl", "Purrs"]);
    expect([other.record("Rex").note, other.record("Rex 2").kind]).toEqual(["Purrs", "Owl"]);
  });

  test("each side wrote its own note", () => {
    const note = (text: string) => (game: Game) => game.do("set-note", { animal: "Mule", text });
    const { here, other } = settled(note("Kicks"), note("Bites"), /Kicks.*Bites|Bites.*Kicks/);
    expect([here.record("Mule").note, other.record("Mule").note]).toEqual(["Kicks", "Bites"]);
  });

  test("each side corrected one entry its own way", () => {
    const game = camp();
    game.do("income", { amount: 1 });
    const fix = (amount: number) => (each: Game) => each.submit({ type: "fix", entry: 5, input: { amount } });
    const { here, other } = settled(fix(2), fix(30), /corrected or undone differently/, game);
    expect(purse(other) - purse(here)).toBeCloseTo(28);
  });

  test("one side undid the animal that the other went on with", () => {
    const game = camp();
    game.do("add-animal", { name: "Owl", creature: "owl" });
    const { here, other } = settled(
      (laptop) => laptop.undo(),
      (phone) => phone.do("set-note", { animal: "Owl", text: "Wise" }),
      /Owl.*cannot stand/,
      game,
    );
    expect(here.names()).not.toContain("Owl");
    expect(other.record("Owl").note).toBe("Wise");
  });

  test("but two wounds add up, and what both sides did is done once", () => {
    const [laptop, phone] = parted(camp());
    const one = camp();
    for (const game of [laptop, one]) game.do("hurt", { animal: "Mule", points: 3 });
    for (const game of [phone, one]) game.do("hurt", { animal: "Mule", points: 2 });
    for (const game of [laptop, phone, one]) for (const action of ["start-scene", "next-round"]) game.do(action);
    expect(laptop.merge(phone).status).toBe("done");
    expect([laptop.sheet("Mule"), laptop.world().now]).toEqual([one.sheet("Mule"), one.world().now]);
  });
});
