import { block, type Card, capitalised, count, type Stat } from "../../../kit.ts";
import { SPECIALIZATIONS } from "../rules/pools.ts";
import type { Trainer } from "../state.ts";

function ratingsOf({ shadowrun: skills }: Trainer): Stat[] {
  return [
    { label: "Veterinary Sciences", value: skills.skill },
    ...skills.concentrations.map((one) => ({
      label: capitalised(one.species),
      value: one.rating,
      note: "Concentration",
    })),
    ...SPECIALIZATIONS.map((work) => ({ label: capitalised(work), value: skills[work] ?? 0, note: "Specialization" })),
  ].filter(({ value }) => value > 0);
}

export function handlerLine(handler: Trainer): string {
  const ratings = ratingsOf(handler).map(({ label, value }) => `${label} ${value}`);
  return ratings.join(" · ") || "Untrained";
}

export function handlerSheet(handler: Trainer): Card[] {
  const { skill, attribute } = handler.shadowrun;
  const items = ratingsOf(handler);
  if (skill === 0) items.push({ label: "Untrained", value: count(attribute, "die", "dice"), note: "+4 to the target" });
  return [{ title: "Skills", public: true, blocks: [block.stats(items)] }];
}
