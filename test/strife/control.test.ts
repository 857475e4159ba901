import { describe, expect, test } from "vitest";
import { type Command, doing } from "../../src/campaign/contract/commands.ts";
import { dice, Keep, LOSS, WIN } from "./keep.ts";

const TRAINED = { trained: "Attack", owner: "Bran" };
const DOGS = ["Dog 1", "Dog 2", "Dog 3", "Dog 4"];

const inCombat = (keep: Keep = new Keep().withDogs()) => {
  keep.do("start-scene");
  return keep;
};

describe("declaring a method", () => {
  test("control needs a trained animal, and no skill", () => {
    expect(new Keep({ stock: "domestic" }).refusal("take-control")).toMatch(/must be trained/);
    expect(new Keep(TRAINED, { rank: 0 }).refusal("take-control")).toBe("");
  });

  test("a second method needs rank 2", () => {
    expect(new Keep(TRAINED).withDogs().refusal("take-control")).toMatch(/needs Animal Trainer rank 2/);
    expect(new Keep(TRAINED, { rank: 2 }).withDogs().refusal("take-control")).toBe("");
  });

  test("under the full ranks, rank r holds r methods, or a single one at a bonus", () => {
    const keep = new Keep({ ...TRAINED, methods: "force,will" }, { rank: 2 }).rule("trainer-ranks", "full").withDogs();
    expect(keep.table()).toContain("+1 Animal Trainer");
    keep.begin("take-control");
    expect(keep.table()).not.toContain("+1 Animal Trainer");
    keep.do("add-animal", { name: "Hawk", species: "hawk", ...TRAINED });
    expect(keep.refusal("take-control", { animal: "Hawk", method: "cunning" })).toMatch(/rank 3/);
  });

  test("an owner keeps to the method; a new owner declares their own", () => {
    const keep = new Keep({ ...TRAINED, methods: "force,will", control: "force" });
    expect(keep.refusal("take-control", { method: "will" })).toMatch(/Only a new owner/);
    keep.do("add-handler", { name: "Isolde" });
    expect(keep.refusal("take-control", { method: "will", handler: "Isolde" })).toMatch(/another owner/);
    keep.do("transfer", { animal: "Fang", to: "Isolde" });
    expect(keep.questions()).toEqual([expect.stringMatching(/By which method will Isolde control Fang/)]);
    keep.begin("take-control", { method: "will" });
    expect([keep.sheet("Fang").badge, keep.questions()]).toEqual(["By Will", []]);
  });

  test("a GM who insists on the threshold refuses an animal that would bring rolls", () => {
    const insisting = (strength: number) => new Keep(TRAINED, { strength }).rule("require-threshold", "on");
    expect(insisting(13).refusal("take-control")).toMatch(/needs Strength 14/);
    expect(insisting(14).refusal("take-control")).toBe("");
  });
});

describe("the control roll", () => {
  const rolled = (keep: Keep, pair: string) => inCombat(keep).do("control-roll", {}, dice(pair)).events[0]!;

  test("one warg by Force with Strength 11 is d12+11 against d12+3", () => {
    const { rolls } = rolled(new Keep({ owner: "Bran", control: "force" }), "5,6");
    expect(rolls.map(({ text }) => text)).toEqual([
      "Bran: d12 (5) +11 Strength = 16",
      "Warg: d12 (6) +3 Requirement = 9",
    ]);
  });

  test("four dogs by Affection with Charm 13 are d12+13 against d12+8", () => {
    expect(rolled(new Keep().withDogs(), "5,6").rolls.map(({ total }) => total)).toEqual([18, 14]);
  });

  test("a tie holds", () => {
    expect(rolled(new Keep().withDogs(), "3,8").badge).toBe("held");
    expect(rolled(new Keep().withDogs(), "3,9").badge).toBe("lost");
  });

  test("a loss frees every animal under that method, and no other", () => {
    const keep = inCombat(new Keep({ owner: "Bran", control: "force" }, { rank: 2 }).withDogs());
    keep.do("control-roll", { method: "affection" }, dice(LOSS));
    expect([...DOGS, "Fang"].map((name) => keep.status(name))).toEqual(["loose", "loose", "loose", "loose", "trained"]);
    expect(keep.questions()).toEqual([expect.stringMatching(/Strength to control Fang/)]);
    expect(() => keep.do("command", { animal: "Dog 1" })).toThrow(/out of control/);
  });

  test("nobody rolls when the animals cannot win", () => {
    expect(inCombat(new Keep({}, { charm: 18 }).withDogs()).questions()).toHaveLength(1);
    const keep = new Keep({}, { charm: 19 }).withDogs();
    expect(keep.do("start-scene", {}, { dice: [] }).events[1]!.text).toMatch(/No roll is needed/);
    expect(keep.questions()).toEqual([]);
  });

  test("Advantage and Disadvantage are labelled, and count only where they apply", () => {
    const keep = new Keep().withDogs();
    keep.do("advantage", { handler: "Bran", label: "Exhaustion", value: -2 });
    keep.do("advantage", { handler: "Bran", label: "Kennel-bred", value: 3, kind: "hunting dog" });
    keep.do("advantage", { handler: "Bran", label: "Orc blood", value: 5, kind: "warg" });
    keep.do("advantage", { handler: "Bran", label: "Patience", value: 5, task: "training" });
    keep.do("advantage", { handler: "Bran", label: "Whip", value: 5, method: "force" });
    expect(keep.table()).toContain("Charm 18");
    expect(rolled(keep, "5,6").rolls[0]!.text).toBe("Bran: d12 (5) +13 Charm −2 Exhaustion +3 Kennel-bred = 19");
    keep.do("end-advantage", { handler: "Bran", label: "exhaustion" });
    expect(keep.table()).toContain("Charm 16");
  });
});

describe("when it is rolled", () => {
  test("as combat starts, for groups that are there", () => {
    expect(inCombat().questions()).toEqual([expect.stringMatching(/^Combat starts/)]);
    const elsewhere = new Keep().withDogs();
    elsewhere.do("move", { animal: "Dog", place: "Stables" });
    expect(inCombat(elsewhere).questions()).toEqual([]);
  });

  test("once for the whole group, in the round after any of it was hurt, and not in the round after that", () => {
    const keep = inCombat();
    keep.do("control-roll", {}, dice(WIN));
    keep.do("hurt", { animal: "Dog 1,Dog 3" });
    expect(keep.questions()).toEqual([]);
    keep.do("next-round");
    expect(keep.questions()).toEqual([expect.stringMatching(/^Dog 1 and Dog 3 were hurt last round/)]);
    keep.do("control-roll", {}, dice(WIN));
    keep.do("next-round");
    expect(keep.questions()).toEqual([]);
    expect(() => keep.do("control-roll")).toThrow(/No control roll is due/);
  });

  test("each round while the group is loose, until it is won back", () => {
    const keep = inCombat();
    for (const pair of [LOSS, LOSS]) {
      keep.do("control-roll", {}, dice(pair));
      keep.do("next-round");
    }
    expect(keep.do("control-roll", {}, dice(WIN)).events[0]!.text).toMatch(/regains control/);
    expect(keep.status("Dog 2")).toBe("trained");
  });

  test("when the GM allows a loose group another try, which lapses if a correction means it was never loose", () => {
    const keep = inCombat();
    keep.do("control-roll", {}, dice(LOSS));
    const entry = keep.campaign.entries.length;
    keep.do("regain-control", {}, dice(LOSS));
    keep.submit({ type: "fix", entry, dice: WIN });
    expect(keep.status("Dog 1")).toBe("trained");
  });

  test("at each new day in unnatural surroundings, once for the group", () => {
    const keep = new Keep().withDogs();
    keep.do("surroundings", { animal: "Dog 1,Dog 2" });
    expect(keep.advance("5d")).toMatchObject({ stopped: true, date: "Day 1" });
    keep.advance("2d", { ...dice(WIN, WIN, LOSS), through: true });
    expect(keep.status("Dog 4")).toBe("loose");
    keep.do("surroundings", { animal: "Dog", are: "natural" });
    expect(keep.advance("5d").stopped).toBeUndefined();
  });

  test("unnatural days do not stop the clock when the animals cannot win", () => {
    const keep = new Keep({}, { charm: 19 }).withDogs();
    keep.do("surroundings", { animal: "Dog" });
    expect(keep.advance("30d", { dice: [] }).date).toBe("Day 30");
  });

  test("when the GM calls for it", () => {
    const keep = new Keep().withDogs();
    keep.do("call-control", { reason: "a pit of fire" });
    expect(keep.questions("Bran")).toEqual([expect.stringMatching(/^A pit of fire\./)]);
    keep.do("control-roll", {}, dice(WIN));
    keep.do("call-control", { now: true }, dice(LOSS));
    expect([keep.status("Dog 1"), keep.questions()]).toEqual(["loose", []]);
  });

  test("a roll that was due goes with the end of the combat, or with the last of its group", () => {
    const ended = inCombat();
    ended.do("end-scene");
    const died = inCombat();
    died.do("record-death", { animal: "Dog" });
    expect([ended.questions(), died.questions()]).toEqual([[], []]);
  });

  test("a player makes their own group's roll, and nobody else's", () => {
    const keep = inCombat();
    keep.do("add-handler", { name: "Isolde" });
    const { command, rolls } = keep.query("scene", {}, "Bran").decisions[0]!.choices[0]!;
    expect(rolls).toBe(true);
    expect(keep.attempt(command, { as: "Isolde" }).status).toBe("needs-gm");
    expect(keep.attempt(doing("call-control", { now: true }), { as: "Bran" }).status).toBe("needs-gm");
    expect(keep.submit(command, { as: "Bran", ...dice(WIN) }).events[0]!.rolls).toHaveLength(2);
  });
});

describe("an owed roll", () => {
  const threeDaysUnderground = () => {
    const keep = new Keep().withDogs();
    keep.do("surroundings", { animal: "Dog 1" });
    for (let day = 0; day < 3; day++) expect(keep.advance("5d").stopped).toBe(true);
    return keep;
  };

  test("is not merged with the next: three days owe three rolls, each made or waived apart", () => {
    const keep = threeDaysUnderground();
    expect(keep.questions()).toEqual([expect.stringMatching(/2 more rolls are owed/)]);
    keep.do("control-roll", {}, dice(WIN));
    keep.submit(keep.query("overview").decisions[0]!.choices[1]!.command);
    expect(keep.questions()).toEqual([expect.not.stringMatching(/more roll/)]);
    keep.do("control-roll", {}, dice(WIN));
    expect(keep.questions()).toEqual([]);
  });

  test("is made, with all behind it, by an advance that takes the defaults", () => {
    const keep = threeDaysUnderground();
    keep.advance("1h", { ...dice(WIN, WIN, LOSS), through: true });
    expect([keep.status("Dog 1"), keep.questions()]).toEqual(["loose", []]);
  });

  test("for the day outlasts a combat, whose own goes with it", () => {
    const keep = inCombat(threeDaysUnderground());
    keep.do("end-scene");
    expect(keep.questions()).toEqual([expect.stringMatching(/^A new day.*2 more rolls/)]);
  });

  test("holds up the next round until it is made or waived", () => {
    const keep = inCombat();
    expect(() => keep.do("next-round")).toThrow(/Bran owes a control roll/);
    keep.do("dismiss", { topic: "control-affection", handler: "Bran" });
    keep.do("next-round");
    expect(keep.questions()).toEqual([]);
  });

  test("falls on a pack that joins a combat, once for them all", () => {
    const keep = new Keep().withDogs();
    keep.do("start-scene", { animals: "Fang" });
    keep.do("join-scene", { animal: "Dog" });
    keep.do("control-roll", {}, dice(WIN));
    expect(keep.questions()).toEqual([]);
  });

  test("falls on an animal that is added, or taken in hand, during a combat", () => {
    expect(inCombat(new Keep()).withDogs().questions()).toHaveLength(1);
    const keep = inCombat(new Keep(TRAINED));
    keep.begin("take-control");
    expect(keep.questions()).toEqual([expect.stringMatching(/^Combat starts.*Fang/)]);
  });
});

describe("second chances", () => {
  const DODGES = {
    "handing it over": [doing("transfer", { animal: "Dog", to: "party" })],
    "selling it and buying it back": [
      doing("sell", { animal: "Dog", price: 1 }),
      doing("bring-back", { animal: DOGS }),
    ],
  };
  const dodge = (keep: Keep, commands: Command[]) => {
    for (const command of commands) keep.submit(command);
    keep.do("take-control", { animal: "Dog", method: "affection" });
  };

  test.each(Object.entries(DODGES))("a loose pack is not regained by %s", (_, commands) => {
    const keep = inCombat();
    keep.do("control-roll", {}, dice(LOSS));
    dodge(keep, commands);
    expect([keep.status("Dog 1"), keep.questions()]).toEqual(["loose", []]);
    keep.do("next-round");
    expect(keep.questions()).toEqual([expect.stringMatching(/^Still out of control/)]);
  });

  test.each(Object.entries(DODGES))("an owed roll is not shed by %s", (_, commands) => {
    const keep = inCombat();
    dodge(keep, commands);
    expect(keep.questions()).toEqual([expect.stringMatching(/^Combat starts/)]);
  });

  test("a loose pack gains no roll by leaving the combat and joining it again", () => {
    const keep = inCombat();
    keep.do("control-roll", {}, dice(LOSS));
    for (const action of ["leave-scene", "join-scene"]) keep.do(action, { animal: "Dog" });
    expect(keep.questions()).toEqual([]);
  });
});

test("one command makes every due roll, each with its own dice beside it", () => {
  const keep = inCombat(new Keep({ owner: "Bran", control: "force" }, { rank: 2 }).withDogs());
  const { events } = keep.do("control-roll", {}, dice(WIN, LOSS));
  expect(events.map(({ badge, rolls }) => [badge, rolls.length])).toEqual([
    ["held", 2],
    ["lost", 2],
  ]);
});

test("a player marks their own animal as hurt, and says how", () => {
  const { events } = inCombat().do("hurt", { animal: "Dog 2", how: "an arrow" }, { as: "Bran" });
  expect(events.map(({ text }) => text)).toEqual(["Dog 2 is hurt: an arrow."]);
});

test("an evening at the table", () => {
  const keep = new Keep({ hidden: true, place: "Pasture" }).withDogs();
  const tap = (label: string, options = {}) => {
    const { controls, cards } = keep.query("scene");
    const buttons = cards.flatMap(({ blocks }) => blocks.flatMap((one) => (one.type === "buttons" ? one.items : [])));
    return keep.attempt([...controls, ...buttons].find((one) => one.label === label)!.command, options);
  };

  tap("Start combat");
  expect(keep.table()).toMatch(/85\.4%.*Charm 19/);
  expect(tap("Roll for control", { ask: true, dice: "3" })).toMatchObject({ sides: 12, rival: { total: 16 } });
  tap("Roll for control", dice("3,11"));
  const entry = keep.campaign.entries.length;
  expect(DOGS.map((name) => keep.status(name))).toEqual(["loose", "loose", "loose", "loose"]);
  tap("Next round");
  tap("Roll for control", dice(LOSS));

  const { lapsed } = keep.submit({ type: "fix", entry, faces: { 1: 8 } });
  expect(lapsed).toEqual([expect.objectContaining({ reason: expect.stringMatching(/No control roll is due/) })]);
  expect([keep.status("Dog 1"), keep.questions()]).toEqual(["trained", []]);

  tap("Dog 2 is hurt");
  tap("Next round");
  expect(keep.questions()).toEqual([expect.stringMatching(/Dog 2 was hurt last round/)]);
  tap("Roll for control", dice(WIN));
  tap("End the scene");

  keep.do("add-animal", { name: "Warg", threat: 2, resolve: 8, methods: "force", temper: "attack" });
  expect(keep.table()).toContain("39.4%");
  expect(keep.table("Bran")).not.toContain("39.4%");
  tap("Affection");
  tap("Roll the hour", dice(WIN));
  keep.do("react", { animal: "Warg", how: "attack" });
  tap("Wait for tomorrow");
  tap("Force");
  for (let hour = 0; hour < 3; hour++) tap("Roll the hour", dice(WIN));
  tap("Force");
  for (let week = 0; week < 3; week++) tap("Roll the week", dice(WIN));

  expect(keep.table()).toMatch(/Holding Warg by Force beside 4 animals under Affection needs Animal Trainer rank 2/);
  expect([tap("Force").status, tap("Affection").status]).toEqual(["refused", "refused"]);
  tap("Affection", { overrule: "It runs with the dogs." });
  expect(keep.query("journal").entries.at(-1)!.overrule!.note).toBe("It runs with the dogs.");
  const [asked] = keep.query("answers", { verb: "odds", question: "control", inputs: [{ handler: "Bran" }] });
  expect(asked).toMatchObject({ answer: { outcomes: { held: expect.closeTo(11 / 16, 12) } } });
  expect(keep.reopened().standing()).toEqual(keep.standing());
});

test("a command waits for a control roll that is due", () => {
  const keep = inCombat();
  const order = () => keep.attempt(doing("command", { animal: "Dog 1" }));
  expect(order()).toMatchObject({ status: "refused", reasons: [expect.stringContaining("roll is due")] });
  expect(keep.table()).not.toContain("Command: ");
  keep.do("control-roll", {}, dice(WIN));
  expect(order().status).toBe("done");
});

test("in a combat the Table leaves out a taming, which has to wait for its end", () => {
  const keep = new Keep({ methods: "force" }).withDogs();
  keep.begin("tame");
  const titles = () => keep.query("scene").cards.map(({ title }) => title);
  expect(titles().join()).toContain("Taming");
  expect(inCombat(keep) && titles()).toEqual(["Bran's pack, by Affection", "For the GM"]);
});
