import { itemFields } from "../../animal/gear/adding.ts";
import { cartOf, gearOf, listedAs } from "../../animal/gear/items.ts";
import { HEADERS } from "../../animal/gear/list.ts";
import type { Carrier } from "../../animal/gear/load.ts";
import { unitNamed, unitOf, weightField } from "../../animal/gear/units.ts";
import { InputError } from "../../basics/errors.ts";
import { fold, number } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import { readFields, type Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Column, Remapping, Remark } from "../../campaign/contract/formats.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import { CampaignLookup } from "../../campaign/play/lookup.ts";
import { suppliesOf } from "../../campaign/play/needs.ts";
import { NO_NAMES } from "../../campaign/play/rule-book.ts";
import { copied } from "../../campaign/state/patch.ts";
import { type Id, isAnimal, type RawInput } from "../../campaign/state/records.ts";
import type { ImportPlan } from "./plan.ts";

export const GEAR_FIELDS = {
  carrier: field.name("Carried by").optional(),
  item: itemFields.item,
  quantity: itemFields.quantity,
  weight: itemFields.weight,
  total: weightField("Total weight").optional(),
  tack: itemFields.kind,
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

const VEHICLE = /(?:cart|wagg?on|\bwain|\bsled(?:ge)?|sleigh|carriage|chariot|travois)(?: \(.*\))?$/i;

const isInCampaign = (name: string, { world }: ImportPlan): boolean =>
  world.draft.peek("names", fold(name)) !== undefined;

/** Under a header such as "Mule", it is the names that show a column to be the carriers'. */
export function withCarriers(
  chosen: Remapping | undefined,
  columns: readonly Column[],
  plan: ImportPlan,
): Remapping | undefined {
  if (columns.some(({ slot }) => slot === "carrier")) return undefined;
  const settled = Object.keys(chosen ?? {}).map(fold);
  const index = columns.findIndex(
    ({ slot, header, sample }, at) =>
      !slot && isInCampaign(sample, plan) && !settled.includes(fold(header)) && !settled.includes(`${at + 1}`),
  );
  return index < 0 ? undefined : { ...chosen, [index + 1]: "carrier" };
}

type Given = Values<typeof GEAR_FIELDS>;

/** Rows of gear. A second import finds each thing already there. */
export class GearList {
  private readonly had = new Map<Id, Set<string>>();
  /** A sheet may name a carrier only on the first of its rows. */
  private above?: string;

  constructor(
    private readonly plan: ImportPlan,
    private readonly columns: readonly Column[],
  ) {}

  /** A bare number is in the unit that its header names, or else the other weight's header. */
  private inUnit(slot: "weight" | "total", weight: unknown): unknown {
    const unitIn = (wanted: string): string | undefined =>
      this.columns
        .find((column) => column.slot === wanted)
        ?.header.match(/\p{L}+/gu)
        ?.map(unitNamed)
        .find(Boolean);
    const unit = unitIn(slot) ?? unitIn(slot === "total" ? "weight" : "total");
    return /^[\d./]+$/.test(String(weight)) && unit ? `${weight} ${unit}` : weight;
  }

  private weightOfOne({ weight, total, quantity }: Given): number | string | undefined {
    if (total === undefined) return weight;
    const [amount, unit = ""] = String(total).split(" ");
    return `${(Number(amount) / quantity).toFixed(12)} ${unit}`.trim();
  }

  /** The one animal that draws a cart of this name. */
  private drawerOf(name: string): Carrier | undefined {
    if (isInCampaign(name, this.plan)) return undefined;
    const drawers = this.plan.world.view.animals((one) => fold(cartOf(one)?.name ?? "") === fold(name));
    if (drawers.length > 1) throw new InputError(`Several animals draw a ${name}. Name the one that carries it.`);
    return drawers[0];
  }

  /** The row with its corrections and its carrier. Mending a misspelt carrier mends the rows under it too. */
  private corrected(key: string, read: RawInput): { input: RawInput; remarks: Remark[] } {
    const { view } = this.plan.world;
    const all = [...view.animals(), ...view.handlers()];
    // The carrier is taken first, so that a faulty row does not leave the rows under it to the one before.
    this.above = (read.carrier as string | undefined) ?? this.above ?? (all.length === 1 ? all[0]?.name : undefined);
    const { weight, total, ...rest } = read;
    // The header's unit is spelt out first, since a correction is typed in the campaign's.
    const weighed = weight ? { weight: this.inUnit("weight", weight) } : { total: this.inUnit("total", total) };
    const row = this.plan.correct(key, GEAR_FIELDS, { ...rest, ...weighed, carrier: this.above });
    const { carrier } = row.input;
    if (!carrier)
      throw new InputError(
        'It does not say who carries it. Add a column "Carried by", or paste the list on an animal\'s card.',
      );
    if (!this.above || !(isInCampaign(this.above, this.plan) || this.drawerOf(this.above)))
      this.above = String(carrier);
    return row;
  }

  /** Rules that list no tack do not know a cart by its name. */
  private isCart({ item, quantity, tack, inCart }: Given, who: Carrier): boolean {
    const canDraw = isAnimal(who) && !cartOf(who) && quantity === 1 && !tack && !inCart;
    return canDraw && VEHICLE.test(item) && !listedAs(item, this.plan.world);
  }

  private remarksOn({ item }: Given, isCart: boolean): Remark[] {
    const supply = suppliesOf(this.plan.world).find(({ name }) => fold(name) === fold(item));
    const texts = [
      isCart && "It is taken for a cart, which is drawn and not carried.",
      supply && `As gear, nobody eats it. To have it eaten, leave it out and stock the stores with ${supply.name}.`,
    ];
    return texts.flatMap((text) => (text ? { kind: "guessed", text } : []));
  }

  private isThere({ item, quantity }: Given, who: Carrier): boolean {
    if (!this.had.has(who.id))
      this.had.set(who.id, new Set(gearOf(who).map((one) => `${one.quantity} ${fold(one.name)}`)));
    return this.had.get(who.id)?.has(`${quantity} ${fold(item)}`) ?? false;
  }

  private noteOn({ quantity, inCart }: Given, who: Carrier, weight: number | string | undefined): string {
    const where = `${number(quantity)} ${inCart ? `in ${who.name}'s cart` : `on ${who.name}`}`;
    const [amount, unit = unitOf(this.plan.world)] = String(weight).split(" ");
    return weight === undefined ? where : `${where} · ${number(Number(amount), 4)} ${unit} each`;
  }

  offer(read: RawInput, where: string, guesses: Remark[]): void {
    const { plan } = this;
    const key = plan.keyFor("item", where);
    const { input, remarks: corrections } = this.corrected(key, read);
    const drawer = this.drawerOf(String(input.carrier));
    const who = new CampaignLookup(plan.world).subject(drawer?.name ?? String(input.carrier));
    // A total is needed only where the weight of one is not given.
    const total = input.weight === undefined ? input.total : undefined;
    const given = readFields(GEAR_FIELDS, { ...input, total, ...(drawer && { inCart: true }) }, NO_NAMES);
    const [weight, isCart] = [this.weightOfOne(given), this.isCart(given, who)];
    const moot = [GEAR_FIELDS.total, GEAR_FIELDS.tack, ...(weight === undefined ? [] : [GEAR_FIELDS.weight])];
    const remarks = [
      ...corrections,
      ...guesses.filter(({ text }) => !moot.some(({ spec }) => text.startsWith(spec.label))),
      ...this.remarksOn(given, isCart),
    ];
    const { item, quantity, inCart, tack } = given;
    const thing = { item, quantity, weight, kind: isCart ? "cart" : tack, inCart };
    const command = doing(SHARED.addItem.name, { [isAnimal(who) ? "animal" : "handler"]: who.name, ...thing });
    const row = { key, name: item, kind: "item", canShow: true, note: this.noteOn(given, who, weight), remarks };
    const before = copied(who.gear);
    try {
      plan.offer({ ...row, standing: this.isThere(given, who) ? "present" : "new" }, command, where);
    } catch (fault) {
      // A load is refused only once it is on, and must not weigh against the rows after it.
      who.gear = before;
      throw fault;
    }
  }
}
