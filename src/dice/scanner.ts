import { InputError } from "../basics/errors.ts";

const OPEN_LABEL = 91;

function isSpace(code: number): boolean {
  return (code <= 32 || code > 126) && String.fromCharCode(code).trim() === "";
}

/** Steps through dice notation, passing over spaces and [labels]. */
export class Scanner {
  at = 0;
  /** Where the last thing that was read ends. */
  end = 0;

  constructor(readonly text: string) {}

  /** The next character that counts, or "" at the end. */
  peek(): string {
    for (; this.at < this.text.length; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (code === OPEN_LABEL) this.passLabel();
      else if (!isSpace(code)) return this.text.charAt(this.at);
    }
    return "";
  }

  private passLabel(): void {
    const close = this.text.indexOf("]", this.at);
    if (close < 0) this.fail('a label has no closing "]"');
    this.at = close;
  }

  /** Steps over the character that `peek` gave. */
  step(): void {
    this.end = ++this.at;
  }

  /** Steps over `word`, in either letter case, if it comes next. */
  take(word: string): boolean {
    if (this.peek() === "") return false;
    for (let i = 0; i < word.length; i++) {
      const code = this.text.charCodeAt(this.at + i);
      if ((code >= 65 && code <= 90 ? code + 32 : code) !== word.charCodeAt(i)) return false;
    }
    this.end = this.at += word.length;
    return true;
  }

  takeAtLeast(): boolean {
    const next = this.peek();
    return next === "≥" ? this.take("≥") : next === ">" && this.take(">=");
  }

  digits(): number | undefined {
    this.peek();
    const start = this.at;
    let value = 0;
    for (; this.at < this.text.length; this.at++) {
      const digit = this.text.charCodeAt(this.at) - 48;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (value > Number.MAX_SAFE_INTEGER) this.fail("a number in it is too large to count exactly");
    if (this.at === start) return undefined;
    this.end = this.at;
    return value;
  }

  expected(what: string): never {
    const rest = this.text.slice(this.at, this.at + 12);
    return this.fail(`expected ${what} ${rest === "" ? "at the end" : `at "${rest}"`}`);
  }

  fail(cause: string): never {
    const quoted = this.text.length > 60 ? `${this.text.slice(0, 60)}…` : this.text;
    throw new InputError(`Cannot roll "${quoted}": ${cause}.`, "expression");
  }
}
