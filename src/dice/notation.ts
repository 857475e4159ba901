import { LIMITS } from "../basics/limits.ts";
import { number } from "../basics/words.ts";
import { type Expression, type Operator, operationRange, type Range, termRange } from "./expression.ts";
import { readMarks } from "./marks.ts";
import { Scanner } from "./scanner.ts";

const CACHED_EXPRESSIONS = 2_000;
/** No exploding die will ever be seen to pass this. */
const HIGHEST_EXPLOSION = 100_000;
const cache = new Map<string, Expression>();

/** Reads dice notation such as "4d6kh3", "3D6 x 10 + 85" or "ceil(1d6/2)+1". Throws an InputError that quotes it. */
export function parseDice(text: string): Expression {
  let expression = cache.get(text);
  if (!expression) {
    expression = parseAfresh(text);
    if (cache.size >= CACHED_EXPRESSIONS) cache.clear();
    cache.set(text, expression);
  }
  return expression;
}

/** As `parseDice`, for text that may never come again: reading it costs less than remembering it. */
export function parseAfresh(text: string): Expression {
  return new Parser(bareDice(text)).whole();
}

const FROM_CHAT = /^\s*(?:[/!]|\[\[)|#/;

/** Without what a chat roller puts around it: "/r", "!roll", "[[…]]" and a closing "# comment". */
export function bareDice(text: string): string {
  if (text.length > LIMITS.expressionLength || !FROM_CHAT.test(text)) return text;
  const uncommented = text.replace(/\[[^[\]]*\]|#.*/gs, (part) => (part.startsWith("#") ? "" : part));
  return uncommented
    .trim()
    .replace(/^[/!](?:roll|r)/i, "")
    .trim()
    .replace(/^\[\[(.*)\]\]$/s, "$1");
}

/** The least and most the dice can total. Exploding dice have no most: it is Infinity. */
export function rangeOf(text: string): [min: number, max: number] {
  return [...range(parseDice(text), Number.POSITIVE_INFINITY)];
}

function range(expression: Expression, exploded: number): Range {
  if (expression.kind === "number") return [expression.value, expression.value];
  if (expression.kind === "dice") return termRange(expression, exploded);
  return operationRange(expression.operator, range(expression.left, exploded), range(expression.right, exploded));
}

/** A bound on the total's size: far cheaper than its range, and nearly always enough to show that it is safe. */
function bound(expression: Expression): number {
  if (expression.kind === "number") return Math.abs(expression.value);
  if (expression.kind === "dice") {
    const { keep, explodes, sides, faces } = expression;
    return keep * (explodes ? HIGHEST_EXPLOSION : faces ? Math.max(sides, faces.least) : sides);
  }
  const left = bound(expression.left);
  const right = bound(expression.right);
  return expression.operator === "*" ? left * right : left + right;
}

function constant(value: number): Expression {
  return { kind: "number", value };
}

class Parser extends Scanner {
  private depth = 0;
  private terms = 0;
  /** How many ceil() and floor() brackets are open. */
  private roundings = 0;

  whole(): Expression {
    if (this.text.length > LIMITS.expressionLength) {
      this.fail(`it is longer than the limit of ${number(LIMITS.expressionLength)} characters`);
    }
    const expression = this.comparison();
    if (this.peek() !== "") this.expected("+, -, * or /");
    return expression;
  }

  private comparison(): Expression {
    const left = this.sum();
    return this.takeAtLeast() ? this.operation(">=", left, this.sum()) : left;
  }

  private sum(): Expression {
    let left = this.product();
    for (;;) {
      const sign = this.peek();
      if (sign !== "+" && sign !== "-" && sign !== "−") return left;
      this.step();
      const bare = this.peek() !== "(";
      const right = this.product();
      if (bare && right.kind === "dice" && !right.explodes && (right.target ?? 0) > right.sides) {
        this.fail(`no die of ${right.text} can succeed. To test a whole total, bracket it: (d20+d4)>=15`);
      }
      left = this.operation(sign === "+" ? "+" : "-", left, right);
    }
  }

  private product(): Expression {
    let left = this.signed();
    for (;;) {
      const sign = this.peek();
      const times = sign === "*" || sign === "x" || sign === "X" || sign === "×";
      if (!times && sign !== "/" && sign !== "÷") return left;
      this.step();
      left = this.operation(times ? "*" : "/", left, this.signed());
    }
  }

  private signed(): Expression {
    const sign = this.peek();
    if (sign !== "+" && sign !== "-" && sign !== "−") return this.atom();
    this.step();
    return sign === "+" ? this.signed() : this.operation("-", constant(0), this.signed());
  }

  private atom(): Expression {
    if (this.peek() === "(") return this.bracketed();
    const start = this.at;
    const count = this.digits();
    const next = this.peek();
    if (next === "d" || next === "D") return this.dice(start, count ?? 1);
    if (count !== undefined) return constant(count);
    if (this.take("ceil")) return this.rounded("ceil");
    if (this.take("floor")) return this.rounded("floor");
    return this.expected("a number or dice such as 2d6");
  }

  private bracketed(): Expression {
    if (!this.take("(")) this.expected('"("');
    if (++this.depth > LIMITS.brackets) this.fail(`it nests more than the limit of ${LIMITS.brackets} brackets`);
    const inner = this.comparison();
    if (!this.take(")")) this.expected('")"');
    this.depth--;
    return inner;
  }

  private dice(start: number, count: number): Expression {
    this.step();
    const written = this.digits();
    const fate = written === undefined && this.take("f");
    const sides = written ?? (fate ? 3 : this.take("%") ? 100 : this.expected("the number of sides"));
    if (count > LIMITS.diceInTerm) this.fail(`the limit is ${number(LIMITS.diceInTerm)} dice in a term`);
    if (sides > LIMITS.sides) this.fail(`the limit is ${number(LIMITS.sides)} sides`);
    if (sides < 1) this.fail("a die needs at least 1 side");
    const { keep, keepsLowest, explodes, faces } = readMarks(this, count, sides, fate);
    const target = this.takeAtLeast() ? (this.digits() ?? this.expected("the number to reach")) : undefined;
    const text = this.text.slice(start, this.end);
    return { kind: "dice", text, start, index: this.terms++, count, sides, keep, keepsLowest, explodes, faces, target };
  }

  /** Inside ceil() or floor() nothing is rounded until the end, so the contents become a single division. */
  private rounded(operator: "ceil" | "floor"): Expression {
    this.roundings++;
    const inner = this.bracketed();
    this.roundings--;
    const divides = inner.kind === "operation" && inner.operator === "/";
    const [top, under] = this.fraction(divides ? inner.left : inner);
    const [bottom, over] = this.fraction(divides ? inner.right : constant(1));
    return this.operation(operator, this.times(top, over), this.times(bottom, under));
  }

  private fraction(expression: Expression): [top: Expression, bottom: number] {
    if (expression.kind !== "operation") return [expression, 1];
    const { operator } = expression;
    if (operator === "ceil" || operator === "floor" || operator === ">=") return [expression, 1];
    const [left, a] = this.fraction(expression.left);
    const [right, b] = this.fraction(expression.right);
    if (operator === "*") return [this.operation("*", left, right), a * b];
    if (operator !== "/") return [this.operation(operator, this.times(left, b), this.times(right, a)), a * b];
    if (right.kind !== "number") this.fail("inside ceil() or floor(), only the last division may be by dice");
    return [this.times(left, b), a * right.value];
  }

  private times(expression: Expression, factor: number): Expression {
    return factor === 1 ? expression : this.operation("*", expression, constant(factor));
  }

  private operation(operator: Operator, left: Expression, right: Expression): Expression {
    if (operator === "/" || operator === "ceil" || operator === "floor") {
      const [min, max] = range(right, Number.POSITIVE_INFINITY);
      if (min <= 0 && max >= 0) this.fail("it could divide by zero");
    }
    const made: Expression = { kind: "operation", operator, left, right };
    if (!(bound(made) <= Number.MAX_SAFE_INTEGER) && !range(made, HIGHEST_EXPLOSION).every(Number.isSafeInteger)) {
      this.fail("its total could be too large to count exactly");
    }
    // Inside ceil() or floor(), working out a division now would round it too soon.
    if (operator === "/" && this.roundings > 0) return made;
    return left.kind === "number" && right.kind === "number" ? constant(range(made, 0)[0]) : made;
  }
}
