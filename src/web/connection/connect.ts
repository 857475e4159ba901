import { SERVER_MARK } from "../../host/sharing.ts";
import type { Connection } from "./connection.ts";
import { keepForOffline } from "./offline.ts";

/** Rejects, with a message fit for the screen, if the server will not have this browser's key. */
export async function connect(): Promise<Connection> {
  if (document.querySelector(`meta[name="${SERVER_MARK}"]`))
    return (await import("./server-home.ts")).connectToServer();
  const { connectInBrowser } = await import("./browser-home.ts");
  void keepForOffline();
  return connectInBrowser();
}
