import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

export const hasWebKit = ["WebKitWebDriver", "xvfb-run"].every(
  (name) => spawnSync("sh", ["-c", `command -v ${name}`]).status === 0,
);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The system's WebKit, the iPhone's engine. Playwright drives only its own build, so this speaks WebDriver. */
export class WebKit {
  private constructor(
    private readonly driver: ChildProcess,
    private address: string,
  ) {}

  static async start(): Promise<WebKit> {
    const port = await freePort();
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
    const browser = new WebKit(driver, `http://127.0.0.1:${port}`);
    await expect(() => browser.call("GET", "/status")).toPass();
    browser.address += `/session/${(await browser.call("POST", "/session", { capabilities: {} })).sessionId}`;
    return browser;
  }

  async goto(url: string): Promise<void> {
    await this.call("POST", "/url", { url });
  }

  /** Waits for a button or link with this text, and clicks it. */
  async click(text: string): Promise<void> {
    const value = `//*[self::button or self::a][contains(., "${text}")]`;
    await expect(async () => {
      const [element] = Object.values(await this.call("POST", "/element", { using: "xpath", value }));
      await this.call("POST", `/element/${element}/click`, {});
    }).toPass({ timeout: 30_000 });
  }

  /** `script` is a function's body, and may return a promise. */
  evaluate(script: string): Promise<any> {
    return this.call("POST", "/execute/sync", { script, args: [] });
  }

  async stop(): Promise<void> {
    await this.call("DELETE", "").catch(() => undefined);
    process.kill(-this.driver.pid!);
  }

  private async call(method: string, route: string, body?: object): Promise<any> {
    const response = await fetch(this.address + route, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as any;
    if (!response.ok) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  }
}
