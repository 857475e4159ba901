import { isAnimal, number, type Play, type Roller, say, type World } from "../../../kit.ts";
import { OPENLY } from "../../breeds/state.ts";
import { mobilityIn } from "../mobility.ts";
import { beginRound, move } from "../rules/movement.ts";
import { endingOf, type Racer } from "../rules/pursuit.ts";
import type { Chase, Chases, Creature, Runner } from "../state.ts";
import { drop, isOut, keep, movedText } from "../strides.ts";
import { bodyOf, PERSON } from "./runners.ts";

/** A runner as they now are. */
export interface Lane extends Racer {
  runner: Runner;
  who: Creature | string;
  /** Their mount, or themselves. A stranger has none. */
  body?: Creature;
  name: string;
  kind: string;
}

/** Those who have left the campaign alive, or whom the viewer does not know of, have no lane. */
export function lanesOf(world: World<Chases>, chase: Chase | undefined = world.data.chases.chase): Lane[] {
  if (!chase) return [];
  const mobilityOf = mobilityIn(world);
  return chase.runners.flatMap((runner): Lane[] => {
    const { gait, stride } = runner;
    if (runner.who === "stranger") return [{ ...runner, runner, who: runner.name }];
    const who = runner.who === "animal" ? world.animal(runner.id) : world.handler(runner.id);
    if (isAnimal(who) && ((who.gone && runner.fate !== "dead") || (who.hidden && world.player))) return [];
    const body = bodyOf(who, world);
    const [own, kind] = [mobilityOf(body), isAnimal(body) ? body.kind : PERSON];
    const mobility = { ...own, load: own.load + runner.load };
    const down = [who, body].some((one) => isOut(one, world));
    return [
      {
        runner,
        who,
        body,
        name: who.name,
        kind,
        mobility,
        gait,
        stride: { ...stride, fatigue: body.breeds.fatigue, down },
      },
    ];
  });
}

/** Those of a side who are still in it, the furthest ahead first. */
export function stillRunning(lanes: readonly Lane[], side: Runner["side"]): Lane[] {
  return lanes
    .filter(({ runner, stride }) => runner.side === side && !runner.fate && !(side === "pursuer" && stride.down))
    .sort((a, b) => b.stride.at - a.stride.at);
}

export function isOver(lanes: readonly Lane[]): boolean {
  return stillRunning(lanes, "quarry").length === 0;
}

/** Records each roll as this one's. */
function rollerFor(roller: Roller, subject: string): Roller {
  return {
    ...roller,
    total: (roll): number => roller.total({ ...roll, subject }),
    check: (check): boolean => roller.check({ ...check, subject }),
    band: (roll, steps): number => roller.band({ ...roll, subject }, steps),
  };
}

function runRound(play: Play<Chases>, chase: Chase, lane: Lane, stops: () => boolean): void {
  const { runner, who, body, mobility } = lane;
  if (lane.stride.down) return;
  const subject = body?.id ?? `runner ${chase.runners.indexOf(runner) + 1}`;
  const roller = rollerFor(play.roller, subject);
  const from = lane.stride;
  lane.stride = beginRound(mobility, from, roller);
  while (lane.stride.left > 0 && !stops()) lane.stride = move(mobility, lane.gait, lane.stride, roller);
  runner.stride = lane.stride;
  if (body) keep(play, body, { ...lane.stride, at: lane.stride.at - runner.from }, 1);
  if (lane.stride.down) drop(play, body ?? who);
  else if (lane.stride.at === from.at && lane.stride.left <= 0)
    play.tell("chase", say`${who} loses the round.`, OPENLY);
  else play.tell("chase", movedText(body ?? who, lane.gait, mobility, from, lane.stride), OPENLY);
}

/** The quarry goes first, and then each pursuer until one draws level. */
export function playChaseRound(play: Play<Chases>): void {
  const [{ chase }, lanes] = [play.data.chases, lanesOf(play)];
  if (!chase || isOver(lanes)) return;
  chase.rounds++;
  const settle = (quarry: Lane, pursuer: Lane | undefined): void => {
    const fate = pursuer ? endingOf(pursuer.stride, quarry.stride, chase.refuge) : "escaped";
    quarry.runner.fate = fate;
    if (!fate) return;
    const after = `after ${number(quarry.stride.at - quarry.runner.from)} feet`;
    const caught = pursuer && fate === "caught";
    const text = caught ? say`${pursuer.who} catches ${quarry.who} ${after}.` : say`${quarry.who} gets away ${after}.`;
    play.tell(fate, text, { ...OPENLY, tone: caught ? "good" : "warn", badge: fate });
  };

  for (const quarry of stillRunning(lanes, "quarry")) {
    runRound(play, chase, quarry, () => quarry.stride.at >= chase.refuge);
    if (quarry.stride.at >= chase.refuge) settle(quarry, undefined);
  }
  for (const pursuer of stillRunning(lanes, "pursuer")) {
    const hindmost = stillRunning(lanes, "quarry").at(-1);
    if (!hindmost) return;
    runRound(play, chase, pursuer, () => pursuer.stride.at >= hindmost.stride.at);
    if (!pursuer.stride.down) settle(hindmost, pursuer);
  }
  if (stillRunning(lanes, "pursuer").length === 0)
    for (const quarry of stillRunning(lanes, "quarry")) settle(quarry, undefined);
}
