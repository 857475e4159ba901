import { type ReactNode, useRef, useState } from "react";
import { count } from "../../basics/words.ts";
import type { Opened } from "../../storage/copies.ts";
import { NameDialog } from "../campaigns/NameDialog.tsx";
import { messageOf } from "../state/query.ts";
import { campaignHref, go } from "../state/route.ts";
import { useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { deferred } from "../ui/deferred.tsx";
import { Problem } from "../ui/Notices.tsx";
import { noteCopy } from "./copies.ts";

const MergeDialog = deferred(() => import("./MergeDialog.tsx"));

const TORN = "The file's last line was cut off, and has been left out.";

const entries = (many: number): string => count(many, "entry", "entries");

function account(opened: Exclude<Opened, { how: "diverged" }>): [title: string, text: string] {
  switch (opened.how) {
    case "new":
      return ["Opened", "The campaign is now on your list."];
    case "same":
      return ["Already here", "The file and the campaign here are the same. Nothing was changed."];
    case "ahead":
      return ["Brought forward", `The file had ${entries(opened.by)} more, and the campaign here now has them too.`];
    case "behind":
      return ["The file is older", `The campaign here has ${entries(opened.by)} more, so it was left as it is.`];
    case "merged":
      return ["Already merged", "The campaign here has all that is in the file. Nothing was changed."];
  }
}

interface PartedProps {
  file: string;
  bytes: Uint8Array<ArrayBuffer>;
  opened: Opened & { how: "diverged" };
  onClose(): void;
}

function Parted({ file, bytes, opened, onClose }: PartedProps): ReactNode {
  const { files } = useConnection();
  const { key, name, shared, date, here, inFile } = opened;
  const [keeping, setKeeping] = useState(false);
  const today = new Date().toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const keep = async (as: string): Promise<void> => go(campaignHref(await files.copy(bytes, as)));
  if (keeping)
    return (
      <NameDialog
        title="Name the file's campaign"
        verb="Keep both"
        suggested={`${name} (from a file, ${today})`}
        onName={keep}
        onClose={() => setKeeping(false)}
      />
    );
  return (
    <MergeDialog
      campaign={key}
      copy={bytes}
      names={{ here: name, other: file }}
      instead={
        <button type="button" onClick={() => setKeeping(true)}>
          Keep both apart
        </button>
      }
      onMerged={() => go(campaignHref(key))}
      onClose={onClose}
    >
      <p>
        <b>{name}</b> and this file went their own ways at entry {shared + 1} ({date}). Here it is “{here}”; in the file
        it is “{inFile}”.
      </p>
      {opened.torn && <p className="banner warn">{TORN}</p>}
    </MergeDialog>
  );
}

export default function OpenFile({ onChange }: { onChange(): void }): ReactNode {
  const { files, home } = useConnection();
  const chooser = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<{
    file: string;
    bytes?: Uint8Array<ArrayBuffer>;
    opened?: Opened;
    problem?: string;
  }>();

  async function open(file: File): Promise<void> {
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const opened = await files.open(bytes);
      onChange();
      if (home === "browser" && ["new", "same", "ahead"].includes(opened.how)) noteCopy(opened.key, Date.now());
      if (opened.how === "new" && !opened.torn) go(campaignHref(opened.key));
      else setResult({ file: file.name, bytes, opened });
    } catch (fault) {
      setResult({ file: file.name, problem: messageOf(fault) });
    }
  }

  const opened = result?.opened;
  const close = (): void => setResult(undefined);
  const [title, text] = opened && opened.how !== "diverged" ? account(opened) : ["That file could not be opened"];
  return (
    <>
      <button type="button" onClick={() => chooser.current?.click()}>
        Open a campaign file
      </button>
      {/* With `accept`, an iPhone would grey out files of an extension that it does not know. */}
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label="Campaign file"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void open(file);
          target.value = "";
        }}
      />
      {result?.bytes && opened?.how === "diverged" && (
        <Parted file={result.file} bytes={result.bytes} opened={opened} onClose={close} />
      )}
      {result && opened?.how !== "diverged" && (
        <Dialog title={title} subtitle={result.file} onClose={close}>
          <Problem>{result.problem}</Problem>
          {text && <p>{text}</p>}
          {opened?.torn && <p className="banner warn">{TORN}</p>}
          {opened && (
            <div className="actions">
              <a className="button primary" data-autofocus href={campaignHref(opened.key)}>
                Open {opened.name}
              </a>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
