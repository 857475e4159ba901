import { InputError } from "../basics/errors.ts";
import { SerialQueue } from "../basics/serial-queue.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import type { Id } from "../campaign/state/records.ts";
import type { Outcome } from "../campaign/submit.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import type { PlayerRequest } from "../host/sharing.ts";
import type { Drafting } from "./drafting.ts";
import type { KeptRequest, SharingSettings } from "./keyring.ts";
import { handlerName, underPresentNames } from "./requests.ts";

const MOST_WAITING = 20;
const MOST_SETTLED = 10;

/** Marks the ids under which players act and ask, so that the GM's acceptance of a request that is gone is known for one. */
export const PLAYERS_MARK = "player-";

/** Unlike a fault of the disk, its reason is for the player. */
export class TurnedAway extends InputError {}

const gist = ({ command, subjects, plea }: KeptRequest): string => JSON.stringify([command, subjects, plea]);

/** What the desk needs of the shared campaign. */
export interface DeskOwner {
  open: OpenCampaign;
  drafting(): Drafting | undefined;
  sharing(campaign: Campaign): SharingSettings;
  change(edit: (sharing: SharingSettings) => void): Promise<void>;
  /** Has the GM's screens and this player's look again. */
  tell(handler: Id): void;
}

/** The journal has the last word: it knows of an acceptance that a crash kept from being noted, and of an undo. */
function statusOf({ id, status, since = 0 }: KeptRequest, { entries, steps }: Campaign): PlayerRequest["status"] {
  const entry = status === "refused" ? undefined : entries.slice(since).findLast((one) => one.id === id);
  if (!entry) return status === "accepted" ? "undone" : status;
  return steps.findLast(({ origin, struck, lapsed }) => origin === entry.n && !struck && !lapsed)
    ? "accepted"
    : "undone";
}

/** One campaign's requests, from the asking to the answer. */
export class RequestDesk {
  /** A request is accepted or taken back, never both. */
  private readonly turns = new SerialQueue();

  constructor(private readonly shared: DeskOwner) {}

  /** A player's own, or for the GM all that are waiting. */
  list(campaign: Campaign, handler?: Id): PlayerRequest[] {
    return this.shared.sharing(campaign).requests.flatMap((kept) => {
      if (handler ? kept.handler !== handler : kept.status !== "waiting") return [];
      const status = statusOf(kept, campaign);
      if (!handler && status !== "waiting") return [];
      const { command, title, details } = underPresentNames(kept, campaign, handler ? "player" : "gm");
      const from = handlerName(campaign, kept.handler) ?? "A player";
      return {
        id: handler ? kept.alias : kept.id,
        from,
        title,
        details: [...details, ...(kept.plea ? [kept.plea] : [])],
        command,
        status,
        note: kept.note,
      };
    });
  }

  async ask(request: KeptRequest): Promise<void> {
    await this.shared.change(({ requests }) => {
      const waiting = requests.filter(({ handler, status }) => handler === request.handler && status === "waiting");
      if (requests.some(({ id }) => id === request.id)) return;
      if (waiting.some((one) => gist(one) === gist(request)))
        throw new TurnedAway("You have already asked for that, and it is waiting for the GM.");
      if (waiting.length >= MOST_WAITING)
        throw new TurnedAway(
          `You have ${MOST_WAITING} requests waiting for the GM. Wait for an answer, or take one back.`,
        );
      requests.push(request);
    });
    this.shared.tell(request.handler);
  }

  /** For the GM. Carrying out a request's command under its id accepts it, and so does it at most once. */
  async submit(submission: Submission, as?: string, unwanted?: AbortSignal): Promise<Outcome> {
    const { open } = this.shared;
    const drafting = as === undefined ? this.shared.drafting() : undefined;
    const submit = (one: Submission): Promise<Outcome> => drafting?.submit(one, unwanted) ?? open.submit(one, as);
    const { id = "" } = submission;
    const find = (campaign: Campaign): KeptRequest | undefined =>
      this.shared.sharing(campaign).requests.find((one) => one.id === id);
    if (!id.startsWith(PLAYERS_MARK) && !find(await open.current())) return submit(submission);
    return this.turns.take(async () => {
      const campaign = await open.current();
      const request = find(campaign);
      if (request?.status !== "waiting" && !campaign.entries.some((entry) => entry.id === id))
        return {
          status: "invalid",
          message: request
            ? "That request has been answered already."
            : "The player has taken that request back, so nothing was done.",
        };
      const command = request ? underPresentNames(request, campaign, "gm").command : submission.command;
      const outcome = await submit({ ...submission, command });
      if (outcome.status === "done") await this.settle(id, "accepted");
      return outcome;
    });
  }

  refuse(id: string, note?: string): Promise<void> {
    return this.turns.take(() => this.settle(id, "refused", note));
  }

  /** A player clears away an answer or, if they think it `waiting`, takes a request back. If it is too late for that, the answer stays for them to see. */
  withdraw(alias: string, handler: Id, waiting = false): Promise<void> {
    const isIt = (request: KeptRequest): boolean => request.alias === alias && request.handler === handler;
    return this.turns.take(async () => {
      const campaign = await this.shared.open.current();
      const request = this.shared.sharing(campaign).requests.find(isIt);
      if (!request || (waiting && statusOf(request, campaign) !== "waiting")) return;
      await this.shared.change((sharing) => {
        sharing.requests = sharing.requests.filter((one) => !isIt(one));
      });
      this.shared.tell(handler);
    });
  }

  private async settle(id: string, status: "accepted" | "refused", note?: string): Promise<void> {
    const isIt = (request: KeptRequest): boolean => request.id === id && request.status === "waiting";
    const { handler } = this.shared.sharing(await this.shared.open.current()).requests.find(isIt) ?? {};
    if (!handler) return;
    await this.shared.change((sharing) => {
      const requests = sharing.requests.map((request) => (isIt(request) ? { ...request, status, note } : request));
      const settled = requests.filter((request) => request.handler === handler && request.status !== "waiting");
      const old = settled.slice(0, -MOST_SETTLED);
      sharing.requests = requests.filter((request) => !old.includes(request));
    });
    this.shared.tell(handler);
  }
}
