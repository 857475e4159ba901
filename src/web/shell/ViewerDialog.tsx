import type { ReactNode } from "react";
import { Portrait } from "../pictures/Portrait.tsx";
import { prefer } from "../state/preferences.ts";
import { useQuery } from "../state/query.ts";
import { go, hrefTo, useRoute } from "../state/route.ts";
import { useCampaign } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";

export default function ViewerDialog({ onClose }: { onClose(): void }): ReactNode {
  const { seat } = useCampaign();
  const { rest, params } = useRoute();
  const { handlers, animals = [] } = useQuery("roster", {}).data ?? {};

  function turnTo(handler: string): void {
    // The address, and any complaint about it, would name an animal that the players do not know of.
    const named = [...rest, ...Object.values(params)].join("\n");
    if (animals.some(({ name, hidden }) => hidden && named.includes(name))) go(hrefTo("animals"), { replace: true });
    prefer(`viewer:${seat.campaign}`, handler);
  }

  return (
    <Dialog
      title="Player's view"
      subtitle="Hides every secret, so that you can turn the screen round."
      onClose={onClose}
    >
      {handlers?.length === 0 && <p>Add a handler first: the view is that of a handler's player.</p>}
      <div className="menu">
        {handlers?.map(({ name }) => (
          <button key={name} type="button" className="with-portrait" onClick={() => turnTo(name)}>
            <Portrait name={name} size="small" /> See as {name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
