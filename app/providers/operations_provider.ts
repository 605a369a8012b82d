import type { ApplicationService } from '@adonisjs/core/types'

const SCHEMA_CHECK_MS = 5000

/** What a running server tells its operators: logs, readiness and metrics. */
export default class OperationsProvider {
  constructor(private app: ApplicationService) {}

  async ready(): Promise<void> {
    const emitter = await this.app.container.make('emitter')
    const logger = await this.app.container.make('logger')
    const { logRequest } = await import('#app/operations/request_log')
    const { default: readiness } = await import('#app/operations/readiness')

    if (logger.isLevelEnabled('info')) {
      emitter.on('http:request_completed', ({ ctx, duration: [seconds, nanoseconds] }) =>
        logRequest(ctx, seconds * 1e3 + nanoseconds / 1e6)
      )
    }

    const watch = setInterval(() => readiness.check(), SCHEMA_CHECK_MS).unref()
    this.app.terminating(() => clearInterval(watch))
  }
}
