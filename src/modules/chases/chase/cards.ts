import {
  type Block,
  type Button,
  block,
  button,
  type Card,
  capitalised,
  count,
  exactSolver,
  forecastBars,
  number,
  percent,
  SHARED,
  spreadOf,
  type Tone,
} from "../../../kit.ts";
import { stone } from "../../breeds/rules/load.ts";
import { EXPOSED_AC, gaitName } from "../rules/movement.ts";
import { STATES_AT_A_GLANCE, solveChase } from "../rules/pursuit.ts";
import type { Chase } from "../state.ts";
import { changeGait, finishChase, joinChase, startChase } from "./actions.ts";
import { isOver, type Lane, stillRunning } from "./lanes.ts";

function laneNote({ runner, who, body, gait, mobility, stride }: Lane): string {
  const state = runner.fate ?? (stride.down ? "dropped" : gaitName(gait, mobility.flies));
  return [
    capitalised(state),
    body && body !== who && `riding ${body.name}`,
    stride.left < 0 && !runner.fate && `${count(-stride.left, "action")} owed`,
    stride.fatigue > 0 && `${stone(stride.fatigue)} of fatigue`,
    stride.exposed && `AC ${EXPOSED_AC}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function toneOf({ runner: { fate, side }, stride }: Lane): Tone {
  if (fate === "caught" || fate === "dead" || stride.down) return "bad";
  return side === "quarry" ? "warn" : "good";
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

export function chaseCards(chase: Chase, lanes: Lane[]): Card[] {
  const over = isOver(lanes);
  const items = lanes.map((lane) => {
    const { name, kind, stride } = lane;
    return { name, kind, at: Math.min(stride.at, chase.refuge), note: laneNote(lane), tone: toneOf(lane) };
  });
  const buttons: Button[] = over
    ? [button("Start another chase", startChase, {}, { form: true })]
    : [
        button("Run a round", SHARED.nextRound, {}, { primary: true, rolls: true }),
        button("Run it to the end", finishChase, {}, { rolls: true }),
        button("Change a gait", changeGait, {}, { form: true }),
        button("Add a runner", joinChase, {}, { form: true }),
      ];
  const subtitle = `${over ? "Over after " : ""}${count(chase.rounds, "round")} · the refuge is at ${number(chase.refuge)} ft`;
  const blocks: Block[] = [{ type: "lanes", length: chase.refuge, unit: "ft", items }, block.gmButtons(buttons)];
  return [{ title: "The chase", subtitle, wide: true, public: true, blocks }, ...outlookCard(chase, lanes)];
}

export const CHASE_PROMPT: Card = {
  title: "A chase",
  blocks: [
    block.text("Set any two people or animals running, and see the odds before a die is thrown."),
    block.buttons([button("Start a chase", startChase, {}, { form: true })]),
  ],
};
