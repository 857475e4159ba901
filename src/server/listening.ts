import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, Server as NetServer, type Socket } from "node:net";
import { InputError } from "../basics/errors.ts";
import { codeOf } from "../storage/disk.ts";
import { LOOPBACK } from "./addresses.ts";

export const isFromHere = ({ remoteAddress }: Socket): boolean => remoteAddress === LOOPBACK;

/** The server's port, which can be opened to the network and closed again while it runs. */
export class Listener {
  readonly server: Server = createServer();
  /** The address that it listens on. */
  host = LOOPBACK;
  port = 0;
  private readonly sockets = new Set<Socket>();

  constructor() {
    this.server.on("connection", (socket) => this.sockets.add(socket.on("close", () => this.sockets.delete(socket))));
  }

  /** On the first of these ports that is free. */
  async listen(host: string, ports: number[]): Promise<void> {
    for (const port of ports) {
      try {
        await once(this.server.listen(port, host), "listening");
        [this.host, this.port] = [host, (this.server.address() as AddressInfo).port];
        return;
      } catch (fault) {
        if (codeOf(fault) !== "EADDRINUSE")
          throw new InputError(`Could not listen on ${host}, port ${port}: ${(fault as Error).message}`);
      }
    }
    throw new InputError(`Port ${ports[0]} is in use. Choose another with --port, or leave it out.`);
  }

  /** Keeps its port, and this computer's connections. If the new address cannot be had, it stays on the old. */
  async moveTo(host: string): Promise<void> {
    const former = this.host;
    if (host === former) return;
    // The HTTP server's own `close` would also end idle connections, on which a page may be about to send.
    NetServer.prototype.close.call(this.server);
    if (host === LOOPBACK) for (const socket of this.sockets) if (!isFromHere(socket)) socket.destroy();
    await this.listen(host, [this.port]).catch(async (fault) => {
      await this.listen(former, [this.port]);
      throw fault;
    });
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }
}
