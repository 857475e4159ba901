import { InputError, Refusal } from "../../basics/errors.ts";
import { capitalised, count, listed, percent } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { type OddsAnswer, oddsAnswer } from "../../campaign/contract/question.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import type { Modifier } from "../../dice/roller.ts";
import { threatField } from "./codex.ts";
import { chanceToHold, controlledBy, holding } from "./groups.ts";
import { advantageField, rankField } from "./handlers.ts";
import { METHODS, type Method, methodField, methodsField, statName } from "./methods.ts";
import { advantageOf, given, statField, typedRollOff } from "./questions.ts";
import { methodsAllowed, rankBonus, ranksRuling } from "./ranks.ts";
import { type RollOff, requirementOf, rollOffText } from "./roll-offs.ts";
import { type Beast, kit, type Strife } from "./shape.ts";
import { bestSplit } from "./split.ts";
import { statAndAdvantages } from "./terms.ts";

export const statsField = field
  .rows("Stats", { method: methodField, stat: statField })
  .help("The handler's stat for each method that they can use, such as force=11,will=9.");

const fields = {
  stats: statsField.optional(),
  animals: field
    .rows("Animals", { threat: threatField, methods: methodsField })
    .optional()
    .help("Each one's Threat and methods, such as 2:force+will,1:will."),
  rank: rankField.optional().help("Left empty, 1, or the handler's own."),
  advantage: advantageField.or(0).advanced(),
  handler: kit.handler().optional().help("Their stats and their animals, in place of typed ones."),
  pack: kit
    .animals("Animals to place")
    .optional()
    .help("Even if they have a method already. Left empty, the handler's trained animals that have none."),
};

interface Member {
  name: string;
  threat: number;
  methods: readonly Method[];
  /** One of the campaign's, for which a method is still to be declared. */
  undeclared?: boolean;
}

interface Pack {
  members: Member[];
  rank: number;
  stats: Map<Method, Modifier[]>;
  handler?: string;
}

function typedPack({ stats, animals, rank = 1 }: Values<typeof fields>): Pack {
  return {
    stats: new Map(
      given(stats, "stats").map(({ method, stat }) => [method, [{ label: statName(method), value: stat }]]),
    ),
    members: given(animals, "animals").map((animal, index) => ({
      ...animal,
      name: `Animal ${index + 1} (Threat ${animal.threat})`,
    })),
    rank,
  };
}

function campaignPack(input: Values<typeof fields>, world: World<Strife>): Pack {
  const handler = input.handler ?? world.handlerFor(given(input.pack?.[0], "handler"));
  const free =
    input.pack ?? world.animals(({ owner, data }) => owner === handler.id && data.sets.length > 0 && !data.control);
  const ids = new Set(free.map(({ id }) => id));
  const settled = controlledBy(handler, world).filter(({ id }) => !ids.has(id));
  const member = ({ name, data }: Beast, methods: readonly Method[]): Member => ({
    name,
    threat: data.threat,
    methods,
    undeclared: data.control === undefined && data.sets.length > 0,
  });
  const everyone = [...settled, ...free];
  return {
    stats: new Map(METHODS.map((method) => [method, statAndAdvantages(handler, method, "control", everyone)])),
    members: [
      ...settled.map((animal) => member(animal, animal.data.control ? [animal.data.control.method] : [])),
      ...free.map((animal) => member(animal, animal.data.methods)),
    ],
    rank: input.rank ?? handler.data.rank,
    handler: handler.name,
  };
}

interface Planned extends RollOff {
  method: Method;
  members: Member[];
}

/** The best groups at this rank, or undefined if no split is allowed. */
function bestGroups(pack: Pack, rank: number, advantage: number, rules: Rules<Strife>): Planned[] | undefined {
  const methods = METHODS.filter((method) => pack.stats.has(method));
  const candidates = pack.members.map(({ threat, methods: own }) => ({
    load: requirementOf([threat]),
    methods: methods.filter((method) => own.includes(method)),
  }));
  const stranded = pack.members.filter((_, index) => candidates[index]?.methods.length === 0);
  if (stranded.length > 0)
    throw new Refusal(stranded.map(({ name }) => `${name} answers to no method for which a stat is given.`));

  const rollOff = (method: Method, value: number, inUse: number): RollOff =>
    typedRollOff([...(pack.stats.get(method) ?? []), ...advantageOf(advantage), ...rankBonus(rank, rules, inUse)], {
      label: "Requirement",
      value,
    });
  const groupsFor = (split: readonly Method[]): Planned[] => {
    const inUse = methods.filter((method) => split.includes(method));
    return inUse.map((method) => {
      const members = pack.members.filter((_, index) => split[index] === method);
      return { ...rollOff(method, requirementOf(members.map(({ threat }) => threat)), inUse.length), method, members };
    });
  };
  // One method alone may earn a bonus that several do not, so those splits are weighed apart.
  const splits = methods
    .filter((method) => candidates.every((candidate) => candidate.methods.includes(method)))
    .map((method) => candidates.map(() => method));
  const most = methodsAllowed(rank, rules);
  const spread =
    most > 1 && bestSplit(candidates, methods, most, (method, load) => chanceToHold(rollOff(method, load, most)));
  const weighed = [...splits, ...(spread ? [spread] : [])].map(groupsFor).map((groups) => ({
    groups,
    held: holding(groups).outcomes.held,
  }));
  return weighed.sort((a, b) => b.held - a.held)[0]?.groups;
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
  public: ["methods"],
  answer(input, { rules, world, solver }): OddsAnswer<"held" | "lost"> {
    const pack = world && (input.handler || input.pack) ? campaignPack(input, world) : typedPack(input);
    if (pack.members.length === 0) throw new InputError("There are no trained animals to split.", "animals");
    const groups = bestGroups(pack, pack.rank, input.advantage, rules);
    const allowed = count(methodsAllowed(pack.rank, rules), "method");
    if (!groups)
      throw new Refusal([
        `Animal Trainer rank ${pack.rank} allows ${allowed} at a time, and these animals need more. A higher rank would allow it.`,
      ]);

    const solution = holding(groups, solver);
    const shares = groups.map(({ method, members }) => `${count(members.length, "animal")} by ${capitalised(method)}`);
    const summary = `Hold ${listed(shares)}: ${groups.length > 1 ? "every group" : "control"} then holds ${percent(solution.outcomes.held)} of the time.`;
    const working = [
      ...groups.map((group) => `${capitalised(group.method)}: ${rollOffText(group)}`),
      `Animal Trainer rank ${pack.rank} allows ${allowed} at a time.`,
      ...ranksRuling(rules),
    ];
    const rows = groups.map((group) => [
      capitalised(group.method),
      group.members.map(({ name }) => name).join(", "),
      requirementOf(group.members.map(({ threat }) => threat)),
      percent(chanceToHold(group)),
    ]);
    const adopt = groups.flatMap(({ method, members }) =>
      members.flatMap(({ name, undeclared }) =>
        undeclared ? doing("take-control", { animal: name, handler: pack.handler, method }) : [],
      ),
    );
    return {
      ...oddsAnswer(solution, summary, working),
      tables: [{ title: "The split", columns: ["Method", "Animals", "Requirement", "Holds"], rows }],
      adopt: adopt.length > 0 ? adopt : undefined,
    };
  },
});
