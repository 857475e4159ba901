import { SHARED } from "../../campaign/contract/shared-actions.ts";
import type { FormView } from "../../campaign/views/forms.ts";
import type { Host, Seat } from "../../host/host.ts";
import type { QueryArgs } from "../../host/queries.ts";
import { type Fetched, useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";

/** What a fight needs. Their inputs are the same for every animal, so a blank can stand in. */
const NEEDED_IN_A_CUT = [SHARED.hurt, SHARED.heal, SHARED.addCondition];

const blanks = new WeakMap<Seat, Map<string, FormView>>();

/** Fetches ahead the forms that must open when the server cannot be asked. */
export async function keepBlankForms(host: Host, seat: Seat): Promise<void> {
  const forms = await Promise.all(NEEDED_IN_A_CUT.map(({ name }) => host.query(seat, "form", { action: name })));
  blanks.set(seat, new Map(forms.map((form) => [form.action, { ...form, asks: undefined }])));
}

/** An action's form, or until that comes its blank, if one is kept. */
export function useForm(args: QueryArgs<"form">): Fetched<FormView> {
  const { seat } = useCampaign();
  const fetched = useQuery("form", args);
  if (fetched.error || fetched.data?.action === args.action) return fetched;
  return { ...fetched, data: blanks.get(seat)?.get(args.action) ?? fetched.data };
}
