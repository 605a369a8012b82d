import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Settings } from '#bench/stage/processes'
import type Rehearsal from '../rehearsal.js'
import type Server from '../server.js'
import { until } from '../waiting.js'

const SIGNERS = `select public_key from ledger_checkpoints group by 1 order by min(id)`

const newKey = () => randomBytes(32).toString('base64url')

/** Processes whose zone, clock or keys are not the site's, beside the two servers that fans use. */
export async function sendInStrays(rehearsal: Rehearsal): Promise<void> {
  await rehearsal.drill('Another zone, clock or key', [], () => refuseStrays(rehearsal))
  await rehearsal.drill('A clock jumps', [], () => jump(rehearsal))
  if (rehearsal.isShort) return
  await rehearsal.drill('The signing key is handed over', [], () => handOver(rehearsal))
}

async function refuseStrays({ site, audience, isShort }: Rehearsal): Promise<string> {
  const strays: [Settings, RegExp][] = [
    [{ CONTEST_TIME_ZONE: 'America/Los_Angeles' }, /the zone cannot change while/],
    [clockOf({ FAKETIME: '+1d' }), /seconds ahead of the database's/],
    [{ APP_KEY: newKey() }, /keys:adopt APP_KEY/],
    [{ LEDGER_SIGNING_KEY: newKey() }, /keys:adopt LEDGER_SIGNING_KEY/],
    [clockOf({ FAKETIME: '-2m' }), /seconds behind the database's/],
  ]
  const closing = ['period:close', '--reason', 'A drill', '--force']
  // A process is slow to start, so a short run tries three as servers, and one as a command.
  const tries = strays.slice(0, isShort ? 4 : undefined).flatMap(([settings, cause], index) => {
    const ways = isShort ? [index === 3 ? closing : []] : [[], closing]
    return ways.map(async (args) => {
      const stray = await site.servers[0].twin('stray', settings)
      const said = await stray.refusal(...args)
      if (!cause.test(said)) audience.problems.push(`Instead of ${cause}: ${said}`)
    })
  })
  await Promise.all(tries)
  return `${tries.length} servers and commands tried`
}

/** The fan's form is open on the server as its clock jumps, and she taps before its next check. */
async function jump({ site, audience }: Rehearsal): Promise<string> {
  const file = join(site.folder, 'clock')
  const setClock = (offset: string) => {
    writeFileSync(`${file}.new`, offset)
    renameSync(`${file}.new`, file)
  }
  setClock('+0')
  const clock = clockOf({ FAKETIME_TIMESTAMP_FILE: file, FAKETIME_NO_CACHE: '1' })
  const jumper = await site.servers[0].twin('jumper', clock)
  await jumper.start()

  const fan = await audience.newFan()
  await fan.vote()
  for (const offset of ['+1d', '-2m']) {
    setClock(offset)
    const { status } = await fan.browser.post(`${jumper.url}/candidates/${fan.candidateId}/votes`)
    const answers = `${status}, ${await jumper.readiness()}`
    if (answers !== '503, 503 clock_wrong') audience.problems.push(`At ${offset}: ${answers}`)
    setClock('+0')
    await until('the server to be ready', async () => (await jumper.readiness()) === '200 ready')
  }
  await jumper.program.stop()
  return 'a day ahead and two minutes behind, on a third server'
}

/** As the guide has it, one server after the other. */
async function handOver({ site, audience }: Rehearsal): Promise<void> {
  const [first, second] = site.servers
  const retired = await first.twin('retired')
  const printed = await first.command('ledger:handover', '--force')
  const restart = async (server: Server) => {
    await server.program.stop()
    server.settings.LEDGER_SIGNING_KEY = /LEDGER_SIGNING_KEY=(\S+)/.exec(printed)![1]
    await server.start()
  }

  await restart(first)
  const meanwhile = await second.readiness()
  if (meanwhile !== '200 signing_key_mismatch') audience.problems.push(`Meanwhile: ${meanwhile}`)
  await until('the new key to sign', async () => (await site.query(SIGNERS)).length === 2, 500)
  await restart(second)
  const said = await retired.refusal()
  if (!said.includes('has not handed over')) audience.problems.push(`The old key: ${said}`)
}

/** What `faketime` would set. The monotonic clock is spared, as it is when a real one is set. */
function clockOf(settings: Settings): Settings {
  const library = execFileSync('faketime', ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD'])
  return { LD_PRELOAD: String(library).trim(), FAKETIME_DONT_FAKE_MONOTONIC: '1', ...settings }
}
