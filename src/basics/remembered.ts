const MOST_KEPT = 4_096;
const LONGEST_KEY = 200;

/** A pure function of short texts that keeps its latest results: a herd asks for the same few names and prices over and over. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      result = work(text);
      if (known.size === MOST_KEPT) known.clear();
      if (text.length <= LONGEST_KEY) known.set(text, result);
    }
    return result;
  };
}
