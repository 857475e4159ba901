import * as core from "../../kit.ts";
import { block, button } from "../../kit.ts";
import { bonusTrick, command, push } from "./commands.ts";
import { knownBy, lessonIn, slotsAt, unteachable } from "./rules.ts";
import type { State } from "./state.ts";
import { tricks } from "./tables.ts";
import { checkFor, daysDone, rear, rearing, teaching, train } from "./tasks.ts";

export function sheet(animal: core.Animal<State>, world: core.World<State>): core.Card[] {
  const int = world.ifKnown(animal, (known, seen) => core.figureNamed(known, "Int", seen));
  const own = { ...animal.handleAnimal, int: int?.value };
  const [its, form] = [{ animal: animal.name }, core.asksHandler(animal, world)];
  const learning = core.workOf(animal, teaching, world)?.data.tricks;
  const nodes = world.entries(tricks).map((trick): core.TreeNode => {
    const { name: label, effect: note } = trick;
    if (knownBy(own).includes(label)) return { label, note, state: "known" };
    if (learning?.includes(label)) return { label, note, state: "learning" };
    const [why] = core.textsOf(unteachable(own, lessonIn(trick, own, world), world));
    const teach = button(`Teach ${label}`, train, { ...its, trick: label }, { form: form || !int });
    return { label, note: why ?? note, state: why ? "locked" : "open", button: why || learning ? undefined : teach };
  });
  const offered = [train, bonusTrick, rear].filter((action) => action.offered?.(animal, world));
  const slots = int ? [{ label: "Slots", filled: own.tricks.length, of: slotsAt(int.value), public: int.public }] : [];
  const blocks: core.Block[] = [
    block.tracks(slots),
    block.tree(nodes),
    block.buttons(offered.map(({ label, name }) => button(label, { name }, its, { form: true }))),
  ];
  const orders = knownBy(own).map((trick) => button(trick, command, { ...its, trick }, { form }));
  orders.push(button("Push", push, its, { form: true }));
  const works = [teaching, rearing].flatMap((kind) => core.workOf(animal, kind, world) ?? []);
  const underWay = works.map((work) => {
    const days = { label: "Days", filled: Math.floor(daysDone(work, world)), of: work.data.days };
    const odds = work.data.passed ? "The check is passed" : `At half time: ${core.checkOdds(checkFor(work))}`;
    return core.projectCard(work, world, [block.tracks([days]), core.chipsOf(checkFor(work), odds)]);
  });
  return [
    { title: "Commands", order: -20, public: true, blocks: [block.buttons(orders)] },
    ...underWay,
    { title: "Tricks", subtitle: own.purpose, public: true, blocks },
  ];
}
