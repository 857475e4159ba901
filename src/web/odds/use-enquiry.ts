import { useEffect, useRef, useState } from "react";
import { currentRoute, go, hrefTo, useRoute } from "../state/route.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { type Enquiry, enquiryIn, type Params, paramsOf } from "./link.ts";

/** Browsers limit how often an address may be replaced. */
const PAUSE = 300;

/** What was last asked from each seat, so that a look at another screen does not lose it. */
const lastAsked = new Map<string, Params>();

export function hrefOf(enquiry: Enquiry): string {
  return hrefTo("odds", [], paramsOf(enquiry));
}

/** The screen's state, kept in step with the address. */
export function useEnquiry(): [Enquiry, (changes: Partial<Enquiry>) => void] {
  const { params } = useRoute();
  const seat = JSON.stringify(useCampaignIfAny()?.seat ?? {});
  const linked = (): Enquiry => enquiryIn(Object.keys(params).length > 0 ? params : (lastAsked.get(seat) ?? {}));
  const [enquiry, setEnquiry] = useState(linked);
  const address = hrefTo("odds", [], params);
  const written = useRef(address);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only an address that this hook did not write is read
  useEffect(() => {
    if (address !== written.current) setEnquiry(linked());
    written.current = address;
  }, [address]);

  useEffect(() => {
    lastAsked.set(seat, paramsOf(enquiry));
    const timer = setTimeout(() => {
      if (currentRoute().screen !== "odds") return;
      written.current = hrefOf(enquiry);
      go(written.current, { replace: true });
    }, PAUSE);
    return () => clearTimeout(timer);
  }, [seat, enquiry]);

  return [enquiry, (changes) => setEnquiry((was) => ({ ...was, ...changes }))];
}
