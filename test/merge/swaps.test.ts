import { expect, test } from "vitest";
import { DAY } from "../../src/campaign/state/time.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";
import { Device, parted } from "./copies.ts";

/** What a device ought to hold: every income that it has heard of, less those taken back, and the latest day. */
interface Heard {
  paid: number[];
  cancelled: number[];
  day: number;
}

const incomesIn = ({ campaign }: Game) =>
  campaign.steps.flatMap(({ command, struck, origin }) =>
    command.type === "do" && !struck ? { entry: origin, amount: Number(command.input.amount) } : [],
  );

const together = (one: Heard, other: Heard): Heard => ({
  paid: [...new Set([...one.paid, ...other.paid])],
  cancelled: [...one.cancelled, ...other.cancelled],
  day: Math.max(one.day, other.day),
});

function mergeInto(device: Device, other: Device, { paid, cancelled, day }: Heard) {
  expect(device.merge(other).conflicts).toEqual([]);
  const amounts = incomesIn(device).map(({ amount }) => amount);
  expect(amounts.sort()).toEqual(paid.filter((amount) => !cancelled.includes(amount)).sort());
  expect(device.world().now / DAY).toBe(day);
}

test("however two devices pass files, even at the same moment, no entry is lost, doubled or brought back", () => {
  let state = 1;
  const below = (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  for (let story = 0; story < 80; story++) {
    const [laptop, phone] = parted(new Game(valenor));
    const heard = new Map([laptop, phone].map((one) => [one, { paid: [], cancelled: [], day: 0 } as Heard]));
    for (let turn = 1; turn <= 16; turn++) {
      const [device, other] = below(2) ? [laptop, phone] : [phone, laptop];
      const own = heard.get(device) as Heard;
      const incomes = incomesIn(device);
      const income = incomes[below(incomes.length || 1)];
      const choice = below(10);
      if (choice < 3) {
        device.do("income", { amount: turn });
        own.paid.push(turn);
      } else if (choice < 4) {
        device.advance("1d");
        own.day++;
      } else if (choice < 6 && income) {
        if (income.entry === device.campaign.entries.length) device.undo();
        else device.submit({ type: "fix", entry: income.entry, strike: true });
        own.cancelled.push(income.amount);
      } else {
        const sent = new Device(device, "sent");
        const theirs = heard.get(other) as Heard;
        heard.set(device, together(own, theirs));
        mergeInto(device, other, together(own, theirs));
        if (below(2)) continue;
        heard.set(other, together(own, theirs));
        mergeInto(other, sent, together(own, theirs));
      }
    }
  }
});
