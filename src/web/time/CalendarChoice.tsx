import type { ReactNode } from "react";
import { dayText, yearLength } from "../../campaign/calendar/dates.ts";
import { PRESET_NAMES, type PresetId, presetCalendar } from "../../campaign/calendar/presets.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { useAct } from "../acting/act.ts";
import { hrefTo } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";

const WORLDS: Record<PresetId, string> = {
  gregorian: "Our own",
  harptos: "Forgotten Realms",
  golarion: "Pathfinder 2e",
  "golarion-1e": "Pathfinder 1e",
  greyhawk: "The Flanaess",
  eberron: "Galifar",
  exandrian: "Exandria",
};

function noteOn(id: PresetId): string {
  const calendar = presetCalendar(id);
  return `${WORLDS[id]} · ${Math.floor(yearLength(calendar))} days · ${dayText(0, calendar)}`;
}

/** One tap sets a well-known calendar. `onLeave` closes whatever lies beneath, for a way out that is on another screen. */
export function CalendarChoice({ onClose, onLeave }: { onClose(): void; onLeave?(): void }): ReactNode {
  const { act, openForm } = useAct();
  const { calendar } = useCampaign().overview;
  const choose = async (input: RawInput): Promise<unknown> => (await act(doing("set-calendar", input))) && onClose();
  return (
    <Dialog
      title="Choose a calendar"
      subtitle="Today takes the date shown, which you can then change. Everyone keeps their age."
      onClose={onClose}
    >
      <div className="menu">
        {(Object.keys(PRESET_NAMES) as PresetId[]).map((preset) => (
          <button key={preset} type="button" onClick={() => choose({ preset })}>
            {PRESET_NAMES[preset]} <span className="muted small">{noteOn(preset)}</span>
          </button>
        ))}
      </div>
      <div className="row">
        <button
          type="button"
          onClick={() => {
            onClose();
            openForm("set-calendar");
          }}
        >
          {calendar ? "Change its months" : "Name the months"}
        </button>
        <a className="button" href={hrefTo("import")} onClick={onLeave}>
          Import a file
        </a>
        {calendar && (
          <button type="button" onClick={() => choose({})}>
            Just count the days
          </button>
        )}
      </div>
      <p className="muted small">Files from Simple Calendar and from Fantasy-Calendar are read.</p>
    </Dialog>
  );
}
