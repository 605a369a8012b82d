/** The rows of the scoring form that are meant: not those left blank, nor those ticked for removal. */
export function meantRows(rows: unknown): unknown[] {
  return Object.values(Object(rows)).filter((row) => {
    const { key, name, nameEn, weight, remove } = Object(row)
    return !remove && (key || name || nameEn || weight)
  })
}
