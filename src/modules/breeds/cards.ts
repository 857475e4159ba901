import {
  type Block,
  type Button,
  block,
  button,
  type Card,
  naming,
  number,
  type Track,
  type World,
} from "../../kit.ts";
import { loadTrack } from "../journeys/loads.ts";
import { encumbranceOf, marchingFor, weighingIn } from "./figures.ts";
import { makeSave } from "./handling/morale.ts";
import { load } from "./handling/riding.ts";

import { SAVES } from "./rules/checks.ts";
import { BAND_NAMES, FUMBLES, limitOf, loadBandOf, stone, thresholdsOf } from "./rules/load.ts";
import type { Breeds, Creature } from "./state.ts";

// What the sheets of animals and people share.

export const SAVE_NAMES = Object.keys(SAVES) as (keyof typeof SAVES)[];

export function loadTrackOf(who: Creature, whole: number, world: World<Breeds>): Track {
  return loadTrack("Load", whole, limitOf(encumbranceOf(who, world)), marchingFor(who, world).bands);
}

export function loadCard(who: Creature, world: World<Breeds>, more: Button[] = []): Card {
  const buttons = block.buttons([button("Cargo", load, naming(who), { form: true }), ...more]);
  const { fatigue, exhaustion } = who.breeds;
  const [carried, encumbrance] = [weighingIn(world)(who), encumbranceOf(who, world)];
  const band = loadBandOf(carried + fatigue + exhaustion, encumbrance);
  return {
    title: "Load",
    subtitle: `${BAND_NAMES[band]} · bands ${thresholdsOf(encumbrance).join("/")} stone`,
    order: 10,
    public: true,
    blocks: [
      block.tracks([loadTrackOf(who, carried + fatigue + exhaustion, world)]),
      block.chips([
        `${stone(carried)} carried`,
        fatigue > 0 && `${number(fatigue)} fatigue`,
        exhaustion > 0 && `${number(exhaustion)} exhaustion`,
        `fumbles ${FUMBLES[band]} in 20`,
      ]),
      buttons,
    ],
  };
}

export function saveButtons(who: Creature): Block {
  return block.buttons(
    SAVE_NAMES.map((save) => button(`${SAVES[save]} save`, makeSave, { ...naming(who), save }, { rolls: true })),
  );
}
