import { itemFields } from "../../animal/gear/adding.ts";
import { gearOf } from "../../animal/gear/items.ts";
import { HEADERS } from "../../animal/gear/list.ts";
import { unitNamed, weightField } from "../../animal/gear/units.ts";
import { InputError } from "../../basics/errors.ts";
import { fold, number } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import { readFields } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Column, Remark } from "../../campaign/contract/formats.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import { CampaignLookup } from "../../campaign/play/lookup.ts";
import { NO_NAMES } from "../../campaign/play/rule-book.ts";
import { copied } from "../../campaign/state/patch.ts";
import { type Id, isAnimal, type RawInput } from "../../campaign/state/records.ts";
import type { Plan } from "./plan.ts";

export const GEAR_FIELDS = {
  carrier: field.name("Carried by").optional(),
  item: itemFields.item,
  quantity: itemFields.quantity,
  weight: itemFields.weight,
  total: weightField("Total weight").optional(),
  inCart: itemFields.inCart,
};

/** "Name" would claim a sheet of animals. */
export const GEAR_HEADERS = {
  carrier: ["animal", "who", "on", "bearer", "mount", "pack animal", "handler", "character", "owner"],
  item: HEADERS.item.filter((header) => header !== "name" && header !== "description"),
  quantity: HEADERS.quantity,
  weight: [...HEADERS.weight, "weight lb", "weight lbs", "weight kg", "weight stone"],
  total: ["total wt", "weight total", "total lb", "total lbs"],
  inCart: ["cart"],
};

/** Rows of gear. A second import finds each thing already there. */
export class GearList {
  private readonly had = new Map<Id, Set<string>>();
  /** A sheet may name a carrier only on the first of its rows. */
  private carrier?: string;

  constructor(
    private readonly plan: Plan,
    private readonly columns: readonly Column[],
  ) {}

  /** A bare number is in the unit that its header names, if it names one. */
  private inUnit(slot: string, weight: number | string | undefined): number | string | undefined {
    const unit = this.columns
      .find((column) => column.slot === slot)
      ?.header.match(/\p{L}+/gu)
      ?.find(unitNamed);
    return typeof weight === "number" && unit ? `${weight} ${unit}` : weight;
  }

  private carrierFor(named: string | undefined): string {
    const all = [...this.plan.world.view.animals(), ...this.plan.world.view.handlers()];
    this.carrier = named ?? this.carrier ?? (all.length === 1 ? all[0]?.name : undefined);
    if (this.carrier) return this.carrier;
    throw new InputError(
      'It does not say who carries it. Add a column "Carried by", or paste the list on an animal\'s card.',
    );
  }

  offer(input: RawInput, where: string, guesses: Remark[]): void {
    const { plan } = this;
    // The carrier is taken first, so that a faulty row does not leave the rows under it to the one before.
    const who = new CampaignLookup(plan.world).subject(this.carrierFor(input.carrier as string | undefined));
    const { carrier: _, total, ...given } = readFields(GEAR_FIELDS, input, NO_NAMES);
    const [amount, unit = ""] = String(this.inUnit("total", total)).split(" ");
    const share = total === undefined ? undefined : `${(Number(amount) / given.quantity).toFixed(12)} ${unit}`.trim();
    const weight = this.inUnit("weight", given.weight) ?? share;
    if (!this.had.has(who.id))
      this.had.set(who.id, new Set(gearOf(who).map(({ name, quantity }) => `${quantity} ${fold(name)}`)));
    const standing = this.had.get(who.id)?.has(`${given.quantity} ${fold(given.item)}`) ? "present" : "new";
    const each =
      weight === undefined
        ? undefined
        : `${String(weight).replace(/[\d.]+/, (digits) => number(Number(digits), 4))} each`;
    const note = [`${number(given.quantity)} on ${who.name}`, each].filter(Boolean).join(" · ");
    const remarks = guesses.filter(
      ({ text }) =>
        !text.startsWith(GEAR_FIELDS.total.spec.label) && (weight === undefined || !text.startsWith("Weight")),
    );
    const command = doing(SHARED.addItem.name, { [isAnimal(who) ? "animal" : "handler"]: who.name, ...given, weight });
    const before = copied(who.gear);
    try {
      plan.offer({ name: given.item, kind: "item", standing, note, remarks }, command, where);
    } catch (fault) {
      // A load is refused only once it is on, and must not weigh against the rows after it.
      who.gear = before;
      throw fault;
    }
  }
}
