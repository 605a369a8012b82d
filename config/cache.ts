import { defineConfig, drivers, store } from '@adonisjs/cache'
import type { InferStores } from '@adonisjs/cache/types'

/**
 * A public total passes through three caches on its way to a reader: the query's, the page's and a
 * CDN's. Their lifetimes, with a tenth of a second to work it out, add up to the two seconds that a
 * total may be old. Zero turns a cache off.
 */
export const lifetimes = { queryMs: 600, pageMs: 300, cdnSeconds: 1 }

/** In each process's memory. Answers expire by themselves, so servers need tell each other nothing. */
const cacheConfig = defineConfig({
  default: 'queries',
  stores: {
    queries: store().useL1Layer(drivers.memory({ serialize: false, maxItems: 5000 })),
  },
})

export default cacheConfig

declare module '@adonisjs/cache/types' {
  interface CacheStores extends InferStores<typeof cacheConfig> {}
}
