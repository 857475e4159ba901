import {
  checkFormulaRoll,
  didYouMean,
  fold,
  InputError,
  listed,
  type Rules,
  type Supply,
  suppliesOf,
} from "../../kit.ts";
import { LISTS, type List, type Lists, MOST_ROWS, type Row } from "./state.ts";

// What makes a row, or a list of them, unfit to keep.

export function named<One extends { name: string }>(rows: readonly One[], name: string): One | undefined {
  return rows.find((row) => fold(row.name) === fold(name));
}

/** Throws an `InputError` at `input` if there is none. */
export function rowNamed<One extends { name: string }>(
  rows: readonly One[],
  name: string,
  lacks: string,
  input: string = "name",
): One {
  const row = named(rows, name);
  if (row) return row;
  const names = rows.map((one) => one.name);
  throw new InputError(`${lacks} called "${name}".${didYouMean(name, names)}`, input);
}

export const supplyNamed = (name: string, rules: Rules): Supply | undefined => named(suppliesOf(rules), name);

const CHECKS: { [Name in List]: (row: Row<Name>, rules: Rules) => void } = {
  figures: () => undefined,
  tracks({ value, of }) {
    if (value > of) throw new InputError(`A track of ${of} cannot stand at ${value}.`, "value");
  },
  rolls(roll) {
    if (roll.roll === undefined && roll.damage === undefined)
      throw new InputError("Give the dice to roll, such as d20 + 3, or the damage.", "roll");
    checkFormulaRoll(roll);
  },
  upkeep({ name, cost, amount }, rules) {
    if (amount !== undefined && cost !== undefined)
      throw new InputError("A supply costs its own price. Give a cost or an amount, not both.", "cost");
    if (amount === undefined && cost === undefined) throw new InputError("Give what it costs a day.", "cost");
    if (amount !== undefined && !supplyNamed(name, rules))
      throw new InputError(
        `The stores hold only ${listed(suppliesOf(rules).map((one) => one.name))}. For ${name}, give a cost a day.`,
        "amount",
      );
  },
};

/** An error points at the row's own cell. */
export function checkRow<Name extends List>(list: Name, row: Row<Name>, rules: Rules): void {
  CHECKS[list](row, rules);
}

/** An error points at the list, and names the row. */
export function checkLists(lists: Partial<Lists>, rules: Rules): void {
  for (const list of LISTS) {
    const rows: Row<List>[] = lists[list] ?? [];
    if (rows.length > MOST_ROWS) throw new InputError(`A list of ${list} holds at most ${MOST_ROWS}.`, list);
    for (const row of rows) {
      try {
        if (named(rows, row.name) !== row) throw new InputError("It is listed twice.");
        checkRow(list, row, rules);
      } catch (fault) {
        throw fault instanceof InputError ? new InputError(`${row.name}: ${fault.message}`, list) : fault;
      }
    }
  }
}

/** Each row takes its namesake's place, or else goes last. */
export function merged<One extends { name: string }>(rows: readonly One[], more: readonly One[]): One[] {
  const all = [...rows.map((row) => named(more, row.name) ?? row), ...more.filter(({ name }) => !named(rows, name))];
  return all.map((row) => ({ ...row }));
}

export function mergedLists(under: Partial<Lists> | undefined, over: Partial<Lists>): Lists {
  const both = (list: List): Row<List>[] => merged<Row<List>>(under?.[list] ?? [], over[list] ?? []);
  return Object.fromEntries(LISTS.map((list) => [list, both(list)])) as Lists;
}
