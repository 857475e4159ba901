import { NOBODY } from "../../animal/adding.ts";
import { InputError } from "../../basics/errors.ts";
import { fold, kebab } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { Fields } from "../../campaign/contract/field.ts";
import type { Remark } from "../../campaign/contract/formats.ts";
import { type Animal, PARTY, type RawInput } from "../../campaign/state/records.ts";
import { type SpreadsheetRow, squeezed } from "../spreadsheet.ts";
import type { ImportPlan } from "./plan.ts";

/** The input that says what kind of animal it is. */
export function kindKey(fields: Fields): string {
  return Object.keys(fields).find((key) => key !== "place" && fields[key]?.spec.kind === "entry") ?? "kind";
}

/** What a sheet writes for an animal that has none. */
const NO_OWNER = /^(?:none|no[ -]?one|no owner|unowned|unknown|\?+)$/i;

const wordOf = (owner: string): string => fold(owner).replace(/^the /, "");

/** A new owner whose animals are all left out is left out too. One whose animals were all at fault has no row. */
export function dropIdleOwners({ rows, commands }: ImportPlan): void {
  const named = new Set(rows.map(({ needs }) => needs));
  const needed = new Set(rows.map(({ needs, standing }) => standing !== "left-out" && needs));
  for (const row of rows.filter(({ kind, key }) => kind === "handler" && !needed.has(key))) {
    if (named.has(row.key)) row.standing = "left-out";
    else rows.splice(rows.indexOf(row), 1);
    const index = commands.findIndex(
      (one) => one.type === "do" && one.action === "add-handler" && one.input?.name === row.name,
    );
    if (index >= 0) commands.splice(index, 1);
  }
}

/** A spreadsheet's animals and their owners. Names are settled by the file alone, so that a second import finds each there. */
export class RosterRows {
  private readonly seen = new Map<string, number>();
  /** By squeezed name, so that "Mira." is not a second handler. `key` is the row of one who is new. */
  private readonly owners = new Map<string, { name: string; key?: string }>();
  private readonly people: Set<string>;
  private readonly kindField: string;
  private ticks?: RawInput;

  constructor(
    private readonly plan: ImportPlan,
    private readonly fields: Fields,
    rows: readonly SpreadsheetRow[],
  ) {
    this.kindField = kindKey(fields);
    const handlers = plan.world.view.handlers().map(({ name }) => name);
    for (const name of handlers) this.owners.set(squeezed(name) || name, { name });
    // An earlier file of the same import may have named them.
    for (const row of plan.rows) if (row.kind === "handler") this.owners.set(squeezed(row.name) || row.name, row);
    this.people = new Set([...handlers, ...rows.map(({ values }) => values.owner ?? "")].map(fold));
  }

  offer(read: RawInput, where: string, guesses: Remark[]): void {
    const { plan, fields, kindField } = this;
    const key = plan.keyFor("animal", where);
    const { input, remarks } = plan.correct(key, fields, read);
    const values = { ...input };
    const kind = this.settleKind(input);
    const stem = String(input.name ?? kind);
    if (!stem) throw new InputError(`It has no name and no ${kebab(kindField)}.`);

    const name = this.nameFor(stem, kind);
    const several = Number(input.count ?? 1) > 1;
    const present = this.animalNamed(several ? `${name} 1` : name);
    if (present && kind && ![kind, input.kind].some((one) => squeezed(present.kind) === squeezed(String(one))))
      remarks.push({
        kind: "doubt",
        text: `The campaign's ${present.name} is of another kind (${present.kind}). Rename this one to have both.`,
      });

    if (NO_OWNER.test(String(input.owner)) && !this.owners.has(squeezed(String(input.owner)))) delete input.owner;
    const owner = input.owner === undefined || present ? undefined : this.ownerFor(String(input.owner), where);
    if (owner) input.owner = owner.name;
    const isOwned = input.owner !== undefined && wordOf(String(input.owner)) !== NOBODY;
    const note = [several && `${input.count} of them`, kind, isOwned && `owned by ${input.owner}`]
      .filter(Boolean)
      .join(" · ");
    const standing = present ? "present" : name === stem ? "new" : "beside";
    const row = {
      key,
      name,
      kind: "animal",
      canShow: true,
      note,
      needs: owner?.key,
      remarks: [...remarks, ...(present ? [] : guesses)],
    };
    const ticks = isOwned ? this.ticksOfAnOwner() : {};
    plan.offer({ ...row, standing }, doing("add-animal", { ...ticks, ...input, name }), where);
    plan.inputs.set(key, { fields, values: { ...ticks, ...values } });
  }

  /** A "Kind" or a "Type" that the ruleset's table knows brings that entry's figures. */
  private settleKind(input: RawInput): string {
    const { plan, kindField } = this;
    const id = this.fields[kindField]?.spec.catalog;
    const table = id ? plan.world.catalog(id) : undefined;
    const isListed = (name: unknown): boolean => !!table && !!plan.world.entry(table, String(name ?? ""));
    if (input[kindField] === undefined && input.kind === undefined && isListed(input.type)) {
      input[kindField] = input.type;
      delete input.type;
    }
    const kind = String(input[kindField] ?? input.kind ?? "");
    if (isListed(kind)) input[kindField] = kind;
    // A table that holds only what the GM has made is no list of the kinds that there are.
    else if (kind && table?.builtIn.size === 0) {
      input.kind ??= kind;
      delete input[kindField];
    }
    return kind;
  }

  /** Animals and handlers cannot share a name. */
  private nameFor(stem: string, kind: string): string {
    const free = this.people.has(fold(stem))
      ? `${stem} (${kind && fold(kind) !== fold(stem) ? kind : "animal"})`
      : stem;
    const nth = (this.seen.get(fold(free)) ?? 0) + 1;
    this.seen.set(fold(free), nth);
    return nth === 1 ? free : `${free} (${nth})`;
  }

  private animalNamed(name: string): Animal | undefined {
    const { draft } = this.plan.world;
    return draft.peek("animals", draft.peek("names", fold(name)) ?? "");
  }

  /** One who is not yet a handler gets a row, once. */
  private ownerFor(written: string, where: string): { name: string; key?: string } {
    if ([PARTY, NOBODY].includes(wordOf(written))) return { name: written };
    const known = this.owners.get(squeezed(written) || written);
    if (known?.key || (known && !this.plan.world.isTaken(written))) return known;
    if (known) return { name: written };
    const owner = this.plan.offer(
      { name: written, kind: "handler", standing: "new" },
      doing("add-handler", { name: written }),
      where,
    );
    this.owners.set(squeezed(written) || written, owner);
    return owner;
  }

  /** What the form ticks by itself once an owner is named: that it is a pet, say. */
  private ticksOfAnOwner(): RawInput {
    if (this.ticks) return this.ticks;
    const { world } = this.plan;
    const { values = {} } = world.ruleset.actions["add-animal"]?.form?.(world, { owner: PARTY }) ?? {};
    this.ticks = Object.fromEntries(Object.entries(values).filter(([, value]) => value === true));
    return this.ticks;
  }
}
