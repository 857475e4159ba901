import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { strife } from "../support/rulesets.ts";

export const WIN = "12,1";
export const LOSS = "1,12";
/** For Strength 11 against Resolve 8. */
export const TIE = "4,7";

export const dice = (...pairs: string[]) => ({ dice: pairs.join(",") });

/** Bran (Strength 11, Charm 13, rank 1) and a wild warg, Fang (Threat 2, Resolve 8, Force). */
export class Keep extends Game {
  constructor(fang: Record<string, unknown> = {}, bran: Record<string, unknown> = {}) {
    super(strife);
    this.do("add-handler", { name: "Bran", strength: 11, charm: 13, ...bran });
    this.do("add-animal", { name: "Fang", species: "warg", ...fang });
  }

  withDogs(count = 4) {
    this.do("add-animal", { name: "Dog", species: "hunting dog", count, owner: "Bran", control: "affection" });
    return this;
  }

  rule(name: string, value: string) {
    this.do("rule", { name, value });
    return this;
  }

  /** Starts `tame`, `break` or `train` for Fang. */
  begin(action: string, input: Record<string, unknown> = {}) {
    return this.do(action, { animal: "Fang", method: "force", ...input });
  }

  /** The reasons for which the rules refuse it, or "" if they allow it. Changes nothing. */
  refusal(action: string, input: Record<string, unknown> = {}) {
    const outcome = this.attempt(doing(action, { animal: "Fang", method: "force", ...input }), { preview: true });
    if (outcome.status === "invalid") throw new Error(outcome.message);
    return outcome.status === "refused" ? outcome.reasons.join(" ") : "";
  }

  status(name = "Fang") {
    return this.sheet(name).status;
  }

  /** All the text of a sheet. */
  page(name = "Fang", as?: string) {
    return JSON.stringify(this.sheet(name, as));
  }

  table(as?: string) {
    return JSON.stringify(this.query("scene", {}, as));
  }
}
