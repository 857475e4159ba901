import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort, isInstalled, RemoteBrowser } from "./remote.ts";

const PROGRAM = ["firefox-esr", "firefox"].find(isInstalled);

/** It calls nobody. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** The system's Firefox, by Marionette: WebDriver's commands as JSON on a socket, each after its length and a colon. */
export class Firefox extends RemoteBrowser {
  static readonly installed = PROGRAM !== undefined;
  private unread = Buffer.alloc(0);

  private constructor(
    program: ChildProcess,
    private readonly socket: Socket,
    private readonly profile: string,
  ) {
    super(program);
    socket.on("data", (bytes) => (this.unread = Buffer.concat([this.unread, bytes])));
  }

  static async start(): Promise<Firefox> {
    const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), "menagerie-firefox-"))];
    const preferences = Object.entries({ ...PREFERENCES, "marionette.port": port });
    writeFileSync(
      join(profile, "user.js"),
      preferences.map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""),
    );
    const flags = ["--marionette", "--headless", "--no-remote", "--profile", profile];
    const program = spawn(PROGRAM!, flags, { detached: true, stdio: "ignore" });
    let socket!: Socket;
    await expect(() => {
      socket = connect(port, "127.0.0.1");
      return once(socket, "connect");
    }).toPass();
    const browser = new Firefox(program, socket, profile);
    await browser.next();
    await browser.call("NewSession", {});
    return browser;
  }

  async goto(url: string): Promise<void> {
    await this.call("Navigate", { url });
  }

  evaluate(script: string): Promise<any> {
    return this.call("ExecuteScript", { script, args: [] });
  }

  override async stop(): Promise<void> {
    this.socket.destroy();
    await super.stop();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  protected async perform(actions: object[]): Promise<void> {
    await this.call("PerformActions", { actions });
  }

  private async next(): Promise<any> {
    for (; ; await once(this.socket, "data")) {
      const start = this.unread.indexOf(":") + 1;
      const end = start + Number(this.unread.toString("ascii", 0, Math.max(0, start - 1)));
      if (start === 0 || this.unread.length < end) continue;
      const message = JSON.parse(this.unread.toString("utf8", start, end));
      this.unread = this.unread.subarray(end);
      return message;
    }
  }

  /** One at a time. */
  private async call(command: string, parameters: object): Promise<any> {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , fault, result] = await this.next();
    if (fault) throw new Error(`${command}: ${fault.error} ${fault.message}`);
    return result?.value;
  }
}
