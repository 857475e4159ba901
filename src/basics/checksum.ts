/** FNV-1a over UTF-16 code units, in base 36. */
export function checksumOf(text: string, length: number = text.length): string {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
