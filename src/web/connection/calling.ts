import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { MEDIA_TYPE } from "../../storage/file-name.ts";
import { currentKey } from "./key.ts";
import { report } from "./status.ts";

const PATIENCE_MS = 120_000;
/** What a proxy answers when the server behind it is away. */
const NO_SERVER = [502, 504];

/** The server did not answer, so there is no telling whether it heard. */
class Unanswered extends InputError {
  constructor() {
    super("The server cannot be reached. Once it is back, see in the journal whether your last action arrived.");
  }
}

/** Resolves after about so long, or as soon as the network or the page comes back. */
export function pause(attempt: number): Promise<void> {
  return new Promise((resolve) => {
    const over = new AbortController();
    const resume = (): void => {
      over.abort();
      resolve();
    };
    setTimeout(resume, Math.min(3_000, 200 * 2 ** attempt));
    addEventListener("online", resume, { signal: over.signal });
    document.addEventListener("visibilitychange", resume, { signal: over.signal });
  });
}

export function send(route: string, init: RequestInit = {}): Promise<Response> {
  return fetch(`api/${route}`, { ...init, headers: { Authorization: `Bearer ${currentKey()}` } });
}

/** Sends once: a GET, or a POST if there is a body. A campaign file goes and comes as a blob. */
export async function call<Result>(route: string, body?: object): Promise<Result> {
  const content = body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body);
  // The server hangs up on a body past its limit, which would look like a dropped connection.
  const limit =
    content instanceof Blob
      ? LIMITS.campaignBytes
      : content instanceof FormData
        ? LIMITS.importBytes
        : LIMITS.requestBytes;
  const parts = content instanceof FormData ? content.getAll("part") : [content ?? ""];
  if (new Blob(parts).size > limit) throw new InputError(`That is larger than the limit of ${limit / 2 ** 20} MB.`);
  let response: Response;
  let text: string;
  try {
    response = await send(route, body && { method: "POST", body: content });
    if (response.headers.get("Content-Type") === MEDIA_TYPE) return (await response.blob()) as Result;
    text = await response.text();
  } catch {
    throw new Unanswered();
  }
  if (NO_SERVER.includes(response.status)) throw new Unanswered();
  report({ link: response.status === 401 ? "refused" : "up" });
  if (response.ok) return JSON.parse(text);
  if (!response.headers.get("Content-Type")?.includes("json"))
    throw new InputError(`Something between you and the server refused that (${response.status}).`);
  const { message, field } = JSON.parse(text);
  throw new InputError(message, field);
}

/** For calls that do no harm if they arrive twice: keeps trying while the connection is down. */
export async function insist<Result>(route: string, body?: object): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await call(route, body);
    } catch (fault) {
      if (!(fault instanceof Unanswered) || Date.now() > deadline) throw fault;
      report({ link: "down" });
      await pause(attempt);
    }
  }
}
