import { Campaign, newHeader } from "../campaign/campaign.ts";
import { doing, type Submission } from "../campaign/contract/commands.ts";
import { readFields } from "../campaign/contract/field.ts";
import { field } from "../campaign/contract/fields.ts";
import { exampleCampaign } from "../campaign/example.ts";
import { NO_NAMES } from "../campaign/play/rule-book.ts";
import { type Outcome, prepare } from "../campaign/submit.ts";
import { freshSeed } from "../dice/random.ts";
import type { ImportOptions, SourceFile } from "../formats/import.ts";
import { registry } from "../rulesets/registry.ts";
import { copyOf } from "./copying.ts";
import { type Glance, glanceAt } from "./glance.ts";
import { type Imported, OpenCampaign } from "./open-campaign.ts";
import { peek } from "./opening.ts";
import { type QueryArgs, type QueryName, type QueryResult, runQuery } from "./queries.ts";
import type { ArchiveState, CampaignListing, Repository } from "./repository.ts";

/** A campaign by its key, as the GM sees it or as the player of the handler `as`. */
export interface Seat {
  campaign: string;
  as?: string;
}

/** A seat, or a bare ruleset: that reads as an empty campaign, which is enough for its rules and questions. `players` keeps its secrets back. */
export type QueryTarget = Seat | { ruleset: string; players?: boolean };

export interface NewCampaign {
  ruleset: string;
  /** Further modules. */
  with?: readonly string[];
  name?: string;
  /** Start from the ruleset's example. */
  example?: boolean;
}

/** All that the app asks of its home, whether that is the local server or the browser itself. Failures are `InputError`s. */
export interface Host {
  campaigns(): Promise<CampaignListing[]>;
  /** Resolves to the new campaign's key. */
  create(campaign: NewCampaign): Promise<string>;
  /** `signal` says that the answer is no longer wanted. A server then stops working on it. */
  query<Name extends QueryName>(
    target: QueryTarget,
    name: Name,
    args: QueryArgs<Name>,
    signal?: AbortSignal,
  ): Promise<QueryResult<Name>>;
  /** `signal` gives up on one that is waiting to be sent again. */
  submit(seat: Seat, submission: Submission, signal?: AbortSignal): Promise<Outcome>;
  /** Previews files or a paste, and with `commit` brings them in. For the GM only. */
  import(campaign: string, files: SourceFile[], options: ImportOptions, commit: boolean): Promise<Imported>;
  /** Calls back after each change. Resolves to the way to stop. */
  watch(campaign: string, listener: () => void): Promise<() => void>;
}

/** A campaign that is not yet stored anywhere. */
export async function beginCampaign({
  ruleset: id,
  with: added,
  name: given,
  example: wanted,
}: NewCampaign): Promise<Campaign> {
  const ruleset = await registry.ruleset(id, added);
  const example = wanted ? await registry.listing(id).example() : undefined;
  const { name } = readFields({ name: field.name().or(example?.name ?? "New campaign") }, { name: given }, NO_NAMES);
  return example
    ? exampleCampaign(ruleset, example, freshSeed(), name)
    : new Campaign(newHeader(ruleset, name, freshSeed()), ruleset);
}

const ANY_PLAYER = "A player";

export async function queryRuleset<Name extends QueryName>(
  { ruleset, players }: Exclude<QueryTarget, Seat>,
  name: Name,
  args: QueryArgs<Name>,
): Promise<QueryResult<Name>> {
  const campaign = await beginCampaign({ ruleset });
  if (!players) return runQuery(campaign, name, args);
  // A player is a handler's, so the empty campaign is given one.
  const { entry } = prepare(
    campaign,
    { command: doing("add-handler", { name: ANY_PLAYER }), overrule: "" },
    { privateSeed: "" },
  );
  if (entry) campaign.append(entry);
  return runQuery(campaign, name, args, ANY_PLAYER);
}

/** The one host, over either kind of repository. */
export class RepositoryHost implements Host {
  private readonly opened = new Map<string, Promise<OpenCampaign>>();

  constructor(
    readonly repository: Repository,
    /** Is told what a campaign's store has to say. */
    private readonly onNotice?: (key: string, notice: string) => void,
  ) {}

  async campaigns(): Promise<CampaignListing[]> {
    return (await this.repository.list()).toSorted((a, b) => b.changed - a.changed);
  }

  async create(campaign: NewCampaign): Promise<string> {
    return this.repository.create(await beginCampaign(campaign));
  }

  async query<Name extends QueryName>(
    target: QueryTarget,
    name: Name,
    args: QueryArgs<Name>,
  ): Promise<QueryResult<Name>> {
    if ("ruleset" in target) return queryRuleset(target, name, args);
    return (await this.open(target.campaign)).query(name, args, target.as);
  }

  async submit({ campaign, as }: Seat, submission: Submission): Promise<Outcome> {
    return (await this.open(campaign)).submit(submission, as);
  }

  async import(campaign: string, files: SourceFile[], options: ImportOptions, commit: boolean): Promise<Imported> {
    return (await this.open(campaign)).import(files, options, commit);
  }

  async watch(campaign: string, listener: () => void): Promise<() => void> {
    return (await this.open(campaign)).watch(listener);
  }

  async glance(key: string): Promise<Glance> {
    return glanceAt(await this.read(key));
  }

  /** Resolves to the copy's key. */
  async copy(key: string, name?: string): Promise<string> {
    return this.repository.create(copyOf(await this.read(key), name));
  }

  async setArchiveState(key: string, shelf: ArchiveState | undefined): Promise<string> {
    const moved = await this.repository.setArchiveState(key, shelf);
    // Another campaign may come to have its key.
    if (moved !== key) this.opened.delete(key);
    return moved;
  }

  async destroy(key: string): Promise<void> {
    await this.repository.destroy(key);
    this.opened.delete(key);
  }

  /** A campaign as it is stored. One that is not in use is neither upgraded nor kept in memory. */
  async read(key: string): Promise<Campaign> {
    return (await this.opened.get(key))?.current() ?? peek(await this.repository.open(key));
  }

  /** Looks at each campaign that has been opened, so that one whose file has been swapped is mended. */
  async lookOver(): Promise<void> {
    for (const opening of this.opened.values()) await opening.then((open) => open.current()).catch(() => undefined);
  }

  open(key: string): Promise<OpenCampaign> {
    const onNotice = (notice: string): void => this.onNotice?.(key, notice);
    const opening =
      this.opened.get(key) ?? this.repository.open(key).then((store) => new OpenCampaign(store, { onNotice }));
    this.opened.set(key, opening);
    opening.catch(() => this.opened.delete(key));
    return opening;
  }
}
