import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unprivilegedUser } from '#bench/stage/postgres'
import type Rehearsal from '../rehearsal.js'
import { STACK_TRACE } from '../server.js'
import type Site from '../site.js'
import SmallDisk from '../small_disk.js'
import { until } from '../waiting.js'

type Fault = { status: string; cause: string; begin(): unknown; end(): unknown }

const READ_ONLY = { status: 'database_read_only', cause: 'The database is read-only.' }

/** A database that answers but can save nothing. */
export async function breakTheStorage(rehearsal: Rehearsal): Promise<void> {
  const { site, isShort } = rehearsal
  const data = join(site.folder, 'postgres')
  const drill = (title: string, fault: Fault) =>
    rehearsal.drill(title, [503], () => endure(rehearsal, fault))
  const restart = async (meanwhile: () => unknown) => {
    await site.postgres.stop('fast')
    meanwhile()
    await site.postgres.resume()
  }

  await drill('Failover to a replica, promoted later', {
    ...READ_ONLY,
    begin: () => restart(() => writeFileSync(join(data, 'standby.signal'), '')),
    end: () => site.query('select pg_promote()'),
  })

  if (!isShort) {
    const setReadOnly = async (value: string) => {
      await site.query(`alter system set default_transaction_read_only = ${value}`)
      await site.query('select pg_reload_conf()')
    }
    await drill('Made read-only by its host', {
      ...READ_ONLY,
      begin: () => setReadOnly('on'),
      end: () => setReadOnly('off'),
    })
  }

  const tables = join(data, 'base')
  const disk = await SmallDisk.mount(site.folder, tables)
  if (!disk) return console.log('SKIPPED A full disk: unshare cannot mount a tmpfs here')
  const move = (script: string) =>
    restart(() => execFileSync('sh', ['-c', script, tables, disk.path], unprivilegedUser()))

  await rehearsal.drill('A full disk', [503], async () => {
    await move('mv "$0" "$1" && ln -s "$1/base" "$0"')
    await untilAll(site, '200 ready')
    const outcome = await endure(rehearsal, {
      status: 'disk_full',
      cause: "The database's disk is full.",
      begin: () => disk.fill(),
      end: () => disk.makeRoom(),
    })
    await move('rm "$0" && mv "$1/base" "$0"')
    await disk.unmount()
    return outcome
  })
}

async function endure(rehearsal: Rehearsal, fault: Fault): Promise<string> {
  const { site, audience, trade, isShort } = rehearsal
  const expect = (holds: unknown, problem: string) => holds || audience.problems.push(problem)
  const fan = await audience.newFan()
  const page = `/candidates/${fan.candidateId}`
  const logged = site.servers.map(({ program }) => program.output.length)

  await fault.begin()
  await untilAll(site, `200 ${fault.status}`)

  for (const path of ['/me', '/ranking', page]) {
    expect((await fan.browser.get(path)).status === 200, `A fan could not read ${path}`)
  }
  expect((await trade.owner.browser.get('/admin')).status === 200, 'Staff could not read')
  for (const form of ['votes', 'purchases']) {
    const { status, text } = await fan.browser.post(`/en${page}/${form}`)
    expect(status === 503 && text.includes('was not saved'), `The ${form} form got ${status}`)
  }

  const newcomer = await site.servers[0].twin('newcomer')
  const diagnose = async (...args: string[]) => {
    const said = await newcomer.refusal(...args)
    expect(said.includes(fault.cause), `${args[0]} said: ${said}`)
  }
  const start = async () => {
    await newcomer.start()
    expect((await fetch(`${newcomer.url}/ranking`)).ok, 'A server that started served no page')
    await newcomer.program.stop()
    expect(newcomer.program.output.includes(fault.cause), 'A server started without a word')
  }
  // A process is slow to start, so a short run tries each way on one fault.
  const isFull = fault.status === 'disk_full'
  await Promise.all([
    (!isShort || isFull) && diagnose('doctor'),
    (!isShort || !isFull) && start(),
    !isShort && !isFull && diagnose('admin:create', 'new@example.com'),
  ])

  const logs = site.servers.map(({ program }, index) => program.output.slice(logged[index]))
  for (const log of logs) {
    const lines = log.split('\n').filter((line) => /read-only|No space|is full/.test(line))
    expect(log.includes(fault.cause), 'A log does not name the cause')
    expect(!STACK_TRACE.test(lines.join()), 'A log has a stack trace of it')
  }

  await fault.end()
  await untilAll(site, '200 ready')
  await fan.vote()
  return 'pages were served, and the cause was named'
}

async function untilAll({ servers }: Site, state: string): Promise<void> {
  for (const it of servers) await until(state, async () => (await it.readiness()) === state)
}
