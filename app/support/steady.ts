import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { BaseModel } from '@adonisjs/lucid/orm'

const latest = new LRUCache<string, { digest: string; value: unknown }>({ max: 2000 })

/**
 * The object last given under this key if it holds the same as `value`, and otherwise `value`. What is
 * kept by an object's identity, as markup is, then outlives the reading of it anew. It compares
 * models by their columns, and all else as JSON.
 */
export function steady<T>(key: string, value: T): T {
  const digest = hash('sha256', JSON.stringify([value], columnsOfModels))
  const before = latest.get(key)
  if (before?.digest === digest) return before.value as T
  latest.set(key, { digest, value })
  return value
}

function columnsOfModels(this: Record<string, unknown>, name: string, value: unknown): unknown {
  const held = this[name]
  return held instanceof BaseModel ? held.$attributes : value
}
