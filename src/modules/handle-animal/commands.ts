import { count, dropProject, field, type Paired, type Play, type Roller, say, workOf } from "../../kit.ts";
import { bonusLeft, knownBy, lacksScent, lessonIn, newIn, orderCheck, traineeOf } from "./rules.ts";
import { kit, type Pair, type State } from "./state.ts";
import { tricks } from "./tables.ts";
import { teaching } from "./tasks.ts";

export const OUTCOMES = ["obeys", "refuses"] as const;
export const wounded = field.flag("Count it as hurt, though it has lost no hit points");
const fields = { trick: tricks.field("Trick").optional(), wounded: wounded.advanced() };
type Order = Paired<State, typeof fields>;

export function isBeyond({ animal, handler }: Pair): string | false {
  const isStrange = animal.handleAnimal.wild && !traineeOf({ animal, handler }).companion;
  return handler.handleAnimal.untrained && isStrange && `With no ranks, ${handler.name} handles only domestic animals.`;
}

const order = (name: "command" | "push") => ({
  name,
  players: true,
  outcomes: OUTCOMES,
  roll: (_: unknown, it: Order, roller: Roller): string =>
    roller.check(orderCheck(name === "push", it.wounded || !!it.animal.damage, traineeOf(it))) ? "obeys" : "refuses",
  run(play: Play<State>, { animal, handler, trick }: Order, badge: string): void {
    const tone = badge === "obeys" ? "good" : "bad";
    play.tell(name, say`${animal} ${badge} ${handler}: ${trick?.name ?? "a push"}.`, { public: true, tone, badge });
  },
});

export const command = kit.pairAction({
  ...order("command"),
  label: "Command",
  summary: "A trick that it knows: DC 10. It is a move action, and free with one's own companion.",
  fields: { ...fields, trick: tricks.field("Trick") },
  offered: ({ handleAnimal }) => knownBy(handleAnimal).length > 0,
  guards: (_, { animal, handler, trick: { name } }) => [
    isBeyond({ animal, handler }),
    !knownBy(animal.handleAnimal).includes(name) && `${animal.name} does not know ${name}. It takes a push, at DC 25.`,
  ],
});

export const push = kit.pairAction({
  ...order("push"),
  label: "Push",
  summary: "A trick that it does not know, or a forced march: DC 25. It takes a full round; a companion, a move.",
  fields,
  guards: (world, input) => [isBeyond(input), lacksScent(input.animal.handleAnimal, [input.trick?.name ?? ""], world)],
});

export const bonusTrick = kit.action({
  name: "bonus-trick",
  label: "Pick a bonus trick",
  summary: "A companion knows it at once. It takes no slot, time or check.",
  fields: { animal: kit.animal(), trick: tricks.field("Trick") },
  players: true,
  offered: ({ handleAnimal }) => bonusLeft(handleAnimal) > 0,
  guards(world, { animal: { name, handleAnimal: own }, trick }) {
    const fresh = newIn(lessonIn(trick, own, world), own);
    const lack = `${name} has ${count(Math.max(0, bonusLeft(own)), "bonus trick")} left.`;
    const known = fresh.length === 0 && `${name} already knows ${trick.name}.`;
    return [known, fresh.length > bonusLeft(own) && lack, lacksScent(own, fresh, world)];
  },
  run(play, { animal, trick }) {
    const [own, work] = [animal.handleAnimal, workOf(animal, teaching, play)];
    own.freeTricks.push(...newIn(lessonIn(trick, own, play), own));
    if (work && !work.data.as && newIn(work.data, own).length === 0) dropProject(work);
    play.tell("learned", say`${animal} knows ${trick.name}, as a bonus trick.`, { public: true, tone: "good" });
  },
});
