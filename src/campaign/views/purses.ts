import { approximately, exact, type Fraction } from "../../basics/exact.ts";
import type { WorldView } from "../play/world-view.ts";
import { balanceOf, isPurse, purseAccount } from "../state/books.ts";

export interface PurseView {
  /** Its handler. */
  name: string;
  amount: number;
  text: string;
}

/** The handlers' own purses. An empty one is left out. Like the party's, they are common knowledge. */
export function pursesOf(world: WorldView): PurseView[] {
  return world.handlers().flatMap(({ id, name }) => {
    const amount = balanceOf(world.draft, purseAccount(id));
    return amount.equals(0) ? [] : { name, amount: approximately(amount), text: world.money(amount) };
  });
}

/** What all the purses hold between them. */
export function allMoney({ draft }: WorldView): Fraction {
  return draft
    .all("accounts")
    .reduce((sum, [key, { balance }]) => (isPurse(key) ? sum.add(exact(balance)) : sum), exact(0));
}
