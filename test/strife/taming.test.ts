import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { dice, Keep, LOSS, TIE, WIN } from "./keep.ts";

describe("who can be tamed", () => {
  test("a handler may keep any number of companions", () => {
    expect(new Keep().withDogs(40).query("roster").animals).toHaveLength(41);
  });

  test("wild stock is tamed before it is trained; domestic stock skips taming but not training", () => {
    expect(new Keep().refusal("train")).toMatch(/must be tamed first/);
    const reared = new Keep({ stock: "domestic" });
    expect(reared.refusal("tame")).toMatch(/needs no taming/);
    expect(reared.refusal("train")).toBe("");
    expect(() => reared.do("command", { animal: "Fang" })).toThrow(/untrained/);
  });

  test("only Beasts and Fey Beasts are eligible, and some cannot be tamed", () => {
    expect(new Keep({ type: "fey-beast" }).refusal("tame")).toBe("");
    expect(new Keep({ type: "other" }).refusal("tame")).toMatch(/neither a common Beast/);
    expect(new Keep({ type: "other", stock: "domestic" }).refusal("train")).toMatch(/neither a common Beast/);
    expect(new Keep({ untameable: true }).refusal("tame")).toMatch(/cannot be tamed/);
  });

  test.each([
    ["force", "strength"],
    ["dominance", "stamina"],
    ["will", "resolve"],
    ["affection", "charm"],
    ["insight", "intellect"],
    ["cunning", "wisdom"],
  ])("%s is rolled with %s", (method, stat) => {
    const keep = new Keep({ methods: method }, { [stat]: 17 });
    keep.begin("tame", { method });
    const [ours, theirs] = keep.advance("1h", dice("2,3")).events.flatMap(({ rolls }) => rolls);
    expect([ours!.total, theirs!.total]).toEqual([19, 11]);
  });

  test("Intellect 5 is tamed; Intellect 6 consents or refuses, to each handler apart, and then trains as any other", () => {
    expect(new Keep({ intellect: 5 }).refusal("tame")).toBe("");
    expect(() => new Keep({ intellect: 5 }).do("consent", { animal: "Fang" })).toThrow(/tamed instead/);
    const keep = new Keep({ intellect: 6 });
    expect(keep.refusal("tame")).toMatch(/ask its consent/);
    expect(keep.refusal("break")).toMatch(/neither tamed nor broken/);
    expect(keep.refusal("train")).toMatch(/needs its consent/);
    keep.do("consent", { animal: "Fang", answer: "no" });
    expect(keep.refusal("train")).toMatch(/has refused/);
    keep.do("consent", { animal: "Fang" });
    keep.do("add-handler", { name: "Isolde" });
    expect(keep.refusal("train", { handler: "Isolde" })).toMatch(/Isolde needs its consent/);
    keep.begin("train", { set: "Riding" });
    keep.advance("3w", dice(WIN, WIN, WIN));
    expect(keep.status()).toBe("trained");
  });

  test("taming, breaking and training need the Animal Trainer skill", () => {
    expect(new Keep({}, { rank: 0 }).refusal("tame")).toMatch(/lacks the Animal Trainer skill/);
    for (const action of ["break", "train"])
      expect(new Keep({ stock: "domestic" }, { rank: 0 }).refusal(action)).toMatch(/lacks the Animal Trainer skill/);
  });

  test("under the full ranks, rank r handles Threat up to r, with +(r−1)", () => {
    expect(new Keep().rule("trainer-ranks", "full").refusal("tame")).toMatch(/Threat 2 needs Animal Trainer rank 2/);
    const keep = new Keep({}, { rank: 3 }).rule("trainer-ranks", "full");
    keep.begin("tame");
    expect(keep.advance("1h", dice("5,1")).events[1]!.rolls[0]!.total).toBe(5 + 11 + 2);
  });

  test("a bought animal is paid for, and its keep is charged by the day", () => {
    const keep = new Keep({ price: 30, keep: "1/3" });
    keep.advance("6d");
    expect(keep.query("overview").purse).toBe(-32);
  });
});

describe("taming", () => {
  test("Threat 4 takes five hours at the least", () => {
    const keep = new Keep({ threat: 4 });
    keep.begin("tame");
    keep.advance("4h", dice(WIN, WIN, WIN, WIN));
    expect(keep.status()).toBe("taming");
    keep.advance("1h", dice(WIN));
    expect(keep.sheet("Fang")).toMatchObject({ status: "tamed", owner: "Bran" });
  });

  test("a tie adds an hour", () => {
    const keep = new Keep();
    keep.begin("tame");
    keep.advance("3h", dice(WIN, TIE, WIN));
    expect(keep.sheet("Fang").badge).toBe("Taming 2 of 3");
    keep.advance("1h", dice(WIN));
    expect(keep.status()).toBe("tamed");
  });

  test("one loss ends it for the day, and the next attempt starts from no hours", () => {
    const keep = new Keep({ penned: true });
    keep.begin("tame");
    keep.advance("3h", dice(WIN, WIN, LOSS));
    keep.advance("20h 59min");
    expect(keep.refusal("tame")).toMatch(/Wait until tomorrow/);
    keep.advance("1min");
    keep.begin("tame");
    expect(keep.sheet("Fang").badge).toBe("Taming 0 of 3");
  });

  test("the hours must be unbroken", () => {
    const keep = new Keep();
    keep.begin("tame");
    keep.advance("2h", dice(WIN, WIN));
    keep.do("pause", { animal: "Fang" });
    keep.advance("10min");
    keep.do("resume", { animal: "Fang" });
    expect(keep.page()).toContain("39.4%");
    keep.advance("2h", dice(WIN, WIN));
    expect(keep.sheet("Fang").badge).toBe("Taming 2 of 3");
  });

  test("a wrong method takes its dice and its hour, and fails whatever they show", () => {
    const keep = new Keep();
    keep.begin("tame", { method: "affection" });
    const { events, date } = keep.advance("3h", dice(WIN));
    expect(events[1]).toMatchObject({ badge: "failure", aside: expect.stringMatching(/does not answer to Affection/) });
    expect(date).toBe("Day 0, 1:00");
  });

  test("with blind picks off, players see the methods and a wrong one is refused, unless the GM overrules", () => {
    const keep = new Keep().rule("blind-methods", "off");
    expect(keep.page("Fang", "Bran")).toContain("Answers to");
    expect(keep.refusal("tame", { method: "will" })).toMatch(/does not answer to Will/);
    keep.do("tame", { animal: "Fang", method: "will" }, { overrule: "It was raised by a monk." });
    keep.advance("3h", dice(WIN, WIN, WIN));
    expect(keep.status()).toBe("tamed");
  });

  test.each([
    [{ temper: "flee" }, "It flees"],
    [{ temper: "attack" }, "It attacks"],
    [{ temper: "flee", penned: true }, "It attacks"],
  ])("after a failure the GM picks flight or attack, with a suggestion: %j", (fang, suggested) => {
    const keep = new Keep(fang);
    keep.begin("tame");
    expect(keep.advance("1d", dice(LOSS)).stopped).toBe(true);
    const { choices } = keep.query("overview").decisions[0]!;
    expect(choices.map(({ label }) => label).toSorted()).toEqual(["It attacks", "It flees"]);
    expect(choices[0]!.label).toBe(suggested);
  });

  test("an animal that has bolted must be found before anyone tries again", () => {
    const keep = new Keep({ temper: "flee" });
    keep.begin("tame");
    keep.advance("1d", { ...dice(LOSS), through: true });
    expect(keep.refusal("tame")).toMatch(/not at hand/);
    keep.do("catch", { animal: "Fang", penned: true });
    expect(keep.refusal("tame")).toBe("");
  });

  test("a tamed animal's sheet warns that it may still go for others", () => {
    const keep = new Keep();
    keep.do("set", { animal: "Fang", tamed: true });
    expect(keep.page("Fang", "Bran")).toMatch(/may still go for anything else/);
  });

  test("an animal that the GM declares trained is tame too, and its taming ends", () => {
    const keep = new Keep();
    keep.begin("tame");
    keep.do("set", { animal: "Fang", trained: "Attack" });
    expect([keep.status(), keep.refusal("train")]).toEqual(["trained", ""]);
  });

  test("progress that the GM sets to the goal finishes it with no further roll", () => {
    const keep = new Keep();
    keep.begin("tame");
    keep.do("set", { animal: "Fang", progress: 3 });
    keep.advance("1h", { dice: [] });
    expect(keep.status()).toBe("tamed");
  });
});

describe("breaking", () => {
  test("it needs a tame animal, and a later day than the taming", () => {
    const keep = new Keep();
    expect(keep.refusal("break")).toMatch(/must be tamed first/);
    keep.begin("tame");
    keep.advance("3h", dice(WIN, WIN, WIN));
    expect(keep.refusal("break")).toMatch(/tamed today/);
    keep.advance("21h");
    keep.begin("break");
    keep.advance("4h", dice(WIN, TIE, WIN, WIN));
    expect(keep.refusal("break")).toMatch(/already broken/);
  });

  test("a mount is larger than its rider, or marked by the GM", () => {
    expect(new Keep({ stock: "domestic", size: "medium" }).refusal("break")).toMatch(/larger than its medium rider/);
    expect(new Keep({ stock: "domestic", size: "medium" }, { size: "small" }).refusal("break")).toBe("");
    expect(new Keep({ stock: "domestic", size: "medium", mount: true }).refusal("break")).toBe("");
  });

  test("a willing mount skips breaking, but obeys nothing until trained", () => {
    const keep = new Keep({ stock: "domestic", willing: true });
    expect(keep.refusal("break")).toMatch(/needs no breaking/);
    expect(keep.refusal("train", { set: "Riding" })).toBe("");
    expect(() => keep.do("command", { animal: "Fang" })).toThrow(/untrained/);
  });

  test("a failure throws the trainer, may injure them, and ends it for the day", () => {
    const keep = new Keep({ stock: "domestic" });
    keep.begin("break");
    expect(keep.advance("1h", dice(LOSS)).events[1]!.text).toMatch(/Fang throws Bran/);
    expect(keep.refusal("break")).toMatch(/Wait until tomorrow/);
    expect(keep.questions()).toEqual([expect.stringMatching(/minor impact injury/)]);
    keep.do("add-condition", { handler: "Bran", condition: "Bruised ribs" });
    expect(keep.questions()).toEqual([]);
  });
});

describe("training", () => {
  test("it takes Threat + 1 won weeks; a tie or a loss neither adds nor takes away", () => {
    const keep = new Keep({ stock: "domestic" });
    keep.begin("train");
    keep.advance("4w", dice(WIN, LOSS, TIE, WIN));
    expect(keep.sheet("Fang").badge).toBe("Training 2 of 3");
    keep.advance("1w", dice(WIN));
    expect(keep.record("Fang").strife.sets).toEqual(["Basic commands"]);
  });

  test("eleven behind its Resolve, the GM is told that it never finishes", () => {
    const hopeless = new Keep({ stock: "domestic", resolve: 22 });
    expect(hopeless.begin("train").events[0]!.aside).toMatch(/never be finished/);
    expect(hopeless.page()).toContain("Never");
    expect(new Keep({ stock: "domestic", resolve: 21 }).begin("train").events[0]!.aside).toBeUndefined();
  });

  test("on the road it goes on only while the GM sees spare time; in the stables it goes on anyway", () => {
    const keep = new Keep({ stock: "domestic" });
    keep.do("add-animal", { name: "Stay", species: "warg", stock: "domestic", place: "Stables" });
    keep.begin("train", { animal: "Fang,Stay" });
    keep.do("spare-time", { enough: "no" });
    keep.advance("1w", dice(WIN));
    keep.do("spare-time", { enough: "yes" });
    keep.advance("1w", dice(WIN, WIN));
    expect([keep.sheet("Fang").badge, keep.sheet("Stay").badge]).toEqual(["Training 1 of 3", "Training 2 of 3"]);
  });

  test("knowing how to carry a pack does not teach a horse combat riding", () => {
    const keep = new Keep({ species: "horse", methods: "force" });
    keep.begin("train", { set: "pack carrying" });
    keep.advance("2w", dice(WIN, WIN));
    keep.begin("take-control");
    expect(keep.refusal("train", { set: "Pack Carrying" })).toMatch(/already knows/);
    expect(keep.refusal("train", { set: "Combat riding" })).toMatch(/must be broken/);
    expect(keep.refusal("train", { set: "Jousting", riding: true })).toMatch(/must be broken/);
    keep.begin("break");
    keep.advance("2h", dice(WIN, WIN));
    expect(() => keep.do("command", { animal: "Fang", set: "combat riding" })).toThrow(/not been trained/);
    keep.begin("train", { set: "Combat riding" });
    keep.advance("2w", dice(WIN, WIN));
    expect(keep.do("command", { animal: "Fang", set: "combat riding" }).events[0]!.text).toMatch(/obeys/);
  });
});

describe("the Codex", () => {
  test("the GM adds a species, and an animal takes its figures, each of which can be replaced", () => {
    const keep = new Keep();
    keep.do("house-species", { name: "Moor cat", threat: 3, resolve: 12, methods: "cunning,will", size: "small" });
    keep.do("add-animal", { species: "moor cat", resolve: 9 });
    expect(keep.record("Moor cat").strife).toMatchObject({ threat: 3, resolve: 9, methods: ["cunning", "will"] });
  });

  test("changing or removing an entry leaves the animals that there are", () => {
    const keep = new Keep();
    keep.do("house-species", { name: "Warg", threat: 5 });
    keep.do("add-animal", { name: "Big", species: "warg" });
    keep.do("remove-house-rule", { kind: "species", name: "warg" });
    expect([keep.record("Fang").strife.threat, keep.record("Big").strife.threat]).toEqual([2, 5]);
  });

  test("the GM is told of any figure that had to be assumed", () => {
    const { events } = new Keep().do("add-animal", { name: "Thing", threat: 3 });
    expect(events[1]).toMatchObject({ secret: true, text: expect.stringMatching(/Resolve 8 and any method/) });
  });
});

test("a player is offered their own handler's attempt on an animal that is nobody's", () => {
  const keep = new Keep();
  keep.do("add-handler", { name: "Isolde" });
  expect(keep.page("Fang", "Isolde").match(/\w+ picks a method/g)).toEqual(["Isolde picks a method"]);
});

describe("whether a set is ridden", () => {
  test.each(["Carry a rider", "Mount guard"])("is asked of an unbroken mount, and not guessed: %s", (set) => {
    const keep = new Keep({ stock: "domestic" });
    expect(() => keep.refusal("train", { set })).toThrow(`Is Fang ridden in "${set}"?`);
    expect(keep.refusal("train", { set, riding: true })).toContain("must be broken");
    expect(keep.refusal("train", { set, riding: false })).toBe("");
  });

  test("is not asked where breaking cannot turn on it", () => {
    for (const fang of [{ broken: true }, { size: "small" }])
      expect(new Keep({ stock: "domestic", ...fang }).refusal("train", { set: "Herding" })).toBe("");
  });
});

describe("a handler's hours", () => {
  const threeWargs = () => {
    const keep = new Keep();
    keep.do("add-animal", { name: "Warg", species: "warg", count: 2 });
    keep.begin("tame", { animal: "Fang,Warg" });
    return keep;
  };
  const badges = (keep: Keep) => ["Fang", "Warg 1", "Warg 2"].map((name) => keep.sheet(name).badge);

  test("tame one animal after another", () => {
    const keep = threeWargs();
    keep.advance("4h", dice(WIN, WIN, WIN, WIN));
    expect(badges(keep)).toEqual(["Tamed", "Taming 1 of 3", "Queued"]);
  });

  test("are broken by a combat, and count from nothing once it ends", () => {
    const keep = threeWargs();
    keep.advance("2h 30min", dice(WIN, WIN));
    keep.do("start-scene");
    keep.advance("5h", { dice: [] });
    keep.do("end-scene");
    keep.advance("59min", { dice: [] });
    keep.advance("1min", dice(WIN));
    expect(badges(keep)).toEqual(["Taming 1 of 3", "Queued", "Queued"]);
  });

  test("are not broken by a combat that both are far from", () => {
    const keep = new Keep({ place: "Stables" });
    keep.do("move", { handler: "Bran", place: "Stables" });
    keep.begin("tame");
    keep.do("start-scene");
    keep.advance("1h", dice(WIN));
    expect(keep.sheet("Fang").badge).toBe("Taming 1 of 3");
  });

  test("are not taken by a weekly course", () => {
    const keep = new Keep().withDogs(2);
    keep.do("train", { animal: "Dog", method: "affection", set: "Hunting" });
    keep.begin("tame");
    keep.advance("3h", dice(WIN, WIN, WIN));
    expect([keep.status(), keep.sheet("Dog 2").badge]).toEqual(["tamed", "Training 0 of 2"]);
  });
});

describe("what comes next", () => {
  test("a handler who keeps at it tracks the animal down, and begins again each midnight until told to stop", () => {
    const keep = new Keep({ temper: "flee" });
    keep.begin("tame", { retry: true });
    keep.advance("1d 2h", { ...dice(LOSS, WIN, WIN), through: true });
    expect(keep.sheet("Fang").badge).toBe("Taming 2 of 3");
    keep.advance("2h", { ...dice(LOSS), through: true });
    keep.do("abandon", { animal: "Fang" });
    keep.advance("3d", { dice: [] });
    expect(keep.status()).toBe("fled");
  });

  test("trying again gives no second attempt on the day of a failure", () => {
    const keep = new Keep();
    keep.begin("tame");
    keep.advance("1h", dice(LOSS));
    keep.begin("tame", { retry: true });
    keep.advance("23h 59min", { dice: [] });
    expect(keep.sheet("Fang").badge).toBe("Taming 0 of 3");
  });

  test("a breaking and a course that are queued behind a taming wait for their day", () => {
    const keep = new Keep();
    keep.begin("tame");
    const input = { animal: "Fang", method: "force" };
    for (const next of [doing("break", input), doing("train", { ...input, set: "Riding" })])
      keep.submit({ ...next, queued: true });
    keep.advance("1d 3h", dice(WIN, WIN, WIN, WIN, WIN, WIN));
    expect(keep.sheet("Fang").badge).toBe("Training 0 of 3");
  });
});
