import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const COMMAND = fileURLToPath(new URL("../../dist/cli/menagerie.cjs", import.meta.url));

/** The built command in a temporary folder of its own, and its server on a free loopback port. */
export class Menagerie {
  readonly folder = mkdtempSync(join(tmpdir(), "menagerie-"));
  private server?: ChildProcess;

  constructor(private readonly command = COMMAND) {}

  /** Runs the command in the folder and resolves to what it printed. It rejects unless the command succeeds. */
  async run(...args: string[]): Promise<string> {
    return (await promisify(execFile)(process.execPath, [this.command, ...args], { cwd: this.folder })).stdout;
  }

  /** Starts the server with any further flags, and resolves to the GM's address. */
  serve(...flags: string[]): Promise<string> {
    const args = [this.command, "serve", this.folder, "--no-open", "--host", "127.0.0.1", "--port", "0", ...flags];
    const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
    this.server = server;
    return new Promise((resolve, reject) => {
      let printed = "";
      server.stdout.on("data", (text) => {
        printed += text;
        const address = /(http\S+)\s/.exec(printed)?.[1];
        if (address) resolve(address);
      });
      server.on("exit", () => reject(new Error("The server stopped. Has `npm run build` been run?")));
    });
  }

  async stop(signal?: NodeJS.Signals): Promise<void> {
    if (this.server?.kill(signal)) await once(this.server, "exit");
    this.server = undefined;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
