import { HTTPException } from "hono/http-exception";
import { InputError } from "../basics/errors.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import type { Id } from "../campaign/state/records.ts";
import type { Outcome } from "../campaign/submit.ts";
import { worldOf } from "../campaign/views/viewer.ts";
import { preparedHere } from "../host/open-campaign.ts";
import type { QueryArgs, QueryName } from "../host/queries.ts";
import type { Allowance } from "./allowance.ts";
import { type JobResult, jsonOf } from "./jobs.ts";
import { freshKey, keyDigest, type Player } from "./keyring.ts";
import { isQuestion } from "./query-runner.ts";
import { PLAYERS_MARK, TurnedAway } from "./request-desk.ts";
import { handlerName, subjectsIn, wordRequest } from "./requests.ts";
import { ANSWERS, checked, DICE } from "./schemas.ts";
import type { SharedCampaign } from "./shared-campaign.ts";

const MOST_ANSWERS = 200;
const MOST_TRIALS = 20_000;

export const NO_KEY =
  "This link is not valid, or no longer is. Ask the GM for a new one. If you are the GM, open the address that Menagerie printed.";

/** Why the disk failed, and the file's name, are for the GM. */
export function inConfidence(fault: unknown): never {
  if (fault instanceof TurnedAway) throw fault;
  throw new HTTPException(503, {
    message: "The GM's computer cannot read or save the campaign just now. Tell the GM.",
  });
}

function singleExpressions(args: object): QueryArgs<"dice">[] {
  return checked(DICE, args).expressions.map((expression) => ({ expressions: [expression] }));
}

function singleQuestions(args: object): QueryArgs<"answers">[] {
  const { inputs, ...question } = checked(ANSWERS, args);
  if (inputs.some(({ simulate = 0 }) => !(Number(simulate) <= MOST_TRIALS)))
    throw new InputError(`At a shared table a player can simulate at most ${MOST_TRIALS} trials.`);
  return inputs.map((input) => ({ ...question, inputs: [input] }));
}

/** All that a player's key can do. Whatever the request says, it acts as the key's own handler. */
export class PlayerSeat {
  private constructor(
    readonly shared: SharedCampaign,
    readonly handler: Id,
    readonly name: string,
    private readonly campaign: Campaign,
    /** In milliseconds of the server's time. */
    private readonly effort: Allowance,
  ) {}

  static async take(shared: SharedCampaign, { id, handler }: Player, effort: Allowance): Promise<PlayerSeat> {
    const campaign = await shared.open.current().catch(inConfidence);
    const name = campaign.header.id === id && handlerName(campaign, handler);
    if (!name) throw new HTTPException(401, { message: NO_KEY });
    return new PlayerSeat(shared, handler, name, campaign, effort);
  }

  /** Settles what changed while they were away, lest the next secret change seem to be news. */
  async startWatching(): Promise<void> {
    const { shared, handler, name, campaign } = this;
    this.checkEffort();
    await shared.lookFor(handler, name, campaign);
  }

  /** The view, as JSON. */
  async query(name: QueryName, args: object, signal: AbortSignal): Promise<string> {
    if (isQuestion(name)) return this.sweep(name, args, signal);
    const { shared, campaign, handler } = this;
    const query = { name, args, as: this.name };
    // An export stays on no screen, and a picture never changes.
    const stays = name !== "export" && name !== "pictures";
    return this.charged(() => (stays ? shared.show(campaign, handler, query) : shared.read(campaign, query)));
  }

  async submit({ command, dice, ask, overrule, preview, id: chosen = freshKey() }: Submission): Promise<Outcome> {
    const { shared, campaign, handler } = this;
    // No id that a player picks can be one of anybody else's.
    const id = PLAYERS_MARK + keyDigest(`${campaign.header.id} ${handler} ${chosen}`);
    const { typedDice, requests } = shared.sharing(campaign);
    // Sent again, a request is told its answer. The journal has that of one that was accepted.
    const { status, note = "" } = requests.find((request) => request.id === id) ?? {};
    if (status === "waiting") return { status: "needs-gm" };
    if (status === "refused") return { status: "invalid", message: `The GM refused that. ${note}`.trim() };
    try {
      const world = worldOf(campaign, this.name);
      const wording = wordRequest(command, world);
      // A preview would show what the dice and the GM's secrets have in store.
      if (preview) return { status: "preview", title: wording.title, date: "", events: [] };
      if (!typedDice && dice !== undefined && dice.length > 0)
        throw new InputError(
          "The GM now has the app roll the players' dice, so yours were not used and nothing was done.",
        );

      // Without typed dice nothing stops half-way, so nobody can see a roll and then walk away from it.
      const attempt = { command: wording.command, id, overrule, ...(typedDice && { dice, ask }) };
      const outcome = await this.played(attempt);
      if (outcome.status !== "needs-gm") return outcome;
      const plea = overrule === undefined ? undefined : `Asks you to overrule: ${overrule}`;
      const kept = {
        id,
        alias: chosen,
        handler,
        plea,
        subjects: subjectsIn(wording.command, world),
        since: campaign.entries.length,
      };
      await shared.requests.ask({ ...wording, ...kept, status: "waiting" }).catch(inConfidence);
      return outcome;
    } catch (fault) {
      if (fault instanceof InputError) return { status: "invalid", message: fault.message, field: fault.field };
      throw fault;
    }
  }

  /** One at a time, so that a long sweep holds up nobody else. */
  private async sweep(name: "answers" | "dice", args: object, signal: AbortSignal): Promise<string> {
    const singles = name === "dice" ? singleExpressions(args) : singleQuestions(args);
    if (singles.length > MOST_ANSWERS) throw new InputError(`Ask for at most ${MOST_ANSWERS} answers at once.`);
    const answers: string[] = [];
    for (const single of singles)
      answers.push(
        (
          await this.charged(() => this.shared.read(this.campaign, { name, args: single, as: this.name }, signal))
        ).slice(1, -1),
      );
    return `[${answers.join()}]`;
  }

  private checkEffort(): void {
    if (this.effort.exhausted)
      throw new HTTPException(429, {
        message: "That is more than the GM's computer can work out at once. Wait a moment.",
      });
  }

  /** A player pays for the work, and not for the wait behind others. */
  private async charged(read: () => Promise<JobResult>): Promise<string> {
    this.checkEffort();
    const done = await read();
    this.effort.spend(done.took);
    return jsonOf(done);
  }

  private async played(submission: Submission): Promise<Outcome> {
    this.checkEffort();
    let started = performance.now();
    try {
      return await this.shared.open
        .submit(submission, this.name, (...what) => {
          started = performance.now();
          return preparedHere(...what);
        })
        .catch(inConfidence);
    } finally {
      this.effort.spend(performance.now() - started);
    }
  }
}
