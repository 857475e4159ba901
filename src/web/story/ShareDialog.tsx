import { type ReactNode, useState } from "react";
import { download, downloadBlob } from "../backup/download.ts";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Pending, Problem } from "../ui/Notices.tsx";
import { cardPicture } from "./card-picture.ts";
import "./story.css";

/** The device's share sheet was closed, or is still open from an earlier tap. */
const NO_FAULTS = new Set(["AbortError", "InvalidStateError"]);

/** An animal's card as a picture for a chat, and as a page to keep. */
export default function ShareDialog({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const { host } = useConnection();
  const { seat } = useCampaign();
  const [said, setSaid] = useState<{ news?: string; problem?: string }>({});
  // Both are made beforehand: a browser shares or copies only straight after a tap.
  const { data: card, error } = useFetched(name, async () => {
    const [canvas, page] = await Promise.all([
      host.query(seat, "keepsake", { name }).then(cardPicture),
      host.query(seat, "export", { format: "card", name }),
    ]);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    const file = new File([png as Blob], page.filename.replace(/html$/, "png"), { type: "image/png" });
    return { page, file, preview: canvas.toDataURL("image/jpeg") };
  });

  function attempt(work: Promise<void>, failure: string, news?: string): void {
    work.then(
      () => setSaid({ news }),
      ({ name: fault }: Error) =>
        setSaid(NO_FAULTS.has(fault) ? {} : { problem: `${failure} Save the picture, and attach it in your chat.` }),
    );
  }

  function buttons({ page, file }: NonNullable<typeof card>): ReactNode {
    const files = [file];
    const send = (): void => attempt(navigator.share({ files }), "This browser could not send it.");
    const copy = (): void =>
      attempt(
        navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]),
        "This browser did not allow it to be copied.",
        "Copied. Paste it into your chat.",
      );
    // The last that this browser can do is the likeliest to be wanted.
    const ways: [label: string, share: () => void][] = [
      ["Save as a page", () => download(page)],
      ["Save the picture", () => downloadBlob(file.name, file)],
    ];
    if ("ClipboardItem" in window) ways.push(["Copy the picture", copy]);
    if (navigator.canShare?.({ files })) ways.push(["Send the picture", send]);
    return (
      <div className="actions">
        {ways.map(([label, share], place) => (
          <button
            key={label}
            type="button"
            className={place === ways.length - 1 ? "primary" : undefined}
            onClick={share}
          >
            {label}
          </button>
        ))}
      </div>
    );
  }

  return (
    <Dialog title={`Share ${name}'s card`} subtitle="It holds only what players may see." onClose={onClose}>
      {card ? <img className="shared-card" src={card.preview} alt={`${name}'s card`} /> : <Pending error={error} />}
      <Problem>{said.problem}</Problem>
      <p role="status">{said.news}</p>
      {card && buttons(card)}
    </Dialog>
  );
}
