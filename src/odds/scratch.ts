import { TooBig } from "./chances.ts";

export const MOST_CELLS = 2 ** 24;
const KEPT_CELLS = 2 ** 16;

/**
 * Lends out one zeroed array again and again, because allocating it costs more than a small question does.
 * Each borrower must be done with it before it runs any rule.
 */
export class Scratch<Cells extends Float64Array | Int32Array> {
  private kept: Cells | undefined;

  constructor(private readonly kind: new (length: number) => Cells) {}

  /** At least `length` cells, of which that many are 0. */
  borrow(length: number): Cells {
    if (length > MOST_CELLS) throw new TooBig();
    if (length > KEPT_CELLS) return new this.kind(length);
    this.kept ??= new this.kind(KEPT_CELLS);
    this.kept.fill(0, 0, length);
    return this.kept;
  }
}
