export type Rows<Row> = Iterable<Row> | AsyncIterable<Row>

export type Column = Int32Array<ArrayBuffer> | Float64Array<ArrayBuffer>

export type Columns<Row> = Record<keyof Row, Column>

type ColumnType = Int32ArrayConstructor | Float64ArrayConstructor

/** Keeps each field of the rows in an array of its own, in a fraction of the room of objects. */
export async function columnsOf<Row extends Record<string, number>>(
  rows: Rows<Row>,
  types: Record<keyof Row, ColumnType>
): Promise<Columns<Row>> {
  const names = Object.keys(types)
  const columns = names.map((name): Column => new types[name](0))
  const resize = (length: number) =>
    names.forEach((name, at) => {
      // `transfer` frees the old buffer at once.
      const buffer = columns[at].buffer.transfer(length * types[name].BYTES_PER_ELEMENT)
      columns[at] = new types[name](buffer)
    })

  let length = 0
  for await (const row of rows) {
    if (length === columns[0].length) resize(1024 + Math.ceil(length * 1.25))
    names.forEach((name, at) => (columns[at][length] = row[name]))
    length++
  }
  resize(length)
  return Object.fromEntries(names.map((name, at) => [name, columns[at]])) as Columns<Row>
}

/** The places in a column that hold each value. Its values are whole and not far apart, like ids. */
export class Places {
  /** Where each value's places begin in `#sorted`. They end where the next value's begin. */
  #starts: Int32Array
  #sorted: Int32Array

  constructor(private column: Column) {
    let highest = 0
    for (let place = 0; place < column.length; place++) highest = Math.max(highest, column[place])

    const starts = new Int32Array(highest + 2)
    for (let place = 0; place < column.length; place++) starts[column[place]]++
    for (let value = 1; value < starts.length; value++) starts[value] += starts[value - 1]

    this.#starts = starts
    this.#sorted = new Int32Array(column.length)
    for (let place = column.length - 1; place >= 0; place--) {
      this.#sorted[--starts[column[place]]] = place
    }
  }

  count(value: number): number {
    return value + 1 < this.#starts.length ? this.#starts[value + 1] - this.#starts[value] : 0
  }

  /** In ascending order. */
  of(value: number): number[] {
    const start = this.#starts[value]
    return Array.from({ length: this.count(value) }, (_, at) => this.#sorted[start + at])
  }

  /** The values that occur at least this often, in the order in which they first do. */
  *valuesFound(times: number): Generator<number> {
    for (let place = 0; place < this.column.length; place++) {
      const value = this.column[place]
      if (this.#sorted[this.#starts[value]] === place && this.count(value) >= times) yield value
    }
  }
}
