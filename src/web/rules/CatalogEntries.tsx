import { type ReactNode, useState } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import type { CatalogRow, RulesView } from "../../campaign/views/rules.ts";
import type { QueryTarget } from "../../host/host.ts";
import { useAct } from "../acting/act.ts";
import { Stats } from "../blocks/figures.tsx";
import { PrintedEntry } from "../import/PrintedEntry.tsx";
import { Portrait } from "../pictures/Portrait.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Badge, Problem } from "../ui/Notices.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";

export type CatalogView = RulesView["catalogs"][number];

export interface CatalogProps {
  catalog: CatalogView;
  target: QueryTarget;
}

interface EntryProps extends CatalogProps {
  row: CatalogRow;
  kindInput?: string;
  onClose(): void;
}

/** The input of `add-animal` that takes this table's entries, if they are kinds of animal. */
function useKindInput({ catalog, target }: CatalogProps): string | undefined {
  const { fields = {} } = useQuery("form", { action: "add-animal" }, target).data ?? {};
  return Object.keys(fields).find((key) => fields[key]?.catalog === catalog.id && !fields[key].advanced);
}

function Marks({ row: { barred, origin } }: { row: CatalogRow }): ReactNode {
  return (
    <>
      {origin !== "built-in" && <Badge tone="warn">{origin === "added" ? "House" : "Changed"}</Badge>}
      {barred && <Badge tone="bad">Cannot be trained</Badge>}
    </>
  );
}

function GmButtons({ catalog, row: { name, origin }, kindInput, onClose }: EntryProps): ReactNode {
  const { act, openForm } = useAct();
  const closing = (next: () => unknown) => (): void => {
    onClose();
    next();
  };
  const removal = doing("remove-house-rule", { kind: catalog.id, name });
  return (
    <div className="actions">
      {origin !== "built-in" && (
        <button type="button" onClick={closing(() => act(removal, { review: true }))}>
          {origin === "added" ? "Remove" : "Restore the built-in figures"}
        </button>
      )}
      <button type="button" onClick={closing(() => openForm(catalog.action, { name }, { review: true }))}>
        Change
      </button>
      {kindInput && (
        <button
          type="button"
          className="primary"
          onClick={closing(() => openForm("add-animal", { [kindInput]: name }))}
        >
          Add one to the campaign
        </button>
      )}
    </div>
  );
}

function EntryDialog(props: EntryProps): ReactNode {
  const { catalog, target, row, onClose } = props;
  const gm = useCampaignIfAny()?.gm;
  const { data = [], error } = useQuery("entry", { catalog: catalog.id, name: row.name }, target);
  const printed = useQuery("printed", { catalog: catalog.id, name: row.name }, target);
  return (
    <Dialog title={row.name} onClose={onClose}>
      <p>
        <Marks row={row} /> {row.note}
      </p>
      <Problem>{error}</Problem>
      {printed.data?.length ? (
        <PrintedEntry lines={printed.data} />
      ) : (
        !printed.loading && (
          <Stats block={{ type: "stats", items: data.map(({ label, text }) => ({ label, value: text })) }} />
        )
      )}
      {gm && <GmButtons {...props} />}
    </Dialog>
  );
}

/** Some of a table's entries. A tap on one shows its figures. */
export function CatalogEntries({
  catalog,
  target,
  rows,
  page,
}: CatalogProps & { rows: CatalogRow[]; page?: number }): ReactNode {
  const [opened, setOpened] = useState<CatalogRow>();
  const kindInput = useKindInput({ catalog, target });
  const { shown, more } = useShowMore(rows, page);
  return (
    <>
      <ul className="catalog-entries">
        {shown.map((row) => (
          <li key={row.name}>
            <button type="button" onClick={() => setOpened(row)}>
              {kindInput && <Portrait kind={row.name} />}
              <span className="catalog-words">
                <span className="catalog-name">
                  <strong>{row.name}</strong> <Marks row={row} />
                </span>
                <span className="muted small">{row.note}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {more}
      {opened && <EntryDialog {...{ catalog, target, kindInput }} row={opened} onClose={() => setOpened(undefined)} />}
      {catalog.credit && <p className="muted small credit">{catalog.credit}</p>}
    </>
  );
}
