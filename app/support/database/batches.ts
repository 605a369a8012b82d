/**
 * Every row of a long list, holding neither a connection nor many rows at a time. `after` gives the
 * next `size` rows that follow the last one read.
 */
export async function* inBatches<Row>(
  size: number,
  after: (last?: Row) => PromiseLike<Row[]>
): AsyncGenerator<Row> {
  let rows: Row[] = []
  do {
    rows = await after(rows.at(-1))
    yield* rows
  } while (rows.length === size)
}
