import { defineConfig, stores } from '@adonisjs/limiter'

/**
 * Each process counts for itself: in a flood, a database write per request is the larger cost, and no
 * address should reach the database.
 */
const limiterConfig = defineConfig({ default: 'memory', stores: { memory: stores.memory({}) } })

export default limiterConfig

declare module '@adonisjs/limiter/types' {
  export interface LimitersList extends InferLimiters<typeof limiterConfig> {}
}
