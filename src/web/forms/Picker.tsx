import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { matching } from "../../basics/search.ts";
import { fold } from "../../basics/words.ts";
import type { Option } from "../../campaign/contract/field.ts";
import { Badge } from "../ui/Notices.tsx";

const MOST_SHOWN = 60;
/** With so few, a phone's keyboard would only be in the way. */
const FEW = 10;

/** What ties a control to its label, help and error. */
export interface ControlProps {
  id: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
  "aria-required"?: boolean;
}

interface PickerProps {
  control: ControlProps;
  options: readonly Option[];
  value?: string;
  placeholder?: string;
  /** Further choices for what has been typed, listed last. */
  more?(typed: string): Option[];
  face?(option: Option): ReactNode;
  onPick(value: string | undefined): void;
}

/** The very name first, then names that begin with what was typed, then other names, then notes. */
function ranked(options: readonly Option[], typed: string): readonly Option[] {
  const wanted = typed.trim().toLowerCase();
  if (!wanted) return options;
  const rank = ({ label }: Option): number => {
    const name = label.toLowerCase();
    return name === wanted ? 0 : name.startsWith(wanted) ? 1 : name.includes(wanted) ? 2 : 3;
  };
  return matching(options, typed, ({ label, note = "" }) => `${label} ${note}`).toSorted((a, b) => rank(a) - rank(b));
}

/** A searchable list of options, each with its note. */
export function Picker({ control, options, value, placeholder, more, face, onPick }: PickerProps): ReactNode {
  const list = useId();
  const input = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(0);
  const found = open ? ranked(options, typed ?? "") : [];
  const shown = open ? [...found.slice(0, MOST_SHOWN), ...(more?.(typed ?? "") ?? [])] : [];
  const chosen = options.find((option) => option.value === value);

  useEffect(() => {
    if (open) document.getElementById(`${list}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [open, active, list]);

  function close(): void {
    setOpen(false);
    setTyped(undefined);
    setActive(0);
  }

  function pick(picked: string | undefined): void {
    onPick(picked);
    close();
  }

  /** Leaving picks nothing but the very name. Other text is handed on as it is, so that the answer can say what was meant. */
  function leave(): void {
    const named = options.find(({ label }) => fold(label) === fold(typed ?? ""));
    if (typed !== undefined) onPick(named?.value ?? (typed.trim() || undefined));
    // Closing in the middle of a click would move whatever is being clicked.
    if (document.body.matches(":active")) addEventListener("mouseup", () => setTimeout(close), { once: true });
    else close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && open) setActive(Math.max(0, Math.min(shown.length - 1, active + step)));
    else if (step) setOpen(true);
    else if (event.key === "Enter" && open) pick(shown[active]?.value ?? typed);
    else if (event.key === "Escape" && open) close();
    else return;
    event.preventDefault();
  }

  return (
    <div className="picker">
      <input
        {...control}
        ref={input}
        role="combobox"
        aria-expanded={shown.length > 0}
        aria-controls={shown.length > 0 ? list : undefined}
        aria-activedescendant={shown[active] && `${list}-${active}`}
        aria-autocomplete="list"
        autoComplete="off"
        inputMode={options.length > FEW || more ? "search" : "none"}
        placeholder={placeholder ?? (options.length > FEW ? "Search…" : "Choose…")}
        value={typed ?? chosen?.label ?? value ?? ""}
        onClick={() => {
          if (!open) input.current?.select();
          setOpen(true);
        }}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(0);
          setOpen(true);
        }}
        onKeyDown={onKeyDown}
        onBlur={leave}
      />
      {open && (
        <div className="options">
          {shown.length > 0 && (
            <div id={list} role="listbox" aria-label="Choices" tabIndex={-1} onMouseDown={(e) => e.preventDefault()}>
              {shown.map((option, index) => (
                // biome-ignore lint/a11y/useKeyWithClickEvents: the keys go to the combobox, which keeps the focus.
                <div
                  key={option.value}
                  id={`${list}-${index}`}
                  role="option"
                  tabIndex={-1}
                  aria-selected={index === active}
                  onClick={() => pick(option.value)}
                >
                  {face?.(option)}
                  <b>{option.label}</b> {option.barred && <Badge tone="bad">barred</Badge>}
                  {option.note && <span className="muted small">{option.note}</span>}
                </div>
              ))}
            </div>
          )}
          {shown.length === 0 && <p className="muted small">Nothing matches.</p>}
          {found.length > MOST_SHOWN && (
            <p className="muted small">{found.length - MOST_SHOWN} more: type to narrow them down.</p>
          )}
        </div>
      )}
      {!open && chosen?.note && <p className={chosen.barred ? "small bad" : "small muted"}>{chosen.note}</p>}
    </div>
  );
}
