import type { ReactNode } from "react";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import { useQuery } from "../state/query.ts";
import { go, hrefTo, useRoute } from "../state/route.ts";
import { Fields } from "./Fields.tsx";

interface Filter {
  about?: string;
  from?: number;
  to?: number;
}

const dayIn = (text: string = ""): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);

/** Whom and which days the address narrows a list to. */
export function useFilter(): Filter {
  const { about, from, to } = useRoute().params;
  return { about, from: dayIn(from), to: dayIn(to) };
}

/** Narrows the journal or the ledger. It is kept in the address, so that it can be linked to. */
export function Filters({ withHandlers }: { withHandlers?: boolean }): ReactNode {
  const { screen, params } = useRoute();
  const { animals = [], handlers = [] } = useQuery("roster", {}).data ?? {};
  const options = [...animals, ...(withHandlers ? handlers : [])].map(({ name }) => ({ value: name, label: name }));
  const fields: Record<string, FieldSpec> = {
    about: {
      kind: "choice",
      label: "About",
      required: false,
      default: "",
      options: [{ value: "", label: "Everyone" }, ...options],
    },
    from: { kind: "integer", label: "From day", required: false, min: 0 },
    to: { kind: "integer", label: "To day", required: false, min: 0 },
  };
  return (
    <div className="filters no-print">
      <Fields
        fields={fields}
        values={params}
        onChange={(values) => {
          const given = Object.entries(values).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
          go(hrefTo(screen, [], Object.fromEntries(given)), { replace: true });
        }}
      />
    </div>
  );
}
