import { Env } from '@adonisjs/core/env'

const url = { format: 'url', tld: false } as const

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const

const rules = Env.rules({
  NODE_ENV: Env.schema.enum(['production', 'development', 'test'] as const),
  HOST: Env.schema.string({ format: 'host' }),
  PORT: Env.schema.number(),
  WEB_CONCURRENCY: Env.schema.number.optional(),
  APP_URL: Env.schema.string(url),
  APP_KEY: Env.schema.secret(),
  LOG_LEVEL: Env.schema.enum.optional(LOG_LEVELS),
  TRUSTED_PROXIES: Env.schema.string.optional(),
  CONTEST_TIME_ZONE: Env.schema.string.optional(),

  DATABASE_URL: Env.schema.secret(),
  DATABASE_POOL_SIZE: Env.schema.number.optional(),
  DATABASE_TIMEOUT_SECONDS: Env.schema.number.optional(),
  MIGRATE_ON_START: Env.schema.boolean.optional(),
  DEMO_DATA: Env.schema.boolean.optional(),
  RUN_JOBS: Env.schema.boolean.optional(),
  SANDBOX_URL: Env.schema.string.optional(url),

  FACEBOOK_CLIENT_ID: Env.schema.string.optional(),
  FACEBOOK_CLIENT_SECRET: Env.schema.secret.optional(),
  INSTAGRAM_CLIENT_ID: Env.schema.string.optional(),
  INSTAGRAM_CLIENT_SECRET: Env.schema.secret.optional(),

  STRIPE_SECRET_KEY: Env.schema.secret.optional(),
  STRIPE_WEBHOOK_SECRET: Env.schema.secret.optional(),
  PAYMENT_METHODS: Env.schema.string.optional(),

  LEDGER_SIGNING_KEY: Env.schema.secret.optional(),
  ADMIN_ALLOWED_ADDRESSES: Env.schema.string.optional(),

  OTEL_EXPORTER_OTLP_ENDPOINT: Env.schema.string.optional(url),
})

// The launcher has read `.env` by now. Reading it here would leak it into the tests.
export default new Env(rules.validate({ ...process.env }))
