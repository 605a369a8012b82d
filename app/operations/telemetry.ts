import { randomUUID } from 'node:crypto'
import { diag, DiagLogLevel, type Counter, type Histogram, type Meter } from '@opentelemetry/api'
import { OTLPMetricExporter } from '@opentelemetry/exporter-metrics-otlp-http'
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources'
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics'
import type { HttpRequestFinishedPayload } from '@adonisjs/core/types/http'
import logger from '@adonisjs/core/services/logger'
import { vitalSigns } from '#queries/admin/vital_signs'

const EXPORT_EVERY_MS = 15_000
const DURATION_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10]

/** Sends metrics to the collector of OTEL_EXPORTER_OTLP_ENDPOINT. Without one it is never loaded. */
export class Telemetry {
  #provider: MeterProvider
  #durations: Histogram
  #webhookFailures: Counter

  constructor() {
    const warn = (message: string) => logger.warn(`OpenTelemetry: ${message}`)
    diag.setLogger({ error: warn, warn, info: warn, debug: warn, verbose: warn }, DiagLogLevel.WARN)

    const self = { 'service.name': 'tiara', 'service.instance.id': randomUUID() }
    const reader = new PeriodicExportingMetricReader({
      exporter: new OTLPMetricExporter({ timeoutMillis: 3000 }),
      exportIntervalMillis: EXPORT_EVERY_MS,
    })
    this.#provider = new MeterProvider({
      resource: resourceFromAttributes(self).merge(detectResources({ detectors: [envDetector] })),
      readers: [reader],
    })

    const meter = this.#provider.getMeter('tiara')
    this.#durations = meter.createHistogram('http.server.request.duration', {
      unit: 's',
      advice: { explicitBucketBoundaries: DURATION_BUCKETS },
    })
    this.#webhookFailures = meter.createCounter('tiara.webhook.failures')
    // An alert on its increase would miss the first failure of a series that began at one.
    this.#webhookFailures.add(0)
    observeVitalSigns(meter)
  }

  recordRequest({ ctx, duration }: HttpRequestFinishedPayload): void {
    const { request, response, route } = ctx
    const status = response.response.statusCode
    this.#durations.record(duration[0] + duration[1] / 1e9, {
      'http.request.method': request.intended(),
      'http.route': route?.pattern,
      'http.response.status_code': status,
    })
    if (route?.pattern === '/webhooks/stripe' && status >= 400) this.#webhookFailures.add(1)
  }

  /** Sends what it has first. */
  stop(): Promise<void> {
    return this.#provider.shutdown()
  }
}

function observeVitalSigns(meter: Meter): void {
  const votes = meter.createObservableGauge('tiara.votes', { unit: '{vote}' })
  const settling = meter.createObservableGauge('tiara.settling.delay', { unit: 's' })
  const sealing = meter.createObservableGauge('tiara.sealing.lag', { unit: 's' })

  meter.addBatchObservableCallback(
    async (result) => {
      const signs = await vitalSigns()
      result.observe(votes, signs.freeVotes, { kind: 'free' })
      result.observe(votes, signs.paidVotes, { kind: 'paid' })
      result.observe(settling, signs.settlingSeconds)
      result.observe(sealing, signs.sealingSeconds)
    },
    [votes, settling, sealing]
  )
}
