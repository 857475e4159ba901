/** Why the rules refuse. One that holds only `forNow` makes a queued action wait, where any other drops it. */
export type Reason = string | { forNow: string };

/** Written as `[down && "It is down.", …]`: what is false counts for nothing. */
export type Reasons = readonly (Reason | false | undefined | null | 0)[];

export function forNow(text: string): Reason {
  return { forNow: text };
}

export function textsOf(reasons: Reasons = []): string[] {
  if (reasons.length === 0) return [];
  return [
    ...new Set(reasons.flatMap((reason) => (!reason ? [] : typeof reason === "string" ? reason : reason.forNow))),
  ];
}
