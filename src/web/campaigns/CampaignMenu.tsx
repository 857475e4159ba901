import { type ReactNode, useState } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import { familyOf } from "../../campaign/journal/family.ts";
import { reportOf } from "../../host/outcome.ts";
import type { ArchiveState, CampaignListing } from "../../host/repository.ts";
import MergeDialog from "../backup/MergeDialog.tsx";
import { useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Notices.tsx";
import { NameDialog } from "./NameDialog.tsx";

/** A campaign that has just been put away, under its new key. */
export interface MovedCampaign {
  key: string;
  name: string;
  from?: ArchiveState;
  to: ArchiveState;
}

interface MenuProps {
  campaign: CampaignListing;
  all: CampaignListing[];
  onDone(shelved?: MovedCampaign): void;
  onClose(): void;
}

function Choice({ label, note, onClick }: { label: string; note: string; onClick(): void }): ReactNode {
  return (
    <button type="button" onClick={onClick}>
      <b>{label}</b> <span className="muted small">{note}</span>
    </button>
  );
}

export default function CampaignMenu({ campaign, all, onDone, onClose }: MenuProps): ReactNode {
  const { host, files, home } = useConnection();
  const { key, id, name, shelf, problem: unreadable } = campaign;
  const [step, setStep] = useState<"rename" | "copy" | "destroy" | CampaignListing>();
  const { attempt, problem } = useAttempt();
  const moveTo = (to?: ArchiveState): void =>
    void attempt(files.setArchiveState(key, to).then((moved) => onDone(to && { key: moved, name, from: shelf, to })));
  const nameOf = (one: CampaignListing): string => (home === "server" ? `${one.name} (${one.key})` : one.name);

  async function rename(to: string): Promise<void> {
    if (to !== name)
      reportOf(await host.submit({ campaign: key }, { command: doing("rename-campaign", { name: to }) }));
    onDone();
  }

  if (step === "rename")
    return <NameDialog title={`Rename ${name}`} verb="Rename" suggested={name} onName={rename} onClose={onClose} />;
  if (step === "copy")
    return (
      <NameDialog
        title={`Copy ${name}`}
        verb="Copy"
        suggested={`${name} (copy)`}
        onName={(as) => files.copy(key, as).then(() => onDone())}
        onClose={onClose}
      />
    );
  if (typeof step === "object")
    return (
      <MergeDialog
        campaign={key}
        copy={step.key}
        names={{ here: nameOf(campaign), other: nameOf(step) }}
        onMerged={() => onDone()}
        onClose={onClose}
      />
    );
  if (step === "destroy")
    return (
      <Dialog title={`Delete ${name} for good?`} onClose={onClose}>
        <p>It cannot be brought back, except from a copy that you have saved.</p>
        <Problem>{problem}</Problem>
        <div className="actions">
          <button type="button" className="danger" onClick={() => attempt(files.destroy(key).then(() => onDone()))}>
            Delete for good
          </button>
          <button type="button" data-autofocus onClick={onClose}>
            Keep it
          </button>
        </div>
      </Dialog>
    );

  const relatives = all.filter(
    (one) => one.key !== key && !one.shelf && id && one.id && familyOf(one.id) === familyOf(id),
  );
  return (
    <Dialog title={name} subtitle={home === "server" ? key : undefined} onClose={onClose}>
      <div className="campaign-choices">
        {shelf && <Choice label="Restore" note="Back among your campaigns." onClick={() => moveTo()} />}
        {!shelf && !unreadable && (
          <>
            <Choice label="Rename" note="Its links go on working." onClick={() => setStep("rename")} />
            <Choice label="Copy" note="To try something out. It can be merged back." onClick={() => setStep("copy")} />
            {relatives.map((one) => (
              <Choice
                key={one.key}
                label="Merge"
                note={`Bring in what was done in ${nameOf(one)}.`}
                onClick={() => setStep(one)}
              />
            ))}
          </>
        )}
        {!shelf && <Choice label="Archive" note="Out of the way, and kept." onClick={() => moveTo("archived")} />}
        {shelf === "deleted" ? (
          <Choice label="Delete for good" note="It cannot be restored." onClick={() => setStep("destroy")} />
        ) : (
          <Choice label="Delete" note="It can be restored from this list." onClick={() => moveTo("deleted")} />
        )}
      </div>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
