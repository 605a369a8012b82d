import { readFileSync } from 'node:fs'
import { test } from '@japa/runner'
import { problemsWith } from '#operations/settings'

const LIVE = {
  NODE_ENV: 'production',
  APP_URL: 'https://vote.example.jp',
  APP_KEY: 'k'.repeat(43),
  LEDGER_SIGNING_KEY: 's'.repeat(43),
  DATABASE_URL: 'postgres://tiara:hunter2@db/tiara',
}

test.group('Settings', () => {
  test('local mode needs none, and live mode five', ({ assert }) => {
    assert.deepEqual(problemsWith({}), [])
    assert.deepEqual(problemsWith(LIVE), [])
    assert.lengthOf(problemsWith({ NODE_ENV: 'production' }), 4)
  })

  test('local mode takes APP_URL={$self}')
    .with(['http://localhost:4000', 'http://127.0.0.1:3333/', 'http://[::1]:3333'])
    .run(({ assert }, APP_URL) => assert.deepEqual(problemsWith({ APP_URL }), []))

  test('{mode} mode refuses {name}={value}')
    .with(
      [
        ['local', 'STRIPE_SECRET_KEY', 'sk_live_abc', /live key/],
        ['local', 'STRIPE_SECRET_KEY', 'rk_live_abc', /live key/],
        ['local', 'APP_URL', 'https://vote.example.jp', /localhost/],
        ['local', 'APP_URL', 'http://localhost.example.jp', /localhost/],
        ['local', 'APP_URL', 'http://127.0.0.1.example.jp', /localhost/],
        ['local', 'SANDBOX_URL', 'http://sandbox.example.jp', /localhost/],
        ['local', 'DATABASE_TIMEOUT_SECONDS', '-1', /whole number/],
        ['local', 'DATABASE_TIMEOUT_SECONDS', '4000', /up to 999/],
        ['live', 'WEB_CONCURRENCY', 'auto', /whole number/],
        ['live', 'WEB_CONCURRENCY', '0', /from 1/],
        ['live', 'DATABASE_POOL_SIZE', '2.5', /whole number/],
        ['local', 'PORT', 'http', /1 to 65535/],
        ['local', 'PORT', '70000', /1 to 65535/],
        ['local', 'CONTEST_TIME_ZONE', 'Asia/Tokio', /Asia\/Tokyo/],
        ['local', 'CONTEST_TIME_ZONE', '+09:00', /Asia\/Tokyo/],
        ['live', 'DATABASE_URL', '', /needs/],
        ['live', 'DATABASE_URL', 'mysql://tiara:hunter2@db/tiara', /postgres:/],
        ['live', 'APP_KEY', '', /randomBytes/],
        ['live', 'APP_KEY', 'hunter2', /too short/],
        ['live', 'LEDGER_SIGNING_KEY', '', /randomBytes/],
        ['live', 'LEDGER_SIGNING_KEY', 'hunter2', /32 bytes/],
        ['live', 'APP_URL', 'http://vote.example.jp', /https/],
        ['live', 'APP_URL', 'https://example.jp/vote', /no path/],
        ['live', 'APP_URL', 'vote.example.jp', /https/],
        ['live', 'SANDBOX_URL', 'http://127.0.0.1:3334', /Remove/],
        ['live', 'STRIPE_SECRET_KEY', 'pk_live_hunter2', /secret or restricted/],
        ['live', 'FACEBOOK_CLIENT_ID', '123', /FACEBOOK_CLIENT_SECRET is missing/],
        ['live', 'TRUSTED_PROXIES', 'nginx', /addresses or ranges/],
      ].map(([mode, name, value, advice]) => ({ mode, name, value, advice }))
    )
    .run(({ assert }, { mode, name, value, advice }) => {
      const [problem] = problemsWith({ ...(mode === 'live' && LIVE), [name]: value })
      assert.include(problem, name)
      assert.match(problem, advice)
      assert.notInclude(problem, 'hunter2')
    })

  test('{$self} explains every one')
    .with(['.env.example', 'docs/settings.md'])
    .run(({ assert }, file) => {
      const names = readFileSync('start/env.ts', 'utf8').match(/\w+(?=: Env\.schema)/g)
      const text = readFileSync(file, 'utf8')
      assert.isAbove(names.length, 20)
      assert.deepEqual(
        names.filter((name) => !new RegExp(`\\b${name}\\b`).test(text)),
        []
      )
    })
})
