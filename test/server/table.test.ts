import { appendFileSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { EXPORTS } from "../../src/formats/export-list.ts";
import { RepositoryHost } from "../../src/host/host.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { FolderRepository } from "../../src/storage/folder-repository.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";
import { Client, FILE, keyIn, serving, skirmish, tableFor } from "./serving.ts";

const journalOf = async (gm: Client) => (await gm.query("journal")).entries;
const requestsOf = async (who: Client) => (await who.json("table")).requests;

describe("a player", () => {
  test("rolls for their own animals, and everyone hears", async () => {
    const { gm, bran, isolde } = await tableFor();
    const streams = await Promise.all([gm, bran, isolde].map((who) => who.listen()));
    expect(await bran.do("control-roll")).toMatchObject({ status: "done" });
    await Promise.all(streams.map((stream) => stream.until(1)));
    expect((await journalOf(gm)).at(-1)).toMatchObject({ by: "Bran", dice: [{ typed: false }, { typed: false }] });
  });

  test("hears of a change made by the command", async () => {
    const { bran, path } = await tableFor();
    const stream = await bran.listen();
    await new RepositoryHost(new FolderRepository(path)).submit(
      { campaign: FILE },
      { command: doing("next-round"), overrule: "No rolls." },
    );
    await stream.until(1);
    expect((await bran.query("overview")).scene.round).toBe(2);
  });

  test("types dice only where the GM allows it, and can never choose the seed", async () => {
    const { gm, bran, isolde } = await tableFor();
    expect(await bran.do("control-roll", {}, { dice: [12, 1] })).toEqual({
      // With a field, the keypad would drop the die and have the app roll in its place.
      status: "invalid",
      message: expect.stringContaining("yours were not used"),
    });
    expect(await bran.do("control-roll", {}, { dice: "?", ask: true })).toMatchObject({ status: "invalid" });
    expect(await bran.do("control-roll", {}, { ask: true })).toMatchObject({ status: "done" });
    await gm.json("table", { typedDice: true });
    expect(await isolde.do("control-roll", {}, { ask: true })).toMatchObject({ status: "needs-die" });
    expect(await isolde.do("control-roll", {}, { dice: [12, 1] })).toMatchObject({ status: "done" });

    const rolls = new Set<string>();
    for (let time = 0; time < 6; time++) {
      await gm.do("call-control", { handler: "Bran" });
      await bran.do("control-roll", {}, { seed: 1 });
      rolls.add(JSON.stringify((await journalOf(gm)).at(-1).dice));
    }
    expect(rolls.size).toBeGreaterThan(1);
  });

  test("sending an action twice does it once, even across a restart", async () => {
    const first = await tableFor();
    const before = (await journalOf(first.gm)).length;
    const order = (who: Client) => who.do("hurt", { animal: "Rook" }, { id: "once" });
    await Promise.all([order(first.bran), order(first.bran)]);
    await first.close();
    const { gm, bran } = await serving(first.path);
    expect(await order(bran)).toMatchObject({ status: "done" });
    expect(await journalOf(gm)).toHaveLength(before + 1);
  });

  test("cannot learn of an entry, or block another's action, by picking its id", async () => {
    const { gm, bran, isolde } = await tableFor();
    await gm.do("income", { amount: 1, what: "Tip" }, { id: "same" });
    await isolde.do("hurt", { animal: "Needle" }, { id: "same" });
    expect((await bran.do("hurt", { animal: "Rook" }, { id: "same" })).events).toHaveLength(1);
  });

  test.each([
    ["another's animal", doing("hurt", { animal: "Needle" }), {}],
    ["another's animal, spelled otherwise", doing("hurt", { Animal: "Needle" }), {}],
    ["another's roll", doing("control-roll", { handler: "Isolde" }), {}],
    ["an overrule", doing("hurt", { animal: "Rook" }), { overrule: "please" }],
    ["a purchase", doing("add-animal", { name: "Moss", threat: 1, resolve: 5, methods: "will", price: 40 }), {}],
    ["time", { type: "advance", span: "1d" }, {}],
    ["a plan", { type: "batch", label: "My plan", commands: [doing("hurt", { animal: "Rook" })] }, {}],
  ])("can only ask for %s", async (_, command, options) => {
    const { gm, bran, file } = await tableFor();
    const before = readFileSync(file, "utf8");
    expect(await bran.submit(command, options)).toEqual({ status: "needs-gm" });
    expect(readFileSync(file, "utf8")).toBe(before);
    expect(await requestsOf(gm)).toMatchObject([{ from: "Bran", status: "waiting" }]);
  });

  test("can neither undo the GM's action nor preview", async () => {
    const { gm, bran } = await tableFor();
    expect(await bran.submit({ type: "undo" })).toMatchObject({ status: "invalid" });
    expect(await bran.do("control-roll", {}, { preview: true })).toMatchObject({ status: "preview", events: [] });
    expect(await requestsOf(gm)).toEqual([]);
  });
});

describe("a request", () => {
  test("shows the GM every input, survives a restart, and is carried out once", async () => {
    const first = await tableFor();
    const ask = (who: Client) => who.do("income", { Amount: 7, what: "Found it" }, { id: "mine" });
    await Promise.all([ask(first.bran), ask(first.bran)]);
    await first.close();

    const { gm, bran, isolde } = await serving(first.path);
    const [request, ...others] = await requestsOf(gm);
    expect([others, await requestsOf(isolde)]).toEqual([[], []]);
    expect(request.details).toEqual([expect.stringMatching(/: 7$/), expect.stringMatching(/: Found it$/)]);
    const stream = await bran.listen();
    for (const _ of [1, 2]) await gm.submit(request.command, { id: request.id });
    await stream.until(1);
    await ask(bran);
    expect((await gm.query("overview")).purse).toBe(7);
    expect([await requestsOf(gm), await requestsOf(bran)]).toMatchObject([[], [{ status: "accepted" }]]);
  });

  test("can be refused with a word, or taken back by its own player alone", async () => {
    const { gm, bran, isolde } = await tableFor();
    for (const span of ["1d", "2d"]) await bran.submit({ type: "advance", span });
    const [one, two] = await requestsOf(gm);
    await gm.json("dismissals", { id: one.id, note: "Not yet" });
    const { id } = (await requestsOf(bran))[1];
    for (const guess of [id, two.id]) await isolde.json("dismissals", { id: guess });
    expect(await requestsOf(bran)).toMatchObject([{ status: "refused", note: "Not yet" }, { status: "waiting" }]);
    await bran.json("dismissals", { id });
    expect(await requestsOf(gm)).toEqual([]);
  });

  test.each(RULESET_IDS)("in %s, a player's buttons work, or ask in plain words", async (id) => {
    const game = Game.example(await loadRuleset(id));
    const { origin, links, gm } = await tableFor(game);
    const player = new Client(origin, keyIn(links[0]?.url ?? ""), "table");
    const buttons = new Map<string, { command: object; form?: boolean }>();
    for (const { name } of (await player.query("roster")).animals)
      JSON.stringify(await player.query("sheet", { name }), (_, part) => {
        if (part?.command) buttons.set(JSON.stringify(part.command), part);
        return part;
      });
    expect(buttons.size).toBeGreaterThan(0);
    for (const { command, form } of [...buttons.values()].slice(0, 40)) {
      const { status } = await player.submit(command);
      // A form may still lack an input.
      if (form && status === "invalid") continue;
      expect(status, JSON.stringify(command)).toBeOneOf(["done", "refused", "needs-gm"]);
      if (status === "done") await gm.submit({ type: "undo" });
      for (const request of await requestsOf(gm)) {
        expect([request.title, ...request.details].join()).not.toMatch(/undefined|\[object|[{}]/);
        const tried = await gm.submit(request.command, { preview: true });
        if (!form) expect(tried.status).toBeOneOf(["preview", "refused"]);
        await gm.json("dismissals", { id: request.id });
      }
    }
  });

  test("cannot be piled up without end", async () => {
    const { bran } = await tableFor();
    for (let days = 1; days <= 20; days++) await bran.submit({ type: "advance", span: `${days}d` });
    expect((await bran.submit({ type: "advance", span: "21d" })).message).toMatch(/20 requests/);
  });
});

describe("secrets", () => {
  function withWarg(resolve: number, methods: string, more: boolean) {
    const game = skirmish();
    if (more) game.do("add-animal", { name: "Shade", species: "bear", hidden: true });
    game.do("add-animal", { name: "Warg", threat: 2, resolve, methods, gmNote: `It answers to ${methods}.` });
    if (more) game.do("note", { text: "The warg is cursed." });
    return game;
  }

  /** Status, headers and body of everything that a player can get. */
  async function everythingSeenBy(bran: Client) {
    const seen: unknown[] = [];
    const see = async (route: string, body?: unknown) => {
      const response = await bran.fetch(route === "welcome" ? route : `campaigns/table/${route}`, body);
      const text = await response.text();
      seen.push([route, body, response.status, [...response.headers].filter(([name]) => name !== "date"), text]);
      return JSON.parse(text);
    };
    const view = (name: string, args: object = {}) => see(`query/${name}`, { args });

    await see("welcome");
    for (const name of ["overview", "roster", "scene", "agenda", "history", "journal", "ledger", "rules", "snapshot"])
      await view(name);
    for (const name of ["Warg", "Rook", "Bran", "Shade", "Shad"]) {
      await view("sheet", { name });
      await view("journal", { about: name });
      await view("ledger", { animal: name });
      for (const format of Object.keys(EXPORTS)) await view("export", { format, name, audience: "gm" });
    }
    for (const { verb, name } of await view("questions"))
      await view("answers", { verb, question: name, inputs: [{ animal: "Warg", handler: "Bran", method: "force" }] });
    for (const { name } of await view("actions", { about: "Warg" }))
      for (const animal of ["Warg", "Shade"]) await view("form", { action: name, input: { animal } });
    let id = 0;
    for (const action of ["tame", "train", "command", "take-control"])
      for (const input of [{ animal: "Warg", method: "force" }, { animal: "Shade" }, { animal: "all" }])
        await see("submit", { submission: { command: doing(action, input), id: String(id++) } });
    await see("table");
    return seen;
  }

  test("two campaigns that differ only in secrets give a player the same responses", async () => {
    const [one, other] = [await tableFor(withWarg(8, "force", false)), await tableFor(withWarg(17, "cunning", true))];
    expect(await one.gm.query("sheet", { name: "Warg" })).not.toEqual(await other.gm.query("sheet", { name: "Warg" }));
    const seen = await everythingSeenBy(one.bran);
    expect(await everythingSeenBy(other.bran)).toEqual(seen);
    expect(JSON.stringify(seen)).not.toContain("gm-secret-name");
  });

  test("a secret change sends a player nothing, even one who has just come back", async () => {
    const { gm, bran } = await tableFor(withWarg(8, "force", false));
    await bran.query("roster");
    await gm.do("rename", { animal: "Wren", name: "Moss" });
    const [stream, gms] = [await bran.listen(), await gm.listen()];
    await Promise.all([bran.query("roster"), bran.query("sheet", { name: "Warg" })]);
    for (const command of [
      doing("set", { animal: "Warg", resolve: 12 }),
      doing("add-animal", { name: "Shade", species: "bear", hidden: true }),
      { type: "undo" },
    ])
      expect(await gm.submit(command)).toMatchObject({ status: "done" });
    await gms.until(3);
    // Ending the stream shows that nothing was still on its way.
    await gm.json("links", { handler: "Bran", revoked: true });
    await expect.poll(() => stream.ended, { timeout: 20_000 }).toBe(true);
    expect(stream.changes()).toBe(0);
  });

  test("damage is named to the GM alone", async () => {
    const { gm, bran, file } = await tableFor();
    appendFileSync(file, "{\n");
    expect((await gm.query("overview")).message).toMatch(/Line 8/);
    for (const answer of [await bran.query("overview"), await bran.do("control-roll")])
      expect(answer).toEqual({ message: expect.stringMatching(/^The GM's computer [\w ]+\. Tell the GM\.$/) });
  });
});
