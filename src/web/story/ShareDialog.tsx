import { type ReactNode, useState } from "react";
import { download, downloadBlob } from "../backup/download.ts";
import { messageOf, useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Pending, Problem } from "../ui/Notices.tsx";
import { cardPicture } from "./card-picture.ts";
import "./story.css";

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

  function attempt(work: Promise<void>, news?: string): void {
    work.then(
      () => setSaid({ news }),
      (fault) => setSaid((fault as Error).name === "AbortError" ? {} : { problem: messageOf(fault) }),
    );
  }

  function buttons({ page, file }: NonNullable<typeof card>): ReactNode {
    const files = [file];
    const copy = (): Promise<void> => navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
    return (
      <div className="actions">
        <button type="button" onClick={() => download(page)}>
          Save as a page
        </button>
        <button type="button" onClick={() => downloadBlob(file.name, file)}>
          Save the picture
        </button>
        {navigator.canShare?.({ files }) ? (
          <button type="button" className="primary" onClick={() => attempt(navigator.share({ files }))}>
            Send the picture
          </button>
        ) : (
          "ClipboardItem" in window && (
            <button
              type="button"
              className="primary"
              onClick={() => attempt(copy(), "Copied. Paste it into your chat.")}
            >
              Copy the picture
            </button>
          )
        )}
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
