import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { Id } from "../campaign/state/records.ts";
import { HEARTBEAT_MS } from "../host/sharing.ts";
import type { SharedCampaign } from "./shared-campaign.ts";

/** Server-sent events that say only "look again": no number, no time and no content. */
export function eventStream(c: Context, shared: SharedCampaign, handler?: Id): Response {
  // Or nginx holds events back.
  c.header("X-Accel-Buffering", "no");
  return streamSSE(c, async (stream) => {
    const { promise: closed, close } = closing();
    const leave = shared.join({ handler, close, changed: () => void stream.write("data: change\n\n") });
    const heartbeat = setInterval(() => void stream.write(":\n\n"), HEARTBEAT_MS);
    stream.onAbort(close);
    c.req.raw.signal.addEventListener("abort", close);
    if (c.req.raw.signal.aborted) close();
    void stream.write("data: ready\n\n");
    await closed;
    clearInterval(heartbeat);
    leave();
  });
}

function closing(): { promise: Promise<void>; close(): void } {
  let close = (): void => undefined;
  const promise = new Promise<void>((resolve) => {
    close = () => resolve();
  });
  return { promise, close };
}
