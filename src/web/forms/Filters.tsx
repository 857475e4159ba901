import { type ReactNode, useEffect, useState } from "react";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import { PARTY, type RawInput } from "../../campaign/state/records.ts";
import { useQuery } from "../state/query.ts";
import { go, hrefTo, useRoute } from "../state/route.ts";
import { Fields } from "./Fields.tsx";

/** Half a date is no date, so one is not looked up until its typing pauses. */
const PAUSE_MS = 400;

/** Whom and which days the address narrows a list to. Dates stay as they were typed. */
export function useFilter(): { about?: string; from?: string; to?: string } {
  const { about, from, to } = useRoute().params;
  return { about, from, to };
}

function among(
  label: string,
  names: readonly { name: string }[],
  ...more: { value: string; label: string }[]
): FieldSpec {
  const options = [
    { value: "", label: "Everyone" },
    ...more,
    ...names.map(({ name }) => ({ value: name, label: name })),
  ];
  return { kind: "choice", label, required: false, default: "", options };
}

/** Narrows the journal or the ledger. It is kept in the address, so that it can be linked to. */
export function Filters({ of }: { of: "journal" | "ledger" }): ReactNode {
  const { params } = useRoute();
  const { animals = [], handlers = [] } = useQuery("roster", {}).data ?? {};
  const [typing, setTyping] = useState<RawInput>();
  useEffect(() => {
    if (!typing) return undefined;
    const narrow = (): void => {
      const given = Object.entries(typing).flatMap(([key, value]) =>
        String(value ?? "").trim() ? [[key, String(value)]] : [],
      );
      go(hrefTo(of, [], Object.fromEntries(given)), { replace: true });
      setTyping(undefined);
    };
    const timer = setTimeout(narrow, typing.from === params.from && typing.to === params.to ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typing, of, params]);

  const fields: Record<string, FieldSpec> = {
    about: among("About", of === "journal" ? [...animals, ...handlers] : animals),
    ...(of === "ledger" && { payer: among("Paid by", handlers, { value: PARTY, label: "The party" }) }),
    from: { kind: "date", label: "From day", required: false },
    to: { kind: "date", label: "To day", required: false },
  };
  return (
    <div className="filters no-print">
      <Fields fields={fields} values={typing ?? params} onChange={setTyping} />
    </div>
  );
}
