/** For `memo`: views arrive as fresh JSON after every change, though most of their parts say what they said before. */
export function unchanged(before: object, after: object): boolean {
  return JSON.stringify(before) === JSON.stringify(after);
}
