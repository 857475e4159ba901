import { type ReactNode, useState } from "react";
import { type Invitation, linkTo } from "../../host/sharing.ts";
import { CopyButton } from "../export/CopyButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Badge } from "../ui/Notices.tsx";
import { QrCode } from "./QrCode.tsx";

interface LinkCardProps {
  invitation: Invitation;
  address: string;
  replace(revoked: boolean): void;
}

export function LinkCard({ invitation: { handler, key, online }, address, replace }: LinkCardProps): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const link = key && linkTo(address, key);

  return (
    <section className="card invitation" aria-label={handler}>
      <div className="row">
        <h2>{handler}</h2>
        <Badge tone={!link ? "bad" : online ? "good" : "plain"}>
          {!link ? "Revoked" : online ? "At the table" : "Not connected"}
        </Badge>
      </div>
      {link ? (
        <>
          <QrCode text={link} label={`QR code of the link for ${handler}`} />
          <input readOnly value={link} aria-label={`Link for ${handler}`} onFocus={({ target }) => target.select()} />
          <div className="row">
            <CopyButton label="Copy link" text={link} />
            <button type="button" onClick={() => setEnlarged(true)}>
              Show alone
            </button>
            <button type="button" className="quiet" onClick={() => replace(true)}>
              Revoke
            </button>
          </div>
          {enlarged && (
            <Dialog title={handler} subtitle="Point your phone's camera here." onClose={() => setEnlarged(false)}>
              <QrCode text={link} label={`QR code of the link for ${handler}`} />
            </Dialog>
          )}
        </>
      ) : (
        <>
          <p className="muted">The old link opens nothing now.</p>
          <button type="button" className="primary" onClick={() => replace(false)}>
            Make a new link
          </button>
        </>
      )}
    </section>
  );
}
