import { type ReactNode, useState } from "react";
import { addTo } from "../../basics/grouping.ts";
import type { AnimalRoll, Button } from "../../campaign/contract/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import { ActButton, Buttons, usePressable } from "./Buttons.tsx";
import type { BlockProps } from "./block.ts";
import { modesOf, useMode } from "./use-mode.tsx";
import "./rolls.css";

function RollText({ roll: { name, detail, note, public: open } }: { roll: AnimalRoll }): ReactNode {
  return (
    <div className="roll-text">
      <p>
        <b>{name}</b> <span className="muted">{detail}</span> <SecretMark when={open === false} />
      </p>
      {note && <p className="muted small">{note}</p>}
    </div>
  );
}

/** Rolls that share their modes, above the one switch for them. */
function RollGroup({ rolls, leads }: { rolls: AnimalRoll[]; leads: boolean }): ReactNode {
  const pressable = usePressable();
  const { inMode, modeSwitch } = useMode(pressable(rolls.flatMap(({ items }) => items)));
  return (
    <>
      {keyed(rolls, ({ name }) => name).map(([key, roll], index) => {
        const [first, ...others] = inMode(pressable(roll.items));
        const primary = leads && index === 0;
        // The line has its name already.
        const named = first?.rolls && (first.label === "Roll" || first.label.startsWith(roll.name));
        return (
          <div key={key} className="roll-line">
            <RollText roll={roll} />
            {first && others.length === 0 && (
              <ActButton
                button={{ ...first, primary, label: named ? roll.name : first.label }}
                verb={named ? "Roll" : undefined}
                compact
              />
            )}
            {first && others.length > 0 && <Buttons buttons={[first, ...others]} />}
          </div>
        );
      })}
      {modeSwitch}
    </>
  );
}

/** An animal's attacks and other likely rolls, each one tap away. */
export function Rolls({ block: { items }, still }: BlockProps<"rolls">): ReactNode {
  const groups = new Map<string, AnimalRoll[]>();
  for (const roll of items) addTo(groups, modesOf(roll.items).join(), roll);
  return (
    <div className="rolls">
      {still
        ? keyed(items, ({ name }) => name).map(([key, roll]) => <RollText key={key} roll={roll} />)
        : [...groups].map(([modes, rolls], index) => <RollGroup key={modes} rolls={rolls} leads={index === 0} />)}
    </div>
  );
}

function ScoreRow({
  block: { items, mode },
  onRoll,
}: BlockProps<"buttons"> & { onRoll(button: Button): void }): ReactNode {
  const pressable = usePressable();
  const { inMode, modeSwitch } = useMode(items, mode);
  return (
    <>
      <div className="score-row">
        {keyed(inMode(items), ({ label }) => label).map(([key, button]) => (
          <button key={key} type="button" disabled={pressable([button]).length === 0} onClick={() => onRoll(button)}>
            <span>{button.label}</span> <b>{button.note}</b>
          </button>
        ))}
      </div>
      {modeSwitch}
    </>
  );
}

/** Rows of tiles that each roll at a tap. Beside them are a switch to real dice, and one such as Advantage for the next roll. */
export function Scores({ blocks }: { blocks: BlockProps<"buttons">["block"][] }): ReactNode {
  const { press, typedDice } = useAct();
  const [own, setOwn] = useState(false);
  const [twist, setTwist] = useState<string>();
  const rolling = usePressable()(blocks.flatMap(({ items }) => items)).some(({ rolls }) => rolls);
  const twists = blocks[0]?.twists ?? {};
  const names = Object.keys(twists);
  const shown = twist ?? names[0];

  function roll({ command, ...button }: Button): void {
    const twisted = twist && command.type === "do" && { ...command, input: { ...command.input, ...twists[twist] } };
    press({ ...button, command: twisted || command }, own ? { dice: "ask" } : {});
    setTwist(undefined);
  }

  return (
    <div className="scores">
      <div className="moded">
        {keyed(blocks, ({ items }) => items[0]?.label ?? "").map(([key, block]) => (
          <ScoreRow key={key} block={block} onRoll={roll} />
        ))}
      </div>
      <div className="score-switches">
        {shown && rolling && (
          <button
            type="button"
            title={`For the next roll: ${names.join(", or tap again for ")}`}
            aria-label={`${shown} on the next of these`}
            aria-pressed={twist !== undefined}
            data-repeats
            onClick={() => setTwist(names[names.indexOf(twist ?? "") + 1])}
          >
            {shown.slice(0, 3)}
          </button>
        )}
        {typedDice && rolling && (
          <button
            type="button"
            title="Type my die"
            aria-label="Use my own dice for these"
            aria-pressed={own}
            onClick={() => setOwn(!own)}
          >
            <Icon name="die" />
          </button>
        )}
      </div>
    </div>
  );
}

export function ButtonsBlock({ block: { items, mode } }: BlockProps<"buttons">): ReactNode {
  const { inMode, modeSwitch } = useMode(usePressable()(items), mode);
  return (
    <div className="moded">
      {modeSwitch}
      <Buttons buttons={inMode(items)} />
    </div>
  );
}
