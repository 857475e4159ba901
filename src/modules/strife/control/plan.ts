import {
  type Answer,
  capitalised,
  count,
  doing,
  field,
  fold,
  InputError,
  listed,
  NO_NAMES,
  type OddsAnswer,
  oddsAnswer,
  percent,
  Refusal,
  type Rules,
  readFields,
  textsOf,
  type Values,
  type World,
} from "../../../kit.ts";
import { handlerFields, methodsField, rankField, threatField } from "../fields.ts";
import { METHODS, type Method } from "../rules/methods.ts";
import { requirementOf, rollOffText, supposedRollOff } from "../rules/roll-offs.ts";
import { bestSplit } from "../rules/split.ts";
import { methodsAllowed, modifiersOf, ranksRuling } from "../rules/trainers.ts";
import { type Animal, type Handler, kit, type Strife } from "../state.ts";
import { bonusFields, given, statsField, supposedHandler } from "../supposing.ts";
import { chanceToHold, controlledBy, declaredMethod, type Group, grouped, holdingOf, type Member } from "./groups.ts";
import { againstDeclaring, belowThreshold, takeControl } from "./holding.ts";

const fields = {
  stats: statsField,
  animals: field
    .rows("Animals", { threat: threatField, methods: methodsField })
    .optional()
    .supposed()
    .help("Each one's Threat and methods, such as 2:force+will,1:will."),
  rank: rankField.optional().supposed().help("Left empty, 1, or the handler's own."),
  advantage: bonusFields.advantage.advanced(),
  handler: kit.handler().optional().help("Their stats and their animals. Any that you type replace theirs."),
  pack: kit
    .animals("Animals to place")
    .optional()
    .help("Even if they have a method already. Left empty, the handler's trained animals that have none."),
};

type Input = Values<typeof fields>;

/** Stands in where no handler is named. */
const NOVICE: Handler = {
  id: "",
  name: "Handler",
  conditions: [],
  revealed: {},
  strife: { ...readFields(handlerFields, {}, NO_NAMES), advantages: [] },
};

/** An animal with the methods that are open to it. `animal` is the campaign's own, where it is one. */
type Placed = Member & { open: readonly Method[]; animal?: Animal };

function typedPack({ animals }: Input, usable: readonly Method[]): Placed[] {
  return given(animals, "animals").map(({ threat, methods }, index) => {
    const name = `Animal ${index + 1} (Threat ${threat})`;
    const open = METHODS.filter((one) => usable.includes(one) && methods.includes(one));
    return { id: name, name, kind: "", strife: { threat }, open };
  });
}

function campaignPack(handler: Handler, { pack }: Input, world: World<Strife>): Placed[] {
  const unplaced = ({ owner, strife }: Animal): boolean =>
    owner === handler.id && strife.sets.length > 0 && !strife.control;
  const free = new Map((pack ?? world.animals(unplaced)).map((animal) => [animal.id, animal]));
  const settled = controlledBy(handler, world).filter(({ id }) => !free.has(id));
  return [...settled, ...free.values()].map((animal) => {
    const { id, name, kind, hidden, strife } = animal;
    const isOpen = (one: Method): boolean =>
      free.has(id) ? strife.methods.includes(one) : declaredMethod(animal) === one;
    return { id, name, kind, hidden, strife, open: METHODS.filter(isOpen), animal };
  });
}

/** Undefined if the handler's rank allows no split. */
function bestGroups(handler: Handler, pack: Placed[], rules: Rules<Strife>): Group<Placed>[] | undefined {
  const stranded = pack.filter(({ open }) => open.length === 0);
  if (stranded.length > 0)
    throw new Refusal(stranded.map(({ name }) => `${name} answers to no method for which a stat is given.`));
  const methods = METHODS.filter((method) => pack.some(({ open }) => open.includes(method)));
  const most = methodsAllowed(handler.strife.rank, rules);
  const kinds = ["", ...handler.strife.advantages.flatMap(({ kind }) => (kind ? fold(kind) : []))];
  const chance = (method: Method, requirement: number, favoured: number): number => {
    const animals = [{ kind: kinds[favoured] as string }];
    const occasion = { method, task: "control", animals, methodsInUse: most } as const;
    return chanceToHold(supposedRollOff(modifiersOf(handler.strife, occasion, rules), "Requirement", requirement));
  };
  const candidates = pack.map(({ strife, open, kind }) => ({
    load: requirementOf([strife.threat]),
    methods: open,
    favoured: Math.max(0, kinds.indexOf(fold(kind))),
  }));
  const spread = most > 1 && bestSplit(candidates, methods, most, chance);
  // One method alone may earn a bonus that several do not, so those splits are weighed apart.
  const alone = methods.filter((method) => pack.every(({ open }) => open.includes(method)));
  const splits = alone.map((method) => grouped(handler, pack, () => method, rules));
  const methodOf = spread && new Map(pack.map((one, index) => [one, spread[index]]));
  if (methodOf) splits.push(grouped(handler, pack, (one) => methodOf.get(one), rules));
  const weighed = splits.map((groups) => ({ groups, held: chanceToHold(...groups) }));
  return weighed.sort((a, b) => b.held - a.held)[0]?.groups;
}

/** All the declarations that bring the split about, or the reasons why one of them cannot be made. */
function adoptionOf(groups: Group<Placed>[], rules: Rules<Strife>): Pick<Answer, "adopt" | "notAdoptable"> {
  const holds = groups.flatMap(({ handler, method, members }) =>
    members.flatMap(({ animal }) => {
      const stays = animal?.strife.control?.handler === handler.id && declaredMethod(animal) === method;
      return animal && !stays ? { animal, handler, method } : [];
    }),
  );
  if (holds.length === 0) return {};
  const reasons = textsOf([...holds.flatMap(againstDeclaring), belowThreshold(groups, rules)]);
  const adopt = holds.map((hold) =>
    doing(takeControl, { ...hold, animal: hold.animal.name, handler: hold.handler.name }),
  );
  return reasons.length > 0 ? { notAdoptable: reasons.join(" ") } : { adopt };
}

export const controlPlan = kit.question({
  label: "Split a pack among methods",
  summary: "The method for each animal that makes losing control of any of them least likely.",
  fields,
  example: {
    stats: "force=11,affection=13",
    animals: "2:force+affection,1:affection,1:affection,1:affection",
    rank: 2,
  },
  answer(input, { rules, world, solver }): OddsAnswer<"held" | "lost"> {
    const real = input.handler ?? (input.pack?.[0] && world?.handlerFor(input.pack[0]));
    const handler = supposedHandler(real ?? NOVICE, input);
    const usable = real ? METHODS : given(input.stats, "stats").map(({ method }) => method);
    const pack = real && world && !input.animals ? campaignPack(handler, input, world) : typedPack(input, usable);
    if (pack.length === 0) throw new InputError("There are no trained animals to split.", "animals");
    const groups = bestGroups(handler, pack, rules);
    const { rank } = handler.strife;
    const allowed = `Animal Trainer rank ${rank} allows ${count(methodsAllowed(rank, rules), "method")} at a time`;
    if (!groups) throw new Refusal([`${allowed}, and these animals need more. A higher rank would allow it.`]);

    const { adopt, notAdoptable } = adoptionOf(groups, rules);
    const solution = holdingOf(groups, solver);
    const shares = groups.map(({ method, members }) => `${count(members.length, "animal")} by ${capitalised(method)}`);
    const but = notAdoptable ? ` It cannot be adopted: ${notAdoptable}` : "";
    const summary = `Hold ${listed(shares)}: ${groups.length > 1 ? "every group" : "control"} then holds ${percent(solution.outcomes.held)} of the time.${but}`;
    const working = groups.map((group) => `${capitalised(group.method)}: ${rollOffText(group)}`);
    const rows = groups.map((group) => [
      capitalised(group.method),
      group.members.map(({ name }) => name).join(", "),
      group.requirement,
      percent(chanceToHold(group)),
    ]);
    return {
      ...oddsAnswer(solution, summary, [...working, `${allowed}.`, ...ranksRuling(rules)]),
      tables: [{ title: "The split", columns: ["Method", "Animals", "Requirement", "Holds"], rows }],
      adopt,
      notAdoptable,
    };
  },
});
