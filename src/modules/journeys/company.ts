import { type Activity, isAnimal, isDown, type Play, type Weariness, type World } from "../../kit.ts";
import { marchingOf, travelRules } from "./figures.ts";
import { type Laden, ladenWith } from "./loads.ts";
import { goersOf, type Party, partyOf } from "./party.ts";
import { isAsWeary, isMarch, wearinessAfter } from "./routine.ts";
import type { Journey, Journeys, Traveller } from "./state.ts";

/** Those on the road, as they now are. What it works out of them holds for Watch after Watch, until one of them changes. */
export class Company {
  /** The hidden included. */
  readonly goers: Traveller[];
  /** Somebody has tired or rested since it was made. */
  isStale = false;
  private seen?: Party;
  private standing?: boolean;
  private overloaded?: boolean;
  private weighing?: { goods: number; laden: Laden[] };
  /** The kinds of Watch that are known to leave everyone as they are. */
  private readonly effortless = new Set<string>();

  constructor(
    private readonly journey: Journey,
    private readonly world: World<Journeys>,
  ) {
    this.goers = goersOf(journey, world).flat();
  }

  get party(): Party {
    this.seen ??= partyOf(this.journey, this.world);
    return this.seen;
  }

  /** None of the party is down. */
  get isStanding(): boolean {
    this.standing ??= !this.party.members.some((who) => isDown(who, this.world));
    return this.standing;
  }

  /** One is past the limit even with empty stores. */
  get isOverloaded(): boolean {
    this.overloaded ??= this.laden(this.journey.route.cargo).some(({ strains }) => strains);
    return this.overloaded;
  }

  laden(goods: number): Laden[] {
    if (this.weighing?.goods !== goods) this.weighing = { goods, laden: ladenWith(this.party.marchers, goods) };
    return this.weighing.laden;
  }

  /** For a Watch so spent, after so many marches that day. Only those whom it changes are touched. */
  tire(play: Play<Journeys>, activity: Activity, marched: number): void {
    const kind = `${activity} ${marched}`;
    if (this.effortless.has(kind)) return;
    // Only a march asks who walks.
    const party = isMarch(activity) ? this.party : undefined;
    const carried = new Set(party?.members.filter((_, index) => !party.marchers[index]?.onFoot));
    const changes: [Traveller, Weariness][] = [];
    for (const who of this.goers) {
      const marching = marchingOf(who, this.world);
      const [from, to] = [marching.weariness, wearinessAfter(marching, !carried.has(who), activity, marched)];
      if (!isAsWeary(from, to)) changes.push([isAnimal(who) ? play.animal(who.id) : play.handler(who.id), to]);
    }
    if (changes.length === 0) return void this.effortless.add(kind);
    this.isStale = true;
    travelRules(play).tire(play, changes);
  }
}

const companies = new WeakMap<object, { before: number; company: Company }>();

/** The same one for as long as nothing but the journey's Watches happens, which is until `before`. */
export function companyUntil(before: number, journey: Journey, world: World<Journeys>): Company {
  const known = companies.get(world);
  if (known?.before === before && !known.company.isStale) return known.company;
  const company = new Company(journey, world);
  companies.set(world, { before, company });
  return company;
}
