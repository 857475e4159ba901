import { type Amount, exact, type Fraction, stored } from "../../basics/exact.ts";
import type { Account, Charge, Id } from "./records.ts";
import type { State } from "./state.ts";

// The purses and the stores are accounts. Each is the sum of its postings and of the upkeep that midnights have charged.

export const PURSE = "purse";

/** A handler's, or with none the party's. */
export const purseAccount = (payer?: Id): string => (payer ? `${PURSE}/${payer}` : PURSE);

export const isPurse = (account: string): boolean => account.startsWith(PURSE);

export const storeAccount = (supply: string): string => `stores/${supply}`;

type Ledgers = Pick<State, "accounts" | "upkeep">;

/** A state or a draft of one. */
export interface Books {
  peek(collection: "accounts", key: string): Account | undefined;
  peek(collection: "upkeep", key: string): Charge[] | undefined;
  put(collection: "accounts", key: string, record: Account): void;
  put(collection: "upkeep", key: string, record: Charge[] | undefined): void;
  all(collection: "accounts"): Iterable<[string, Account]>;
}

/** Writes straight into the state. */
export function booksOf(state: Ledgers): Books {
  return {
    peek: (collection: keyof Ledgers, key: string) => state[collection].get(key) as never,
    put(collection: keyof Ledgers, key: string, record: unknown): void {
      if (record === undefined) state[collection].delete(key);
      else state[collection].set(key, record as never);
    },
    all: () => state.accounts,
  };
}

const EMPTY: Account = { balance: "0", perDay: "0" };

export function balanceOf(books: Pick<Books, "peek">, account: string): Fraction {
  return exact((books.peek("accounts", account) ?? EMPTY).balance);
}

/** Opening a campaign adds to each account over and over, and reading each new total back from its text would be half the work. */
const lastSums = new Map<string, { text: string; sum: Fraction }>();

function add(books: Books, key: string, part: keyof Account, amount: Amount, times: number): void {
  if (amount === "0" || times === 0) return;
  const account = books.peek("accounts", key) ?? EMPTY;
  const last = lastSums.get(key);
  const sum = (last?.text === account[part] ? last.sum : exact(account[part])).add(
    times === 1 ? exact(amount) : exact(amount).mul(times),
  );
  const text = stored(sum);
  lastSums.set(key, { text, sum });
  books.put("accounts", key, { ...account, [part]: text });
}

function enter(
  books: Books,
  { coins, payer, supply, quantity, via }: Charge,
  part: keyof Account,
  times: number,
): void {
  add(books, purseAccount(payer), part, coins, times);
  if (via === "stores" && supply && quantity) add(books, storeAccount(supply), part, quantity, times);
}

export function post(books: Books, charge: Charge): void {
  enter(books, charge, "balance", 1);
}

/** From now on, each midnight charges this for each of these animals. */
export function setUpkeep(books: Books, animals: readonly Id[], charges: Charge[]): void {
  // A herd shares one list, so it is taken off once for all of them.
  const former = new Map<Charge[], number>();
  for (const id of animals) {
    const had = books.peek("upkeep", id);
    if (had) former.set(had, (former.get(had) ?? 0) + 1);
    books.put("upkeep", id, charges.length > 0 ? charges : undefined);
  }
  for (const [had, times] of former) for (const charge of had) enter(books, charge, "perDay", -times);
  for (const charge of charges) enter(books, charge, "perDay", animals.length);
}

export function chargeDays(books: Books, days: number): void {
  if (days > 0) for (const [key, { perDay }] of books.all("accounts")) add(books, key, "balance", perDay, days);
}
