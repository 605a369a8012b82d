import type { ApplicationService } from '@adonisjs/core/types'
import env from '#start/env'

const CHECK_EVERY_MS = 5000

/** What a running server tells its operators: readiness and metrics. */
export default class OperationsProvider {
  #stopTelemetry?: () => Promise<void>

  constructor(private app: ApplicationService) {}

  async ready(): Promise<void> {
    const { default: readiness } = await import('#operations/readiness')
    const watch = setInterval(() => readiness.check(), CHECK_EVERY_MS).unref()
    this.app.terminating(() => clearInterval(watch))

    if (env.get('OTEL_EXPORTER_OTLP_ENDPOINT')) {
      const { Telemetry } = await import('#operations/telemetry')
      const telemetry = new Telemetry()
      const emitter = await this.app.container.make('emitter')
      emitter.on('http:request_completed', (request) => telemetry.recordRequest(request))
      this.#stopTelemetry = () => telemetry.stop()
    }
  }

  /** After the last request, and before the database closes. */
  async shutdown(): Promise<void> {
    await this.#stopTelemetry?.()
  }
}
