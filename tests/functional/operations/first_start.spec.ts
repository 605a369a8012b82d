import { rmSync } from 'node:fs'
import { test } from '@japa/runner'
import { readNotes } from '#sandbox/keeper/protocol'
import { freePort } from '#tests/support/ports'
import { eventually, scratchFolder, Tiara } from '#tests/support/processes'

test('a first start brings the demo, with purchases that the sandbox has', async ({
  assert,
  cleanup,
}) => {
  const settings = { DATA_DIR: scratchFolder(), PORT: await freePort() }
  cleanup(async () => {
    await Tiara.stopAll()
    await eventually(() => !readNotes(settings.DATA_DIR).socketFolder)
    rmSync(settings.DATA_DIR, { recursive: true })
  })
  const tiara = await Tiara.start(settings)

  const ledger = await fetch(`${tiara.url}/periods/1/ledger.jsonl`).then((reply) => reply.text())
  assert.lengthOf(ledger.match(/"type":"paid"/g), 6)
  assert.lengthOf(ledger.match(/"type":"void"/g), 1)
  assert.containSubset(await Tiara.run(['purchases:reconcile'], settings), {
    exitCode: 0,
    stdout: 'Changes: 0\n',
  })
}).timeout(240_000)
