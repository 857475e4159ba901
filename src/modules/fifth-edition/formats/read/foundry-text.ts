import { at, type Loose, line, list, record } from "../../../../formats/loose.ts";
import { ABILITY_NAMES, type Attack } from "../../creature.ts";
import { damageOf, partsIn } from "../../damage-types.ts";
import { averaged, damageText, toHitText } from "./attack-wording.ts";
import { diceOf } from "./attacks.ts";
import { proseOf } from "./features.ts";
import { type Actor, systemOf, worked } from "./foundry-formulas.ts";
import { plus } from "./terms.ts";

type Setting = { actor: Actor; name: string; items: Loose[]; figures?: Partial<Attack> };

const ENRICHER = /\[\[\/?(\w{1,20}) ?([^[\]]{0,200})\]\](?:\{([^{}]{0,100})\})?/g;
const LINK = /(?:&(?:amp;)?Reference|@\w{1,20})\[(?:\w+=)?([^[\] ]{0,200})[^[\]]{0,200}\](?:\{([^{}]{0,100})\})?/gi;
const SECRET = /<section[^<>]{0,80}secret[^<>]{0,80}>(.*?)<\/section>/s;

/** An item's description as Foundry would show it, with its rolls and links put into words. */
export function descriptionOf(item: Loose, setting: Setting): string {
  const html = line(at(systemOf(item).description, "value"));
  // Old packs keep the rule in a secret section, and then say it again without its figures.
  const text = (SECRET.exec(html)?.[1] ?? html)
    .replace(
      ENRICHER,
      (_, command: string, terms: string, label?: string) => enriched(command, terms, item, setting) || label || "",
    )
    .replace(LINK, (_, target: string, label?: string) => label ?? (target.includes(".") ? "" : target));
  return proseOf(text);
}

function enriched(command: string, terms: string, item: Loose, setting: Setting): string {
  const attack: Attack = { name: "", ...setting.figures };
  const isExtended = /\bextended\b/.test(terms);
  if (command === "lookup") return lookedUp(terms, item, setting);
  if (command === "item")
    return line(setting.items.find(({ _id }) => `.${line(_id)}` === terms)?.name) || terms.replace(/^\..*/, "");
  if (command === "attack") return isExtended ? toHitText(attack) : `${plus(attack.bonus ?? 0)} to hit`;
  if (command === "save" || command === "check") {
    const dc = /\b\d+\b/.exec(terms)?.[0] ?? attack.saveDc;
    const ability = /\b(?:str|dex|con|int|wis|cha)/.exec(terms)?.[0] ?? attack.saveAbility;
    const kind = command === "check" ? "check" : "saving throw";
    return [dc && `DC ${dc}`, Reflect.get(ABILITY_NAMES, ability ?? ""), /\blong\b/.test(terms) && kind]
      .filter(Boolean)
      .join(" ");
  }
  const formula = /^(?:formula=)?"?([\d@][\w@. +-]*?)"?(?: [a-z]+(?:=\S+)?)*$/.exec(terms)?.[1];
  const total = formula ? worked(setting.actor, formula) : undefined;
  const dice = total && (total.dice ? diceOf(total.dice + plus(total.flat)) : String(total.flat));
  if (command !== "damage") return dice ?? formula ?? "";
  if (dice)
    return [averaged(dice), /(?<= |type=)(?!average|extended|type)[a-z]+\b(?!=)/.exec(terms)?.[0]]
      .filter(Boolean)
      .join(" ");
  const isRider = attack.saveDamage && activityIn(terms, item).type === "save";
  const damage = damageText(isRider ? partsIn(attack.saveDamage) : damageOf(attack));
  return isExtended
    ? `${attack.bonus === undefined || isRider ? "" : "Hit: "}${damage}`
    : damage.replace(/ damage$/, "");
}

function activityIn(terms: string, item: Loose): Loose {
  return record(at(systemOf(item).activities, /\bactivity=(\w+)/.exec(terms)?.[1] ?? ""));
}

function lookedUp(terms: string, item: Loose, { actor, name, figures }: Setting): string {
  const path = /@([\w.]+)/.exec(terms)?.[1] ?? "";
  const value =
    path === "name"
      ? name
      : path === "save.dc.value"
        ? figures?.saveDc
        : [activityIn(terms, item), actor.system].map((data) => at(data, ...path.split("."))).find(Boolean);
  const text = line(list(value)[0]);
  return /\blowercase\b/.test(terms) ? text.toLowerCase() : text;
}
