/** A store of credit that refills at a steady rate. One costly request may overdraw it. */
export class Allowance {
  private credit: number;
  private counted = performance.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.credit = burst;
  }

  get exhausted(): boolean {
    this.spend(0);
    return this.credit <= 0;
  }

  spend(amount: number): void {
    const now = performance.now();
    this.credit = Math.min(this.burst, this.credit + ((now - this.counted) / 1000) * this.perSecond) - amount;
    this.counted = now;
  }
}
