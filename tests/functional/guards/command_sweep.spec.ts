import { writeFile } from 'node:fs/promises'
import { test } from '@japa/runner'
import ace from '@adonisjs/core/services/ace'
import * as fc from 'fast-check'
import TiaraCommand from '#commands/_tiara_command'
import { workbookFile } from '#support/spreadsheets/workbook'
import { runCommand } from '#tests/support/ace'
import { folderOf } from '#tests/support/candidates'
import { anEvent } from '#tests/support/catalogue'
import { travelTo } from '#tests/support/clock'
import { badJsonValue, badText, damage, draw, ROUNDS, SEED } from '#tests/support/guards/bad_input'
import { fullSite, SHEET } from '#tests/support/guards/full_site'
import { Snapshot } from '#tests/support/guards/snapshot'
import { emptyQueue } from '#tests/support/jobs'

const EVENTS = JSON.stringify({ events: [anEvent('imported', ['2026-06-01 18:00'])] })
const GOOD = { email: 'new@example.com', starts: '2026-05-01', ends: '2026-05-31' }
const FILES = { 'candidates:import': 'sheet.csv', 'events:import': 'events.json' }

/** A shell cannot pass NUL or half a surrogate pair. */
const badWord = badText.map((text) => text.replaceAll('\0', '\x01').toWellFormed())

async function ownCommands() {
  await ace.boot()
  const all = await Promise.all(ace.getCommands().map(({ commandName }) => ace.find(commandName)))
  return all.filter(({ prototype }) => prototype instanceof TiaraCommand)
}

/** A right command line, as the words for each argument and required flag. */
function goodLine({ commandName, args, flags }) {
  const valueOf = (name) => GOOD[name] ?? FILES[commandName] ?? 'typed.csv'
  return Object.fromEntries([
    ...args.map(({ name }) => [name, [valueOf(name)]]),
    ...flags
      .filter((it) => it.required)
      .map((it) => [it.name, [`--${it.flagName}=${valueOf(it.name)}`]]),
  ])
}

/** The right line with one argument or flag bad, left out or repeated. */
function spoiledLine(command, ids) {
  const word = fc.oneof({ weight: 4, arbitrary: badWord }, fc.constantFrom(...ids))
  const option = fc.constantFrom(...command.args, ...command.flags, {
    name: 'x',
    flagName: 'unknown',
  })
  return fc.tuple(option, word, fc.constantFrom(0, 1, 1, 1, 1, 2)).map(([it, value, times]) => {
    const words = Array(times).fill(it.flagName ? `--${it.flagName}=${value}` : value)
    return Object.values({ ...goodLine(command), [it.name]: words }).flat()
  })
}

test.group('The sweep of commands', (group) => {
  group.each.setup(emptyQueue)

  test('bad input gets a message and no trace, and a failure saves nothing', async ({
    assert,
    cleanup,
  }) => {
    const { ids } = await fullSite()
    const workbook = await workbookFile(
      SHEET.trim()
        .split('\n')
        .map((row) => row.split(','))
    )
    const home = process.cwd()
    cleanup(() => process.chdir(home))
    process.chdir(await folderOf({ 'sheet.csv': SHEET, 'events.json': EVENTS }))
    const snapshot = await Snapshot.take()
    const faults = []
    const tally = { run: 0, failed: 0, saved: 0 }

    async function attempt(name, words, file = '') {
      const note = (fault) =>
        faults.push(`${fault}: ${JSON.stringify([name, ...words]).slice(0, 200)} ${file}`)
      const { exitCode, stdout, stderr } = await runCommand(name, ...words).catch((error) => {
        // Ace prints its own parser's refusals as one line.
        if (!/^E_(MISSING|UNKNOWN|INVALID)_/.test(error.code)) note(error.message)
        return { exitCode: 1, stdout: '', stderr: error.message }
      })
      const changed = await snapshot.restore()
      if (/\n\s+at |node_modules/.test(stdout + stderr)) note('Shows a trace')
      if (exitCode && !stderr) note('Fails without a word')
      if (exitCode && changed.length > 0) note(`Saved ${changed}`)
      tally.run++
      tally.failed += Number(exitCode !== 0)
      tally.saved += Number(changed.length > 0)
    }

    const commands = await ownCommands()
    for (const command of commands) {
      const takesText = [...command.args, ...command.flags].some(({ type }) => type !== 'boolean')
      // Rotating and certifying get furthest once voting has closed.
      travelTo(/rotate|certify/.test(command.commandName) ? '2026-05-01T01:00' : '2026-04-10T13:00')
      const lines = takesText
        ? await draw(spoiledLine(command, ids), command.commandName, ROUNDS * 4)
        : []
      for (const words of [['--unknown'], ...lines]) await attempt(command.commandName, words)
    }

    const wrongType = fc
      .tuple(fc.constantFrom(...EVENTS.match(/"\w+":"[^"]*"/g)), badJsonValue)
      .map(
        ([member, json]) =>
          () =>
            EVENTS.replace(member, () => `${member.split(':')[0]}:${json}`)
      )
    const inCell = badText.map(
      (text) => () =>
        SHEET.replace(/9|架空 九/g, (it) => (text.length % 2 === it.length % 2 ? text : it))
    )
    for (const [name, good, spoil] of [
      ['candidates:import', SHEET, fc.oneof(damage, inCell)],
      ['candidates:import', workbook, damage],
      ['events:import', EVENTS, fc.oneof(damage, wrongType)],
    ]) {
      for (const change of await draw(spoil, name, ROUNDS * 4)) {
        const content = change(Buffer.from(good))
        await writeFile('spoiled', content)
        await attempt(name, ['spoiled'], JSON.stringify(String(content).slice(0, 200)))
      }
    }

    if (process.env.SWEEP_ROUNDS) console.log({ commands: commands.length, ...tally })
    assert.deepEqual(faults, [], `SWEEP_SEED=${SEED} SWEEP_ROUNDS=${ROUNDS}\n${faults.join('\n')}`)
    assert.isAbove(commands.length, 10)
    assert.isAbove(tally.saved, 0, 'Some lines must get as far as saving')
  }).disableTimeout()

  test('a repeated flag is named', async ({ assert }) => {
    const { exitCode, stderr } = await runCommand('period:certify', '--period=1', '--period=2')
    assert.deepEqual([exitCode, stderr], [1, 'Give --period only once.'])
  })
})
