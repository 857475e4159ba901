import { InputError } from "../basics/errors.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import type { Id } from "../campaign/state/records.ts";
import type { Outcome } from "../campaign/submit.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import type { Invitation, RequestsView } from "../host/sharing.ts";
import { freshKey, type KeptRequest, type Keyring, type Sharing } from "./keyring.ts";
import { ViewWatcher } from "./view-watcher.ts";

const MOST_WAITING = 20;
const MOST_SETTLED = 10;
const MOST_SCREENS = 8;

/** One open stream of events. */
export interface Screen {
  /** Absent for the GM. */
  handler?: Id;
  changed(): void;
  close(): void;
}

export const handlerName = (campaign: Campaign, handler: Id): string | undefined =>
  campaign.state.handlers.get(handler)?.name;

/** One campaign with the people at it: their links, their requests and their open screens. */
export class SharedCampaign {
  private readonly screens = new Set<Screen>();
  private readonly watchers = new Map<Id, ViewWatcher>();
  private stopWatching?: () => void;
  private looking = Promise.resolve();
  private lookIsDue = false;

  constructor(
    private readonly key: string,
    readonly open: OpenCampaign,
    private readonly keyring: Keyring,
  ) {}

  sharing({ header }: Campaign): Sharing {
    return this.keyring.sharing(this.key, header.id);
  }

  watcher(handler: Id): ViewWatcher {
    const watcher = this.watchers.get(handler) ?? new ViewWatcher();
    this.watchers.set(handler, watcher);
    return watcher;
  }

  /** Returns the way to leave. */
  join(screen: Screen): () => void {
    const theirs = this.screensOf(screen.handler);
    if (screen.handler && theirs.length >= MOST_SCREENS) theirs[0]?.close();
    this.screens.add(screen);
    this.stopWatching ??= this.open.watch(() => this.spreadNews());
    return () => {
      this.screens.delete(screen);
      if (this.screens.size > 0) return;
      this.stopWatching?.();
      this.stopWatching = undefined;
    };
  }

  /** Tells a player's screens if anything that they have been shown now reads differently. */
  async lookFor(handler: Id, name: string, campaign: Campaign): Promise<void> {
    if (await this.watcher(handler).seesChange(campaign, name))
      for (const screen of this.screensOf(handler)) screen.changed();
  }

  async view(handler?: Id): Promise<RequestsView> {
    const campaign = await this.open.current();
    const { typedDice, requests } = this.sharing(campaign);
    const shown = requests.filter((request) => (handler ? request.handler === handler : request.status === "waiting"));
    return {
      typedDice,
      requests: shown.map(({ handler: from, alias, ...request }) => ({
        ...request,
        id: handler ? alias : request.id,
        from: handlerName(campaign, from) ?? "A player",
      })),
    };
  }

  /** Each handler's link, made now if they never had one. */
  async invitations(): Promise<Invitation[]> {
    const campaign = await this.open.current();
    const handlers = worldOf(campaign).handlers();
    if (handlers.some(({ id }) => this.sharing(campaign).keys[id] === undefined))
      await this.change(({ keys }) => {
        for (const { id } of handlers) if (keys[id] === undefined) keys[id] = freshKey();
      });
    const { keys } = this.sharing(campaign);
    return handlers.map(({ id, name }) => ({
      handler: name,
      key: keys[id] ?? undefined,
      online: this.screensOf(id).length > 0,
    }));
  }

  /** Ends the handler's link, and makes a new one unless it is to stay `revoked`. */
  async replaceLink(name: string, revoked: boolean): Promise<void> {
    const { id } = new CampaignLookup(worldOf(await this.open.current())).handler(name);
    await this.change(({ keys }) => {
      keys[id] = revoked ? null : freshKey();
    });
    for (const screen of this.screensOf(id)) screen.close();
  }

  async allowTypedDice(allowed: boolean): Promise<void> {
    await this.change((sharing) => {
      sharing.typedDice = allowed;
    });
    for (const screen of this.screens) screen.changed();
  }

  async ask(request: KeptRequest): Promise<void> {
    await this.change(({ requests }) => {
      const waiting = requests.filter(({ handler, status }) => handler === request.handler && status === "waiting");
      if (requests.some(({ id }) => id === request.id)) return;
      if (waiting.length >= MOST_WAITING) throw new TooManyRequests();
      requests.push(request);
    });
    this.tell(request.handler);
  }

  /** For the GM. Carrying out a request's command under its id accepts it, and so does it at most once. */
  async submit(submission: Submission, as?: string): Promise<Outcome> {
    const outcome = await this.open.submit(submission, as);
    if (outcome.status === "done" && submission.id) await this.settle(submission.id, "accepted");
    return outcome;
  }

  async settle(id: string, status: "accepted" | "refused", note?: string): Promise<void> {
    const isIt = (request: KeptRequest): boolean => request.id === id && request.status === "waiting";
    const { handler } = this.sharing(await this.open.current()).requests.find(isIt) ?? {};
    if (!handler) return;
    await this.change((sharing) => {
      const requests = sharing.requests.map((request) => (isIt(request) ? { ...request, status, note } : request));
      const settled = requests.filter((request) => request.handler === handler && request.status !== "waiting");
      const old = settled.slice(0, -MOST_SETTLED);
      sharing.requests = requests.filter((request) => !old.includes(request));
    });
    this.tell(handler);
  }

  /** A player takes back a request of their own, or clears away its answer. */
  async withdraw(alias: string, handler: Id): Promise<void> {
    const isIt = (request: KeptRequest): boolean => request.alias === alias && request.handler === handler;
    if (!this.sharing(await this.open.current()).requests.some(isIt)) return;
    await this.change((sharing) => {
      sharing.requests = sharing.requests.filter((request) => !isIt(request));
    });
    this.tell(handler);
  }

  private async change(edit: (sharing: Sharing) => void): Promise<void> {
    await this.keyring.change(this.key, (await this.open.current()).header.id, edit);
  }

  private screensOf(handler: Id | undefined): Screen[] {
    return [...this.screens].filter((screen) => screen.handler === handler);
  }

  private tell(handler: Id): void {
    for (const screen of [...this.screensOf(undefined), ...this.screensOf(handler)]) screen.changed();
  }

  private spreadNews(): void {
    for (const screen of this.screensOf(undefined)) screen.changed();
    if (this.lookIsDue) return;
    this.lookIsDue = true;
    // Whoever acted is answered first.
    this.looking = this.looking.then(() => new Promise(setImmediate)).then(() => this.tellPlayers());
  }

  private async tellPlayers(): Promise<void> {
    this.lookIsDue = false;
    try {
      const campaign = await this.open.current();
      const { keys } = this.sharing(campaign);
      for (const handler of new Set([...this.screens].flatMap((screen) => screen.handler ?? []))) {
        const name = keys[handler] && handlerName(campaign, handler);
        if (!name) for (const screen of this.screensOf(handler)) screen.close();
        else await this.lookFor(handler, name, campaign);
      }
    } catch {
      // The campaign cannot be read. The GM has been told, and players will hear when it is mended.
    }
  }
}

export class TooManyRequests extends InputError {
  constructor() {
    super(`You have ${MOST_WAITING} requests waiting for the GM. Wait for an answer, or take one back.`);
  }
}
