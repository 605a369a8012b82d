import { LRUCache } from 'lru-cache'
import { lifetimes } from '#config/cache'
import type { PreparedBody } from '#support/prepared_body'

type Page = { body: PreparedBody; renewAt: number }

/** Whoever asks this late in a page's life renders the next, while the others still get this one. */
const RENEWED_AT = 0.8

/** Not a store of `@adonisjs/cache`, which renews behind the asker: a page needs her request. */
export const keptPages = new LRUCache<string, Page>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: ({ body }, key) => key.length + body.length,
  ttlAutopurge: true,
})

const underway = new Map<string, Promise<PreparedBody | null>>()

/** The page kept under `key`, or else what `render` gives. Null is an answer for the asker alone. */
export async function sharedPage(
  key: string,
  render: () => Promise<PreparedBody | null>
): Promise<PreparedBody | null> {
  const ttl = lifetimes.pageMs
  if (!ttl) return render()

  const [kept, another] = [keptPages.get(key), underway.get(key)]
  if (kept && (another || performance.now() < kept.renewAt)) return kept.body
  if (another) return (await another) ?? render()

  const rendering = render().finally(() => underway.delete(key))
  underway.set(key, rendering)
  const body = await rendering
  if (body) keptPages.set(key, { body, renewAt: performance.now() + ttl * RENEWED_AT }, { ttl })
  return body
}
