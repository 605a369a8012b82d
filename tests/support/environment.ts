import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { Settings } from 'luxon'
import pg from 'pg'
import { startSandbox, type Sandbox } from '#sandbox/server'
import { freePort } from '#tests/support/ports'

/** The sandbox that the app under test talks to. */
export let sandbox: Sandbox

const serverUrl = process.env.DATABASE_URL

/** False on the embedded database, which runs one transaction at a time. */
export const onRealServer = Boolean(serverUrl)

/** Gives the app a database, a sandbox and settings of its own, and returns what removes them. */
export async function prepareTestEnvironment() {
  const database = await createTestDatabase()
  const port = await freePort()
  const appUrl = `http://127.0.0.1:${port}`
  sandbox = await startSandbox({ appUrl, now: () => Settings.now() })

  Object.assign(process.env, sandbox.settings, {
    NODE_ENV: 'test',
    HOST: '127.0.0.1',
    PORT: port,
    APP_URL: appUrl,
    APP_KEY: randomBytes(32).toString('base64url'),
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
    CONTEST_TIME_ZONE: 'Asia/Tokyo',
    DATABASE_URL: database.url,
    RUN_JOBS: 'false',
    TRUSTED_PROXIES: 'loopback',
    // The 32-byte seed of an Ed25519 key.
    LEDGER_SIGNING_KEY: generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }).d,
  })

  return async () => {
    await sandbox.close()
    await database.remove()
  }
}

export async function createTestDatabase() {
  if (onRealServer) return createDatabaseOnServer()

  const { makeSocketFolder, startEmbeddedDatabase } = await import('#sandbox/embedded_database')
  const folder = makeSocketFolder()
  const { url, close } = await startEmbeddedDatabase(folder)
  return { url, remove: () => close().then(() => rmSync(folder, { recursive: true })) }
}

/** A new database beside the one that DATABASE_URL names, which is never touched. */
async function createDatabaseOnServer() {
  const name = `tiara_test_${randomBytes(6).toString('hex')}`
  const run = async (sql: string) => {
    const client = new pg.Client(serverUrl)
    await client.connect()
    await client.query(sql).finally(() => client.end())
  }
  await run(`create database ${name}`)

  const url = new URL(serverUrl!)
  url.pathname = name
  return { url: url.href, remove: () => run(`drop database if exists ${name} with (force)`) }
}
