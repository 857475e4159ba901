import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** `silent` swallows all that is sent, as bad Wi-Fi does; `deaf` only the answers. A connection that has lost a byte never recovers. */
type State = "up" | "cut" | "silent" | "deaf";

/** A proxy on loopback between a page and a test's own server, which can be cut. */
export class Wire {
  private state: State = "up";
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((near) => this.carry(near));

  constructor(private readonly target: URL) {}

  /** Resolves to the target's address, by way of the proxy. */
  async start(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return Object.assign(new URL(this.target), { port: (this.server.address() as AddressInfo).port }).href;
  }

  set(state: State): void {
    this.state = state;
    if (state === "cut") for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.set("cut");
    this.server.close();
  }

  private carry(near: Socket): void {
    if (this.state === "cut") return void near.destroy();
    const far = connect(Number(this.target.port), "127.0.0.1");
    let dead = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(from);
      from.on("error", () => undefined);
      from.on("data", (bytes) => {
        dead ||= this.state === "silent" || (this.state === "deaf" && from === far);
        if (!dead) to.write(bytes);
      });
      from.on("close", () => {
        this.sockets.delete(from);
        if (from === near || (!dead && this.state === "up")) to.end();
      });
    }
  }
}
