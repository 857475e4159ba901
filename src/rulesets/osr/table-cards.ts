import { capitalised, count, number, percent } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import { type Block, type Button, button, type Card } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { exactSolver } from "../../odds/exact.ts";
import { spreadOf } from "../../odds/spread.ts";
import { roundCard } from "./body-cards.ts";
import { isOver, type Lane, lanesOf, stillRunning } from "./chase.ts";
import { stone } from "./load.ts";
import { EXPOSED_AC, gaitName } from "./movement.ts";
import { legsIn } from "./party.ts";
import { STATES_AT_A_GLANCE, solveChase } from "./pursuit.ts";
import type { Chase, Osr } from "./shape.ts";

const MOST_CARDS = 12;

function laneNote({ runner, gait, legs, stride }: Lane): string {
  const state = runner.fate ?? (stride.down ? "dropped" : gaitName(gait, legs.flies));
  return [
    capitalised(state),
    stride.left < 0 && !runner.fate && `${count(-stride.left, "action")} owed`,
    stride.fatigue > 0 && `${stone(stride.fatigue)} of fatigue`,
    stride.exposed && `AC ${EXPOSED_AC}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The foremost pursuer against the hindmost quarry, from where they now are. */
function outlookCard(chase: Chase, lanes: Lane[]): Card[] {
  const [pursuer, quarry] = [stillRunning(lanes, "pursuer")[0], stillRunning(lanes, "quarry").at(-1)];
  if (!pursuer || !quarry) return [];
  const solution = solveChase(pursuer, quarry, chase.refuge, exactSolver, STATES_AT_A_GLANCE);
  const { caught } = solution.outcomes;
  const caption = [
    caught > 0 && `after about ${number(spreadOf(solution.measured("caught")).mean, 0)} more feet`,
    lanes.length > 2 && "these two alone",
    solution.method === "simulated" && "simulated",
  ];
  const parts = [
    { label: "caught", tone: "good", distribution: solution.spentBy("caught") },
    { label: "escaped", tone: "bad", distribution: solution.spentBy("escaped") },
  ] as const;
  const forecast: Block = {
    type: "forecast",
    figure: percent(caught),
    title: `that ${pursuer.name} catches ${quarry.name}`,
    caption: caption.filter(Boolean).join(" · "),
    bars: forecastBars(parts, (rounds) => `round ${chase.rounds + rounds}`),
  };
  return [{ title: "The odds from here", public: true, blocks: [forecast] }];
}

function chaseCards(chase: Chase, lanes: Lane[]): Card[] {
  const over = isOver(lanes);
  const items = lanes.map((lane) => ({
    name: lane.name,
    kind: lane.kind,
    at: Math.min(lane.stride.at, chase.refuge),
    note: laneNote(lane),
    tone: lane.runner.fate === "caught" || lane.stride.down ? "bad" : lane.runner.side === "quarry" ? "warn" : "good",
  })) satisfies (Block & { type: "lanes" })["items"];
  const buttons: Button[] = over
    ? [button("Start another chase", "start-chase", {}, { form: true })]
    : [
        button("Run a round", "next-round", {}, { primary: true, rolls: true }),
        button("Run it to the end", "finish-chase", {}, { rolls: true }),
        button("Change a gait", "change-gait", {}, { form: true }),
        button("Add a runner", "join-chase", {}, { form: true }),
      ];
  const subtitle = `${over ? "Over after " : ""}${count(chase.rounds, "round")} · the refuge is at ${number(chase.refuge)} ft`;
  const blocks: Block[] = [
    { type: "lanes", length: chase.refuge, unit: "ft", items },
    { type: "buttons", items: buttons, public: false },
  ];
  return [{ title: "The chase", subtitle, wide: true, public: true, blocks }, ...outlookCard(chase, lanes)];
}

const CHASE_PROMPT: Card = {
  title: "A chase",
  blocks: [
    {
      type: "text",
      text: "Set any two people or animals running, and see the chance of a catch before a die is thrown.",
    },
    { type: "buttons", items: [button("Start a chase", "start-chase", {}, { form: true })] },
  ],
};

function restCard(world: World<Osr>): Card[] {
  const everyone = [...world.handlers(), ...world.animals((animal) => world.placeOf(animal).routine === "party")];
  const turns = Math.min(144, Math.ceil(everyone.reduce((most, { data }) => Math.max(most, data.fatigue), 0)));
  if (turns === 0) return [];
  const items = [button("Rest a Turn", "rest", { turns: 1 })];
  if (turns > 1) items.push(button(`Rest ${turns} Turns`, "rest", { turns }, { note: "until all are fresh" }));
  const text = "Each Turn of ten minutes clears a stone of fatigue from everyone.";
  return [
    {
      title: "Rest",
      blocks: [
        { type: "text", text },
        { type: "buttons", items },
      ],
    },
  ];
}

export function tableCards(world: World<Osr>): Card[] {
  const { chase } = world.data;
  const lanes = chase ? lanesOf(chase, world) : [];
  const running = new Set(isOver(lanes) ? [] : lanes.map(({ name }) => name));
  const others = world.scene ? [...world.handlers(), ...world.present()].filter(({ name }) => !running.has(name)) : [];
  const legsOf = legsIn(world);
  const more: Card = {
    title: `${number(others.length - MOST_CARDS)} more are here`,
    public: true,
    blocks: [{ type: "text", text: "Each has the same buttons on its own sheet." }],
  };
  return [
    ...(chase ? chaseCards(chase, lanes) : [CHASE_PROMPT]),
    ...restCard(world),
    ...others.slice(0, MOST_CARDS).map((who) => roundCard(who, legsOf(who), world)),
    ...(others.length > MOST_CARDS ? [more] : []),
  ];
}
