import { decodeHTMLStrict } from "entities/decode";
import { LIMITS } from "../basics/limits.ts";

/** Ways to look into parsed data whose shape nobody vouches for. */
export type Loose = Record<string, unknown>;

export function isRecord(value: unknown): value is Loose {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function record(value: unknown): Loose {
  return isRecord(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

export function records(value: unknown): Loose[] {
  return list(value).filter(isRecord);
}

export function at(value: unknown, ...path: string[]): unknown {
  let inner = value;
  for (const key of path) inner = isRecord(inner) ? inner[key] : undefined;
  return inner;
}

const DEEPEST = 4;

/** Any value on one line: `["a", "b"]` is "a, b" and `{ fly: 60 }` is "fly 60". */
export function line(value: unknown, depth: number = 0): string {
  if (typeof value === "string") return tidied(value.slice(0, LIMITS.textLength));
  if (typeof value === "number") return String(value);
  if (typeof value !== "object" || value === null || depth > DEEPEST) return "";
  const parts = Array.isArray(value)
    ? value.map((item) => line(item, depth + 1))
    : Object.entries(value).map(([key, item]) => {
        const written = line(item, depth + 1);
        return written && `${key.replaceAll("_", " ")} ${written}`;
      });
  return parts.filter(Boolean).join(", ").slice(0, LIMITS.textLength);
}

function tidied(text: string): string {
  return text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, " ").trim();
}

/** As `line`, for figures and keywords: entities are decoded, and every dash and apostrophe is the keyboard's. */
export function plain(value: unknown): string {
  const text = line(value);
  if (!/[&‐-―−⏤’]/.test(text)) return text;
  return (text.includes("&") ? tidied(decodeHTMLStrict(text)) : text).replace(/[‐-―−⏤]/g, "-").replaceAll("’", "'");
}
