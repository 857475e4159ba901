import { count, number } from "../../basics/words.ts";
import { type Block, type Button, button, type Card, type Track } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { chanceOf } from "../../odds/dice.ts";
import { feetPerRound } from "./calibration.ts";
import { naming } from "./inputs.ts";
import { AT_LIMIT, BAND_NAMES, bandOf, limitOf, stone, thresholdsOf } from "./load.ts";
import { EXPOSED_AC, FUMBLES, GAITS, gaitName, type Legs } from "./movement.ts";
import { strideOf } from "./rounds.ts";
import { type Creature, isBeast, type Osr } from "./shape.ts";

export const BAND_TONES = ["good", "warn", "bad", "bad"] as const;

export function loadTrack(label: string, load: number, encumbrance: number): Track {
  const [laden, heavy, limit] = thresholdsOf(encumbrance);
  const marks = [
    { at: laden, label: "Encumbered" },
    { at: heavy, label: "Overencumbered" },
  ].filter(({ at }, index) => index > 0 || at < heavy);
  return { label, filled: Math.round(load * 10) / 10, of: limit, tone: BAND_TONES[bandOf(load, encumbrance)], marks };
}

/** Hit points and load, with what makes the load up. */
export function bodyCard(who: Creature, legs: Legs, more: Button[]): Card {
  const { hp, maxHp, fatigue, exhaustion } = who.data;
  const load = legs.load + fatigue;
  const band = bandOf(load, legs.encumbrance);
  const health: Track[] =
    hp === undefined || !maxHp
      ? []
      : [{ label: "HP", filled: hp, of: maxHp, tone: hp < maxHp ? "bad" : "good", marks: [] }];
  const parts = [
    { label: `${stone(legs.load - exhaustion)} carried`, shown: true },
    { label: `${number(fatigue)} fatigue`, shown: fatigue > 0 },
    { label: `${number(exhaustion)} exhaustion`, shown: exhaustion > 0 },
    { label: `fumbles ${FUMBLES[band]} in 20`, shown: true },
  ].flatMap(({ label, shown }) => (shown ? [{ label }] : []));
  const input = naming(who);
  return {
    title: "Health and load",
    subtitle: `${BAND_NAMES[band]} · bands ${thresholdsOf(legs.encumbrance).join("/")} stone`,
    public: true,
    blocks: [
      { type: "tracks", items: [...health, loadTrack("Load", load, legs.encumbrance)] },
      { type: "chips", items: parts },
      {
        type: "buttons",
        items: [
          button("Damage", "damage", input, { form: true, public: false }),
          ...((hp ?? 0) < (maxHp ?? 0) ? [button("Heal", "heal", input, { form: true, public: false })] : []),
          button("Gear", "load", input, { form: true }),
          ...more,
        ],
      },
    ],
  };
}

/** What someone can do with this round. */
export function roundCard(who: Creature, legs: Legs, world: World<Osr>, title: string = who.name): Card {
  const stride = strideOf(who, legs, world);
  const left = stride.begun ? stride.left : stride.left + legs.actions;
  const load = legs.load + stride.fatigue;
  const input = naming(who);
  const warnings = [
    stride.down && "Down, until rested",
    stride.exposed && `Off guard: AC ${EXPOSED_AC}`,
    left < 0 && `${count(-left, "action")} owed`,
  ].filter((label) => typeof label === "string");
  const strained = bandOf(load, legs.encumbrance) === AT_LIMIT && !stride.begun;
  const chance = strained ? { chance: { value: chanceOf(legs.might) }, note: "to make the Might save" } : {};
  const moves = GAITS.map((gait) => {
    const name = gaitName(gait, legs.flies);
    const label = `${name.charAt(0).toUpperCase()}${name.slice(1)} ${gait === "walk" ? "" : "~"}${number(feetPerRound(gait, legs), 0)} ft`;
    return button(label, "go", { ...input, gait }, { rolls: gait !== "walk", ...(gait === "run" && chance) });
  });
  const fighting = isBeast(who)
    ? [
        button("Attack", "attack", input, { rolls: true }),
        ...(stride.aloft
          ? [button("Dive", "attack", { ...input, dive: true }, { rolls: true }), button("Land", "land", input)]
          : []),
      ]
    : [button("Fight a round", "fight", input, { rolls: true })];
  const blocks: Block[] = [
    {
      type: "tracks",
      items: [
        { label: "Actions", filled: stride.down ? 0 : Math.max(0, left), of: legs.actions, tone: "good" },
        loadTrack("Load", load, legs.encumbrance),
      ],
    },
    { type: "chips", items: warnings.map((label) => ({ label, tone: "bad" })) },
    { type: "buttons", items: stride.down ? [] : [...(left > 0 ? moves : []), ...fighting] },
  ];
  const subtitle = [
    stride.at > 0 && `${number(stride.at)} ft covered`,
    stride.aloft && "on the wing",
    `limit ${limitOf(legs.encumbrance)} stone`,
  ];
  return { title, subtitle: subtitle.filter(Boolean).join(" · "), public: true, about: [who], blocks };
}
