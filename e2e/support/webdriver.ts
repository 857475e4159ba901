import { type ChildProcess, spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { freePort, isInstalled, RemoteBrowser } from "./remote.ts";

/** The system's WebKit, the iPhone's engine, by WebDriver. */
export class WebKit extends RemoteBrowser {
  static readonly installed = ["WebKitWebDriver", "xvfb-run"].every(isInstalled);

  private constructor(
    driver: ChildProcess,
    private address: string,
  ) {
    super(driver);
  }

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

  evaluate(script: string): Promise<any> {
    return this.call("POST", "/execute/sync", { script, args: [] });
  }

  override async stop(): Promise<void> {
    await this.call("DELETE", "").catch(() => undefined);
    await super.stop();
  }

  protected async perform(actions: object[]): Promise<void> {
    await this.call("POST", "/actions", { actions });
  }

  private async call(method: string, route: string, body?: object): Promise<any> {
    const response = await fetch(this.address + route, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as any;
    if (!response.ok) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  }
}
