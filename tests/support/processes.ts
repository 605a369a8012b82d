import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import app from '@adonisjs/core/services/app'
import db from '@adonisjs/lucid/services/db'
import { currentBuild } from '../../bin/checkout/build.ts'

const running = new Set()

/** The compiled app as a process of its own, with no settings but those given. */
export class Tiara {
  stdout = ''
  stderr = ''

  static async launch(args, settings) {
    // Past the launcher, which would add the settings in a developer's own `.env`.
    const entry = args[0] === 'start' ? 'bin/server.js' : 'bin/console.js'
    return new Tiara([join(await currentBuild(), entry), ...args], settings)
  }

  /** Runs to its end. */
  static async run(args, settings) {
    const tiara = await this.launch(args, settings)
    await tiara.ended
    return tiara
  }

  /** A server that has finished starting. */
  static async start(settings) {
    const tiara = await this.launch(['start'], settings)
    tiara.url = `http://localhost:${settings.PORT}`
    await tiara.printed(/Tiara is running/)
    return tiara
  }

  static stopAll() {
    return Promise.all([...running].map((tiara) => tiara.stop('SIGKILL')))
  }

  constructor(nodeArguments, settings) {
    const { PATH, TMPDIR } = process.env
    this.process = spawn(process.execPath, nodeArguments, {
      cwd: app.makePath(),
      env: { PATH, TMPDIR, NO_COLOR: '1', ...settings },
    })
    this.process.stdout.on('data', (text) => (this.stdout += text))
    this.process.stderr.on('data', (text) => (this.stderr += text))
    running.add(this)
    this.ended = once(this.process, 'close').then(([code]) => {
      running.delete(this)
      return (this.exitCode = code)
    })
  }

  printed(pattern) {
    return eventually(() => {
      if (pattern.test(this.stdout + this.stderr)) return true
      if (!running.has(this)) throw new Error(`Tiara ended:\n${this.stdout}${this.stderr}`)
    })
  }

  stop(signal = 'SIGINT') {
    this.process.kill(signal)
    return this.ended
  }
}

/** With these, another process uses the database and the sandbox of the app under test. */
export async function settingsOfThisSite() {
  await db.from('installation').update({ seeded_at: new Date() })
  const { DATABASE_URL, SANDBOX_URL, APP_KEY, LEDGER_SIGNING_KEY, RUN_JOBS } = process.env
  return { DATABASE_URL, SANDBOX_URL, APP_KEY, LEDGER_SIGNING_KEY, RUN_JOBS, DATA_DIR: tmpdir() }
}

export async function eventually(isTrue) {
  const deadline = performance.now() + 100_000
  while (!(await isTrue())) {
    if (performance.now() > deadline) throw new Error(`Never came true: ${isTrue}`)
    await sleep(50)
  }
}

export function scratchFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'tiara-test-')))
}

export async function queryAt(url, sql) {
  const client = new pg.Client(url)
  await client.connect()
  const result = await client.query(sql).finally(() => client.end())
  return result.rows
}
