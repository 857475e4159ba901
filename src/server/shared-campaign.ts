import type { Campaign } from "../campaign/campaign.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import type { Id } from "../campaign/state/records.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import type { Invitation, RequestsView } from "../host/sharing.ts";
import type { Drafting } from "./drafting.ts";
import { type JobResult, jsonOf, type Query, type Task } from "./jobs.ts";
import { freshKey, type Keyring, type SharingSettings } from "./keyring.ts";
import type { QueryRunner } from "./query-runner.ts";
import { type DeskOwner, RequestDesk } from "./request-desk.ts";
import { handlerName } from "./requests.ts";
import { ViewWatcher } from "./view-watcher.ts";

const MOST_SCREENS = 8;

/** One open stream of events. */
export interface Subscriber {
  /** Absent for the GM. */
  handler?: Id;
  changed(): void;
  close(): void;
}

/** One campaign with the people at it: their links, their requests and their open screens. */
export class SharedCampaign implements DeskOwner {
  readonly requests: RequestDesk = new RequestDesk(this);
  private readonly screens = new Set<Subscriber>();
  private readonly watchers = new Map<Id, ViewWatcher>();
  /** Each player's requests, as they were when last looked at. */
  private readonly answers = new Map<Id, string>();
  private stopWatching?: () => void;
  private looking = Promise.resolve();
  private lookIsDue = false;

  constructor(
    private readonly key: string,
    readonly open: OpenCampaign,
    private readonly keyring: Keyring,
    private readonly runner: QueryRunner,
  ) {}

  sharing({ header }: Campaign): SharingSettings {
    return this.keyring.sharing(this.key, header.id);
  }

  read(campaign: Campaign, task: Task, signal?: AbortSignal): Promise<JobResult> {
    return this.runner.of(this.key, campaign, task, { crowded: this.isCrowded(), signal });
  }

  /** While players are at the table, the GM's long changes are worked out on another thread. */
  drafting(): Drafting | undefined {
    return this.isCrowded() ? this.runner.drafting(this.key, this.open) : undefined;
  }

  /** A view that will stay on a player's screen. */
  async show(campaign: Campaign, handler: Id, query: Query): Promise<JobResult> {
    const entries = campaign.entries.length;
    const shown = await this.read(campaign, query);
    this.watcher(handler).note(query, shown);
    // It may have been worked out just before a change that was looked for just before it was noted.
    if (campaign.entries.length !== entries) this.lookAgain();
    return shown;
  }

  /** Returns the way to leave. */
  join(screen: Subscriber): () => void {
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
    const inViews = await this.watcher(handler).seesChange((query) => this.read(campaign, { ...query, as: name }));
    const before = this.answers.get(handler);
    const answered = JSON.stringify(this.requestsOf(campaign, handler)) !== before && before !== undefined;
    if (inViews || answered) for (const screen of this.screensOf(handler)) screen.changed();
  }

  async view(handler?: Id): Promise<Omit<RequestsView, "shared">> {
    const campaign = await this.open.current();
    const { typedDice } = this.sharing(campaign);
    if (handler) return { typedDice, requests: this.requestsOf(campaign, handler) };
    const requests = this.requests.list(campaign).map(async (request) => {
      const prospect = await this.read(campaign, { name: "prospect", command: request.command })
        .then(jsonOf)
        .catch(() => "{}");
      return { ...request, prospect: JSON.parse(prospect) };
    });
    return { typedDice, requests: await Promise.all(requests) };
  }

  /** Sharing has been switched on or off. */
  switched(on: boolean): void {
    for (const screen of this.screens) {
      if (!screen.handler) screen.changed();
      else if (!on) screen.close();
    }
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

  async change(edit: (sharing: SharingSettings) => void): Promise<void> {
    await this.keyring.change(this.key, (await this.open.current()).header.id, edit);
  }

  tell(handler: Id): void {
    this.answers.delete(handler);
    for (const screen of [...this.screensOf(undefined), ...this.screensOf(handler)]) screen.changed();
  }

  private isCrowded(): boolean {
    return [...this.screens].some(({ handler }) => handler);
  }

  private requestsOf(campaign: Campaign, handler: Id): RequestsView["requests"] {
    const requests = this.requests.list(campaign, handler);
    this.answers.set(handler, JSON.stringify(requests));
    return requests;
  }

  private watcher(handler: Id): ViewWatcher {
    const watcher = this.watchers.get(handler) ?? new ViewWatcher();
    this.watchers.set(handler, watcher);
    return watcher;
  }

  private screensOf(handler: Id | undefined): Subscriber[] {
    return [...this.screens].filter((screen) => screen.handler === handler);
  }

  private spreadNews(): void {
    for (const screen of this.screensOf(undefined)) screen.changed();
    this.lookAgain();
  }

  private lookAgain(): void {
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
      const handlers = [...new Set([...this.screens].flatMap((screen) => screen.handler ?? []))];
      const looks = handlers.map(async (handler) => {
        const name = keys[handler] && handlerName(campaign, handler);
        if (name) return this.lookFor(handler, name, campaign);
        for (const screen of this.screensOf(handler)) screen.close();
      });
      await Promise.allSettled(looks);
    } catch {
      // The campaign cannot be read. The GM has been told, and players will hear when it is mended.
    }
  }
}
