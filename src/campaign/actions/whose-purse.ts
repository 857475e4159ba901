import { fold } from "../../basics/words.ts";
import { Field } from "../contract/field.ts";
import type { World } from "../contract/world.ts";
import { type Phrase, say } from "../state/phrase.ts";
import { type Id, PARTY } from "../state/records.ts";

/** A handler or the party, read as an id or `PARTY`. */
export function purseField(label: string): Field<Id, string> {
  return new Field(
    { kind: "handler", label, required: true, options: [{ value: PARTY, label: "The party" }] },
    (raw, lookup) => (typeof raw === "string" && /^(the )?party$/.test(fold(raw)) ? PARTY : lookup.handler(raw).id),
    (id: Id) => (id === PARTY ? id : { id }),
  );
}

/** The input of every action that buys or sells. */
export const whosePurse = purseField("Whose purse").optional().help("Left empty, the party's.");

/** As the books have it, where the party's purse is nobody's. */
export const payerOf = (purse: Id | undefined): Id | undefined => (purse === PARTY ? undefined : purse);

/** As it is typed, for a form or for another action. */
export function purseName(purse: Id | undefined, world: Pick<World, "handler">): string {
  const payer = payerOf(purse);
  return payer ? world.handler(payer).name : PARTY;
}

/** ", from Mira's purse". The party's goes without saying. */
export function pursePhrase(way: "from" | "into", purse: Id | undefined): { phrase: Phrase } {
  const id = payerOf(purse);
  return { phrase: id ? say`, ${way} ${{ id }}'s purse` : [] };
}
