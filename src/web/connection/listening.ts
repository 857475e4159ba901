import { HEARTBEAT_MS } from "../../host/sharing.ts";
import { pause, redial, send } from "./calling.ts";
import { report } from "./status.ts";

/** Reads the stream until it ends or falls silent. `EventSource` cannot send the key in a header. */
async function hear(route: string, stop: AbortController, onEvent: () => void): Promise<"refused" | undefined> {
  let silence = setTimeout(() => stop.abort(), HEARTBEAT_MS);
  try {
    const response = await send(route, { signal: stop.signal });
    if (response.status === 401) return "refused";
    if (!response.ok || !response.body) return undefined;
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(() => stop.abort(), 2.5 * HEARTBEAT_MS);
      // Every event means "look again", and a heartbeat has no letters in it.
      if (/\w/.test(new TextDecoder().decode(chunk.value))) onEvent();
    }
  } catch {
    // A dropped connection is the usual way for a stream to end.
  } finally {
    clearTimeout(silence);
  }
  return undefined;
}

/** Calls back on each change, and on each connection, since something may have been missed. Returns the way to stop. */
export function listen(route: string, listener: () => void): () => void {
  const ended = new AbortController();
  let lost = false;
  let stream = new AbortController();
  // A browser allows a server six connections in all, so tabs out of sight give theirs up.
  document.addEventListener("visibilitychange", () => document.hidden && stream.abort(), { signal: ended.signal });

  void (async () => {
    for (let failures = 0; !ended.signal.aborted; await pause(failures++)) {
      if (document.hidden) continue;
      stream = new AbortController();
      const end = await hear(route, stream, () => {
        if (lost) redial();
        [failures, lost] = [0, false];
        report({ link: "up" });
        listener();
      });
      if (end === "refused") report({ link: "refused" });
      else if (!document.hidden && !ended.signal.aborted && (failures > 0 || stream.signal.aborted)) {
        lost = true;
        report({ link: "down" });
      }
    }
  })();

  return () => {
    ended.abort();
    stream.abort();
  };
}
