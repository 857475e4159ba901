/** Looks at how things stand, and returns the check to make once the work is done. */
type Check = () => () => void;

/** For each command, the checks that wait for the end of the action under way, if that is for several animals. */
const waiting = new WeakMap<object, Map<string, () => void> | undefined>();

/** Does an action for so many animals. */
export function asOneCall(play: object, animals: number, work: () => void): void {
  const [outer, checks] = [waiting.get(play), animals > 1 ? new Map<string, () => void>() : undefined];
  waiting.set(play, checks);
  try {
    work();
  } finally {
    waiting.set(play, outer);
  }
  for (const check of checks?.values() ?? []) check();
}

/** For a check of the whole party, which an action for a herd makes once and not for each animal. */
export function checkedOnce(play: object, name: string, check: Check, work: () => void): void {
  const checks = waiting.get(play);
  const finish = checks?.get(name) ?? check();
  work();
  if (checks) checks.set(name, finish);
  else finish();
}
