import { Env } from '@adonisjs/core/env'

const url = { format: 'url', tld: false } as const

export default await Env.create(new URL('../', import.meta.url), {
  NODE_ENV: Env.schema.enum(['production', 'local', 'development', 'test'] as const),
  HOST: Env.schema.string({ format: 'host' }),
  PORT: Env.schema.number(),
  APP_URL: Env.schema.string(url),
  APP_KEY: Env.schema.secret(),
  LOG_LEVEL: Env.schema.string.optional(),
  TRUSTED_PROXIES: Env.schema.string.optional(),
  CONTEST_TIME_ZONE: Env.schema.string.optional(),

  DATABASE_URL: Env.schema.secret(),
  DATABASE_POOL_SIZE: Env.schema.number.optional(),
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
})
