/** What a digit does on the keypad: it completes a face, or waits for another. Neither, if no face begins that way. */
export function typeDigit(held: string, digit: string, sides: number): { face?: number; held: string } {
  // A d10's tenth face is printed 0, so its 1 need not wait.
  if (sides === 10) return { face: Number(digit) || 10, held: "" };
  const digits = held + digit;
  const value = Number(digits);
  if (sides === 100 && digits === "00") return { face: 100, held: "" };
  if (digits === "0" && sides > 10 && sides < 20) return { face: 10, held: "" };
  if (value > sides || (value === 0 && (held !== "" || sides < 10))) return { held: "" };
  const couldGrow = value * 10 <= sides && !(digits.length === 2 && held === "0");
  return couldGrow ? { held: digits } : { face: value, held: "" };
}
