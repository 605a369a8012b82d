import { defineConfig, destination } from '@adonisjs/core/logger'
import app from '@adonisjs/core/services/app'
import { describeError, scrub } from '#operations/log_scrubbing'
import env from '#start/env'

/** A write for each request's line would wake a thread. What is left is written on exit. */
const BUFFERED_STDOUT = { dest: 1, minLength: 8192, periodicFlush: 100 }

/** Workers share stdout, and a pipe keeps a write whole only up to 4 KB. */
const SHARED_STDOUT = { ...BUFFERED_STDOUT, minLength: 3072, maxWrite: 4096 }

const stdout = env.get('WEB_CONCURRENCY', 1) > 1 ? SHARED_STDOUT : BUFFERED_STDOUT

const loggerConfig = defineConfig({
  default: 'app',
  loggers: {
    app: {
      enabled: true,
      name: 'tiara',
      level: env.get('LOG_LEVEL', 'info'),
      // A command's stdout is its data.
      destination: destination(app.getEnvironment() === 'web' ? stdout : 2),
      timestamp: 'iso',
      formatters: { level: (level) => ({ level }) },
      serializers: { err: (error) => describeError(error) },
      hooks: { streamWrite: scrub },
    },
  },
})

export default loggerConfig

declare module '@adonisjs/core/types' {
  export interface LoggersList extends InferLoggers<typeof loggerConfig> {}
}
