import { capitalised, count, number } from "../../basics/words.ts";
import { type Block, type Button, button, type Card, type Track } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { chanceOf } from "../../odds/dice.ts";
import { healthTone } from "./animals.ts";
import { feetPerRound } from "./calibration.ts";
import { SAVES, saveOf } from "./figures.ts";
import { naming } from "./inputs.ts";
import { AT_LIMIT, BAND_NAMES, bandOf, stone, thresholdsOf } from "./load.ts";
import { EXPOSED_AC, FUMBLES, GAITS, gaitName, type Legs } from "./movement.ts";
import { strideOf } from "./rounds.ts";
import { type Creature, isBeast, type Osr } from "./shape.ts";

const BAND_TONES = ["good", "warn", "bad", "bad"] as const;

export function loadTrack(label: string, load: number, encumbrance: number): Track {
  const [laden, heavy, limit] = thresholdsOf(encumbrance);
  const marks = [
    { at: laden, label: "Encumbered" },
    { at: heavy, label: "Overencumbered" },
  ].filter(({ at }, index) => index > 0 || at < heavy);
  return { label, filled: Math.round(load * 10) / 10, of: limit, tone: BAND_TONES[bandOf(load, encumbrance)], marks };
}

function healthTracks({ data: { hp, maxHp } }: Creature): Track[] {
  return hp === undefined || !maxHp
    ? []
    : [{ label: "HP", filled: hp, of: maxHp, tone: healthTone(hp, maxHp), marks: [] }];
}

/** Hit points and load, with what makes the load up. */
export function bodyCard(who: Creature, legs: Legs, more: Button[]): Card {
  const { hp, maxHp, fatigue, exhaustion } = who.data;
  const load = legs.load + fatigue;
  const band = bandOf(load, legs.encumbrance);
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
      { type: "tracks", items: [...healthTracks(who), loadTrack("Load", load, legs.encumbrance)] },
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
    const label = `${capitalised(gaitName(gait, legs.flies))} ${gait === "walk" ? "" : "~"}${number(feetPerRound(gait, legs), 0)} ft`;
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
  const hurt = button("Damage", "damage", input, { form: true, public: false });
  const blocks: Block[] = [
    {
      type: "tracks",
      items: [
        { label: "Actions", filled: stride.down ? 0 : Math.max(0, left), of: legs.actions, tone: "good" },
        ...healthTracks(who),
        ...(load > 0 ? [loadTrack("Load", load, legs.encumbrance)] : []),
      ],
    },
    { type: "chips", items: warnings.map((label) => ({ label, tone: "bad" })) },
    { type: "buttons", items: [...(left > 0 && !stride.down ? moves : []), ...(stride.down ? [] : fighting), hurt] },
  ];
  const subtitle = [stride.at > 0 && `${number(stride.at)} ft covered`, stride.aloft && "on the wing"];
  return { title, subtitle: subtitle.filter(Boolean).join(" · ") || undefined, public: true, about: [who], blocks };
}

export function saveButtons(who: Creature, world: World<Osr>): Block {
  const items = (Object.keys(SAVES) as (keyof typeof SAVES)[]).map((save) =>
    button(
      `${SAVES[save]} save`,
      "save",
      { ...naming(who), save },
      { rolls: true, chance: { value: chanceOf(saveOf(who, save, world)) } },
    ),
  );
  return { type: "buttons", items };
}
