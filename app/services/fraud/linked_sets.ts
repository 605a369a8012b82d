/** Union-find: things that are linked, directly or through others, end up in one set. */
export class LinkedSets<T> {
  #parents = new Map<T, T>()

  link(a: T, b: T): void {
    this.#parents.set(this.rootOf(b), this.rootOf(a))
  }

  sets(): T[][] {
    return [...Map.groupBy([...this.#parents.keys()], (item) => this.rootOf(item)).values()]
  }

  rootOf(item: T): T {
    if (!this.#parents.has(item)) this.#parents.set(item, item)
    for (let parent; (parent = this.#parents.get(item)!) !== item; item = parent) {
      this.#parents.set(item, this.#parents.get(parent)!)
    }
    return item
  }
}
