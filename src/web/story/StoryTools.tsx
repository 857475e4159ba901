import { type ReactNode, useState } from "react";
import { useAct } from "../acting/act.ts";
import { deferred } from "../ui/deferred.tsx";

const ShareDialog = deferred(() => import("./ShareDialog.tsx"));

export function ShareButton({ name, className }: { name: string; className?: string }): ReactNode {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setSharing(true)}>
        Share its card
      </button>
      {sharing && <ShareDialog name={name} onClose={() => setSharing(false)} />}
    </>
  );
}

export function StoryTools({ name }: { name?: string }): ReactNode {
  const { openForm } = useAct();
  return (
    <div className="story-tools no-print">
      <button type="button" onClick={() => openForm("add-moment", name ? { animal: name } : {})}>
        Add a moment
      </button>
      {name && <ShareButton name={name} />}
    </div>
  );
}
