import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { flights, HOME, LOST, Loft } from "../campaign/loft.ts";

/** Wren trains each of these, which takes two hours of her day apiece. */
function busy(...names: string[]) {
  const loft = new Loft();
  for (const name of names) loft.addPigeon(name).training(name);
  return loft;
}

const waiting = (loft: Loft) =>
  loft
    .world()
    .animals()
    .flatMap(({ name, projects }) => projects.flatMap(({ waits }) => (waits ? `${name}: ${waits.cause}` : [])));

describe("a handler's day", () => {
  test("holds eight hours; work that does not fit is queued, and the digest says so", () => {
    const loft = busy("A", "B", "C", "D");
    expect(JSON.stringify(loft.do("train", { animal: "Slate" }))).toContain("Training is queued for Slate.");
    loft.advance("1d", flights(LOST, LOST, LOST, LOST));
    expect(waiting(loft)).toEqual(["Slate: busy"]);
    expect(loft.faces("Slate")).toEqual([]);
  });

  test("queued work begins as a place comes free, oldest first, and its first period is a whole one", () => {
    const loft = busy("A", "B", "C", "D", "E", "F");
    loft.advance("12h");
    loft.do("abandon", { animal: "B" });
    expect(waiting(loft)).toEqual(["F: busy"]);
    loft.advance("23h");
    expect(loft.faces("E")).toEqual([]);
    loft.advance("1h");
    expect(loft.faces("E")).toHaveLength(2);
  });

  test("pausing frees the hours, and resuming does not take them back", () => {
    const loft = busy("A", "B", "C", "D", "E");
    loft.do("pause", { animal: "A" });
    expect(waiting(loft)).toEqual([]);
    loft.do("resume", { animal: "A" });
    expect(waiting(loft)).toEqual(["A: busy"]);
  });

  test("is each handler's own", () => {
    const loft = busy("A", "B", "C", "D");
    loft.do("add-handler", { name: "Robin" });
    loft.do("train", { animal: "Slate", handler: "Robin" });
    expect(waiting(loft)).toEqual([]);
  });

  test("is as long as the ruling says", () => {
    const loft = busy("A", "B", "C", "D", "E");
    loft.do("rule", { name: "working-hours", value: "10" });
    expect(waiting(loft)).toEqual([]);
  });

  test("is never overfilled, and never has room for work that waits", () =>
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom("train", "train", "pause", "resume", "abandon", "sell", "day"), fc.nat(6)), {
          minLength: 20,
          maxLength: 40,
        }),
        (moves) => {
          const loft = busy("P0", "P1", "P2", "P3", "P4", "P5").addPigeon("P6");
          for (const [action, which] of moves) {
            if (action === "day") loft.advance("1d", { through: true });
            else loft.try(action, { animal: `P${which}` });
            const projects = loft
              .world()
              .animals()
              .flatMap((animal) => animal.projects);
            const going = projects.filter(({ pausedAt }) => pausedAt === undefined).length;
            expect(going).toBe(Math.min(4, going + waiting(loft).length));
          }
        },
      ),
      { numRuns: 20 },
    ));
});

describe("being there", () => {
  test("work is refused for an animal that is down, unless the GM overrules", () => {
    const loft = new Loft();
    loft.do("hurt", { animal: "Slate", points: 3 });
    expect(loft.try("train", { animal: "Slate" })).toMatchObject({
      status: "refused",
      reasons: ["Slate is down, and must be healed first."],
    });
  });

  test("a project waits while its animal is down, says why, and goes on from where it stopped", () => {
    const loft = new Loft().training();
    loft.advance("18h");
    loft.do("hurt", { animal: "Slate", points: 3 });
    loft.advance("10d");
    expect(loft.faces("Slate").length).toBe(0);
    expect(JSON.stringify(loft.sheet("Slate", "Wren"))).toContain("Slate is down");
    loft.do("heal", { animal: "Slate", points: 1 });
    loft.advance("6h", flights(HOME));
    expect(loft.goodFlights()).toBe(1);
  });

  test("a project waits while its animal goes without food, until the stores are filled", () => {
    const loft = new Loft().training();
    loft.do("buy-supplies", { supply: "seed", quantity: 1 });
    loft.advance("5d", flights(LOST));
    loft.submit(loft.query("overview").decisions[0]!.choices.find(({ label }) => /without/.test(label))!.command);
    loft.advance("5d");
    expect(waiting(loft)).toEqual(["Slate: hunger"]);
    loft.do("buy-supplies", { supply: "seed", quantity: 9 });
    expect(waiting(loft)).toEqual([]);
  });

  test("an animal stabled in town is within its handler's reach, but does not join the party's scene", () => {
    const loft = new Loft();
    loft.do("move", { animal: "Slate", place: "Stables" });
    expect(waiting(loft.training())).toEqual([]);
    loft.do("start-scene");
    expect(loft.try("join-scene", { animal: "Slate" })).toMatchObject({ status: "refused" });
  });

  test("an action queued for an animal waits while what stands in its way will pass", () => {
    const loft = new Loft().training();
    for (const [action, input] of [
      ["set", { homing: false }],
      ["hurt", { points: 3 }],
      ["train", {}],
    ] as const)
      loft.submit({ ...doing(action, { animal: "Slate", ...input }), queued: true });
    loft.advance("9d", { ...flights(HOME, HOME, HOME), through: true });
    expect(loft.status()).toBe("untrained");
    loft.do("heal", { animal: "Slate" });
    expect(loft.status()).toBe("training");
  });
});
