import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

export const isInstalled = (name: string) => spawnSync("sh", ["-c", `command -v ${name}`]).status === 0;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** In the page: the topmost dialog, or else the page. */
const SCOPE = `const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;`;
const PATIENTLY = { timeout: 60_000, intervals: [100, 250, 500] };

/** A system browser. Playwright drives only its own builds of Firefox and WebKit, so each is spoken to in its own protocol. */
export abstract class RemoteBrowser {
  protected constructor(private readonly process: ChildProcess) {}

  abstract goto(url: string): Promise<void>;
  /** `script` is a function's body, and may return a promise. */
  abstract evaluate(script: string): Promise<any>;
  protected abstract perform(actions: object[]): Promise<void>;

  /** Waits for an enabled control whose words match, and taps it with the pointer. */
  async click(words: string | RegExp): Promise<void> {
    const pattern = typeof words === "string" ? new RegExp(words.replace(/\W/g, "\\$&")) : words;
    const find = `${SCOPE}
      for (const one of scope.querySelectorAll("button:enabled, a, label")) {
        if (!${pattern}.test((one.getAttribute("aria-label") ?? one.textContent).trim())) continue;
        one.scrollIntoView({ block: "center" });
        const { left, top, width, height } = one.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
        if (!one.contains(document.elementFromPoint(x, y))) continue;
        window.tapped = false;
        one.addEventListener("click", () => (window.tapped = true), { once: true });
        return { x, y };
      }`;
    await expect(async () => {
      const point = await this.evaluate(find);
      expect(point, `something to tap for ${words}`).toBeTruthy();
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await this.perform([{ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...point }, ...presses] }]);
      // The page may have moved under the pointer.
      expect(await this.evaluate("return window.tapped")).not.toBe(false);
    }).toPass(PATIENTLY);
  }

  /** Types into whatever has the focus. */
  async type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.perform([{ type: "key", id: "keys", actions }]);
  }

  async sees(words: string | RegExp, selector = "body"): Promise<void> {
    const text = `return [...document.querySelectorAll(${JSON.stringify(selector)})].map((one) => one.innerText).join("\\n")`;
    const page = `return location.href + " says: " + document.body.innerText.slice(0, 500)`;
    await expect(async () => expect(await this.evaluate(text), await this.evaluate(page)).toMatch(words)).toPass(
      PATIENTLY,
    );
  }

  async stop(): Promise<void> {
    const ended = this.process.exitCode === null && once(this.process, "exit");
    if (ended) process.kill(-this.process.pid!);
    await ended;
  }
}
