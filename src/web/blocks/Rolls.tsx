import { type ReactNode, useState } from "react";
import { addTo } from "../../basics/grouping.ts";
import type { AnimalRoll, Button } from "../../campaign/contract/sheet.ts";
import { useAct } from "../acting/act.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { Secret } from "../ui/Notices.tsx";
import { ActButton, Buttons, usePressable } from "./Buttons.tsx";
import type { BlockProps } from "./block.ts";
import { modesOf, useMode } from "./use-mode.tsx";
import "./rolls.css";

function RollText({ roll: { name, detail, note, public: open } }: { roll: AnimalRoll }): ReactNode {
  return (
    <div className="roll-text">
      <p>
        <b>{name}</b> <span className="muted">{detail}</span> <Secret when={open === false} />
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

/** A row of tiles that each roll at a tap. The die beside them switches to real dice. */
function Scores({ buttons }: { buttons: Button[] }): ReactNode {
  const { press, typedDice } = useAct();
  const [own, setOwn] = useState(false);
  const pressable = usePressable();
  return (
    <div className="scores">
      {keyed(buttons, ({ label }) => label).map(([key, button]) => (
        <button
          key={key}
          type="button"
          disabled={pressable([button]).length === 0}
          onClick={() => press(button, own ? { dice: "ask" } : {})}
        >
          <span>{button.label}</span> <b>{button.note}</b>
        </button>
      ))}
      {typedDice && buttons.some(({ rolls }) => rolls) && (
        <button
          type="button"
          className="own-dice"
          title="Type my die"
          aria-label="Type my die for these"
          aria-pressed={own}
          onClick={() => setOwn(!own)}
        >
          <Icon name="die" />
        </button>
      )}
    </div>
  );
}

export function ButtonsBlock({ block: { items, mode, scores } }: BlockProps<"buttons">): ReactNode {
  const pressable = usePressable();
  const { inMode, modeSwitch } = useMode(scores ? items : pressable(items), mode);
  return (
    <div className="moded">
      {!scores && modeSwitch}
      {scores ? <Scores buttons={inMode(items)} /> : <Buttons buttons={inMode(items)} />}
      {scores && modeSwitch}
    </div>
  );
}
