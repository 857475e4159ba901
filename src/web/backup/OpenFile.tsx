import { type ReactNode, useRef, useState } from "react";
import type { Opened } from "../../storage/archive.ts";
import { messageOf } from "../state/query.ts";
import { campaignHref, go } from "../state/route.ts";
import { useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Notices.tsx";
import { noteCopy } from "./copies.ts";

const entries = (count: number): string => `${count} ${count === 1 ? "entry" : "entries"}`;

function account(opened: Opened): [title: string, text: string] {
  switch (opened.how) {
    case "new":
      return ["Opened", "The campaign is now on your list."];
    case "same":
      return ["Already here", "The file and the campaign here are the same. Nothing was changed."];
    case "ahead":
      return ["Brought forward", `The file had ${entries(opened.by)} more, and the campaign here now has them too.`];
    case "behind":
      return ["The file is older", `The campaign here has ${entries(opened.by)} more, so it was left as it is.`];
    case "diverged":
      return [
        "Both are kept",
        `The two went their own ways at entry ${opened.shared + 1} (${opened.date}). Here it is “${opened.here}”; in the file it is “${opened.inFile}”. The campaign here is unchanged, and the file is on your list as “${opened.name}”.`,
      ];
  }
}

export default function OpenFile(): ReactNode {
  const { files, home } = useConnection();
  const chooser = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<{ file: string; opened?: Opened; problem?: string }>();

  async function open(file: File): Promise<void> {
    try {
      const opened = await files.open(new Uint8Array(await file.arrayBuffer()));
      if (home === "browser" && opened.how !== "behind") noteCopy(opened.key, Date.now());
      if (opened.how === "new" && !opened.torn) go(campaignHref(opened.key));
      else setResult({ file: file.name, opened });
    } catch (fault) {
      setResult({ file: file.name, problem: messageOf(fault) });
    }
  }

  const opened = result?.opened;
  const [title, text] = opened ? account(opened) : ["That file could not be opened"];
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
      {result && (
        <Dialog title={title} subtitle={result.file} onClose={() => setResult(undefined)}>
          <Problem>{result.problem}</Problem>
          {text && <p>{text}</p>}
          {opened?.torn && <p className="banner warn">The file's last line was cut off, and has been left out.</p>}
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
