import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { type ServeOptions, serve } from "../../src/server/serve.ts";
import { textOf } from "../storage/journals.ts";
import { scratchFolder } from "../support/command.ts";
import { Game } from "../support/game.ts";
import { strife } from "../support/rulesets.ts";

export const FILE = "gm-secret-name.menagerie";

export const keyIn = (url: string) => url.split("#key=")[1] as string;

/** Bran has two dogs and Isolde a hawk; a combat has begun, and each owes a control roll. */
export function skirmish() {
  const game = new Game(strife);
  game.do("add-handler", { name: "Bran", charm: 9 });
  game.do("add-handler", { name: "Isolde", intellect: 5 });
  for (const name of ["Rook", "Wren"])
    game.do("add-animal", { name, species: "hunting dog", owner: "Bran", trained: "Hunting", control: "affection" });
  game.do("add-animal", { name: "Needle", species: "hawk", owner: "Isolde", trained: "Hunting", control: "cunning" });
  game.do("start-scene");
  return game;
}

/** Whoever holds one key. */
export class Client {
  constructor(
    readonly origin: string,
    readonly key: string | undefined,
    readonly campaign: string,
  ) {}

  fetch(route: string, body?: unknown, init: RequestInit = {}) {
    return fetch(`${this.origin}/api/${route}`, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "string" || body instanceof FormData ? body : JSON.stringify(body),
      headers: this.key ? { Authorization: `Bearer ${this.key}` } : {},
      ...init,
    });
  }

  /** A route of their campaign. */
  async json(route: string, body?: unknown): Promise<any> {
    return (await this.fetch(`campaigns/${this.campaign}/${route}`, body)).json();
  }

  query(name: string, args: object = {}) {
    return this.json(`query/${name}`, { args });
  }

  submit(command: object, options: object = {}) {
    return this.json("submit", { submission: { command, ...options } });
  }

  do(action: string, input: Record<string, unknown> = {}, options: object = {}) {
    return this.submit(doing(action, input), options);
  }

  async listen() {
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const { body } = await this.fetch(`campaigns/${this.campaign}/events`, undefined, { signal: stop.signal });
    const stream = {
      text: "",
      ended: false,
      changes: () => stream.text.split("data: change").length - 1,
      until: (changes: number) => vi.waitUntil(() => stream.changes() >= changes, { timeout: 20_000, interval: 5 }),
    };
    const reading = async () => {
      for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) stream.text += Buffer.from(chunk);
    };
    void reading()
      .catch(() => undefined)
      .then(() => Object.assign(stream, { ended: true }));
    await vi.waitUntil(() => stream.text.includes("ready"), { timeout: 20_000, interval: 5 });
    return stream;
  }
}

/** A shared server on loopback, over a folder that holds this game. */
export async function tableFor({ campaign }: Game = skirmish(), options: Partial<ServeOptions> = {}) {
  const path = scratchFolder();
  writeFileSync(join(path, FILE), textOf(campaign.entries, campaign.header));
  return serving(path, options);
}

export async function serving(path: string, options: Partial<ServeOptions> = {}) {
  const webRoot = join(scratchFolder(), "web");
  mkdirSync(join(webRoot, "assets"), { recursive: true });
  writeFileSync(join(webRoot, "index.html"), "<html><head></head></html>");
  writeFileSync(join(webRoot, "assets", "app.js"), "void 0;".repeat(1000));
  const server = await serve({ path, webRoot, port: 0, share: true, host: "127.0.0.1", ...options });
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);

  const { origin } = new URL(server.url);
  const links = await server.links();
  const player = (name: string) =>
    new Client(origin, keyIn(links.find(({ handler }) => handler === name)?.url ?? ""), "table");
  const gm = new Client(origin, keyIn(server.url), FILE);
  return { path, file: join(path, FILE), origin, links, close, gm, bran: player("Bran"), isolde: player("Isolde") };
}
