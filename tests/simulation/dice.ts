import { hash } from 'node:crypto'

/** Choices that depend on nothing but the seed. */
export class Dice {
  #rolls = 0

  constructor(private seed) {}

  /** From 0 up to, but not including, 1. */
  fraction() {
    return hash('sha1', `${this.seed}/${this.#rolls++}`, 'buffer').readUInt32BE() / 2 ** 32
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1))
  }

  chance(probability) {
    return this.fraction() < probability
  }

  pick(list) {
    return list[this.between(0, list.length - 1)]
  }

  /** Any of the list, but most often one of its last. */
  recent(list) {
    return list.at(-1 - Math.floor(this.fraction() ** 3 * list.length))
  }

  /** One key of `{ key: weight }`. */
  weighted(weights) {
    const entries = Object.entries(weights)
    let left = this.fraction() * entries.reduce((sum, [, weight]) => sum + weight, 0)
    return entries.find(([, weight]) => (left -= weight) < 0)[0]
  }
}
