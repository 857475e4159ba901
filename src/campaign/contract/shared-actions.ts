import type { RawInput } from "../state/records.ts";
import type { ActionRef } from "./commands.ts";

type Names = string | readonly string[];
type Amount = string | number;

interface OfAnimal {
  animal: Names;
}

interface OfEither {
  animal?: Names;
  handler?: string;
}

/** With `form: true`, a button may leave any input for its form. */
const named = <Input>(name: string): ActionRef<Input> => ({ name });

/** The actions that every ruleset has, for buttons, decisions and `play.run`. Their fields depend on the campaign's modules. */
export const SHARED = {
  addHandler: named<RawInput>("add-handler"),
  addAnimal: named<RawInput>("add-animal"),
  set: named<OfAnimal & RawInput>("set"),
  setHandler: named<{ handler: string } & RawInput>("set-handler"),
  rename: named<OfEither & { name: string }>("rename"),
  setLooks: named<OfAnimal & { looks?: string }>("set-looks"),
  setNote: named<OfEither & { text?: string }>("set-note"),
  setGmNote: named<OfEither & { text?: string }>("set-gm-note"),
  reveal: named<OfAnimal & { secret: string }>("reveal"),
  conceal: named<OfAnimal & { secret: string }>("conceal"),
  transfer: named<OfAnimal & { to: string }>("transfer"),
  move: named<OfEither & { place: string }>("move"),
  sell: named<OfAnimal & { price?: Amount }>("sell"),
  retire: named<OfAnimal>("retire"),
  recordDeath: named<OfAnimal & { note?: string }>("record-death"),
  hurt: named<OfEither & { points?: Amount }>("hurt"),
  heal: named<OfEither & { points?: Amount }>("heal"),
  addCondition: named<OfEither & { condition: string; lasts?: string }>("add-condition"),
  removeCondition: named<OfEither & { condition: string }>("remove-condition"),
  addItem: named<OfEither & { item: string; quantity?: number; weight?: Amount }>("add-item"),
  addItems: named<OfEither & { list: string }>("add-items"),
  changeItem: named<OfEither & { item: string; quantity?: number }>("change-item"),
  moveItem: named<OfEither & { item: string; quantity?: number; to: string }>("move-item"),
  moveGear: named<OfEither & { to: string }>("move-gear"),
  removeItem: named<OfEither & { item?: string; quantity?: number; everything?: boolean }>("remove-item"),
  shareGear: named<OfAnimal>("share-gear"),
  balanceLoads: named<{ animals?: Names }>("balance-loads"),
  pause: named<OfAnimal & { project?: string }>("pause"),
  resume: named<OfAnimal & { project?: string }>("resume"),
  abandon: named<OfAnimal & { project?: string }>("abandon"),
  dismiss: named<OfEither & { topic: string }>("dismiss"),
  rule: named<{ name: string; value: string }>("rule"),
  income: named<{ amount: Amount; what?: string }>("income"),
  setPayer: named<OfAnimal & { payer: string }>("set-payer"),
  buySupplies: named<{ supply: string; quantity: Amount; price?: Amount; purse?: string }>("buy-supplies"),
  whenEmpty: named<{ supply: string; whenEmpty: "buy" | "hunger" }>("when-empty"),
  startScene: named<{ animals?: Names }>("start-scene"),
  nextRound: named<object>("next-round"),
  joinScene: named<OfAnimal>("join-scene"),
  endScene: named<object>("end-scene"),
};
