import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { MEDIA_TYPE } from "../../storage/file-name.ts";
import { currentKey } from "./key.ts";
import { report } from "./status.ts";

/** How long an answer is waited for before the call is sent again. It grows each time, so that slow work does get done. */
const PATIENCE_MS = 5_000;
const GROWTH = 1.5;
/** For a call that must not be sent twice. */
const ONLY_TRY_MS = 60_000;
/** What a proxy answers when the server behind it is away. */
const NO_SERVER = [502, 504];

/** The server did not answer, so there is no telling whether it heard. */
class Unanswered extends InputError {
  constructor(readonly timedOut = false) {
    super("The server cannot be reached. Once it is back, see whether this was done before you try again.");
  }
}

export class KeyRefused extends InputError {}

interface Calling {
  signal?: AbortSignal;
  /** In milliseconds. */
  patience?: number;
}

const underWay = new Set<AbortController>();

/** The connection has died, or has come back: a call made before may be waiting on a socket that will never speak. */
export function redial(): void {
  for (const attempt of underWay) attempt.abort();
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

/** The server hangs up on a body past its limit, which would look like a dropped connection. */
function checkSize(content: Blob | FormData | string | undefined): void {
  const limit =
    content instanceof Blob
      ? LIMITS.campaignBytes
      : content instanceof FormData
        ? LIMITS.importBytes
        : LIMITS.requestBytes;
  const parts = content instanceof FormData ? content.getAll("part") : [content ?? ""];
  if (new Blob(parts).size > limit) throw new InputError(`That is larger than the limit of ${limit / 2 ** 20} MB.`);
}

async function answerTo(
  route: string,
  init: RequestInit,
  { signal, patience }: Calling,
): Promise<[Response, Blob | string]> {
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  let timedOut = false;
  const giveUp = (): void => {
    timedOut = true;
    abort();
  };
  const timer = patience === Number.POSITIVE_INFINITY ? undefined : setTimeout(giveUp, patience);
  signal?.addEventListener("abort", abort);
  underWay.add(attempt);
  try {
    const response = await send(route, { ...init, signal: attempt.signal });
    if (response.headers.get("Content-Type") !== MEDIA_TYPE) return [response, await response.text()];
    // A whole campaign may be long in coming.
    clearTimeout(timer);
    return [response, await response.blob()];
  } catch {
    throw new Unanswered(timedOut);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    underWay.delete(attempt);
  }
}

/** Sends once: a GET, or a POST if there is a body. A campaign file goes and comes as a blob. */
export async function call<Result>(route: string, body?: object, calling?: Calling): Promise<Result> {
  const isFile = body instanceof Blob || body instanceof FormData;
  const content = isFile ? body : JSON.stringify(body);
  checkSize(content);
  const init = body ? { method: "POST", body: content } : {};
  const [response, answer] = await answerTo(
    route,
    init,
    calling ?? { patience: isFile ? Number.POSITIVE_INFINITY : ONLY_TRY_MS },
  );
  const { status, ok, headers } = response;
  if (NO_SERVER.includes(status) || (status === 503 && headers.has("Retry-After"))) throw new Unanswered();
  report({ link: status === 401 ? "refused" : "up" });
  if (typeof answer !== "string") return answer as Result;
  if (ok) return JSON.parse(answer);
  if (!headers.get("Content-Type")?.includes("json"))
    throw new InputError(`Something between you and the server refused that (${status}).`);
  const { message, field } = JSON.parse(answer);
  throw new (status === 401 ? KeyRefused : InputError)(message, field);
}

/** For calls that do no harm if they arrive twice: keeps trying until one is answered, or `signal` gives up. */
export async function insist<Result>(
  route: string,
  body?: object,
  { signal, patience = PATIENCE_MS }: Calling = {},
): Promise<Result> {
  for (let [attempt, wait] = [0, patience]; ; attempt++) {
    signal?.throwIfAborted();
    try {
      return await call(route, body, { signal, patience: wait });
    } catch (fault) {
      signal?.throwIfAborted();
      if (!(fault instanceof Unanswered)) throw fault;
      report({ link: "down" });
      if (fault.timedOut) wait *= GROWTH;
      else await pause(attempt);
    }
  }
}
