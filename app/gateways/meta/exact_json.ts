/** Parses Meta's JSON with ids as text. It may send one as a bare number, too long for a double. */
export function parseWithExactIds(json: string): any {
  return JSON.parse(json, (key, value, context?: { source?: string }) =>
    typeof value === 'number' && (key === 'id' || key === 'user_id') ? context!.source : value
  )
}
