import { execFile } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test } from '@japa/runner'
import app from '@adonisjs/core/services/app'
import { FileLock } from '#sandbox/file_lock'
import { createContest } from '#tests/support/builders'
import { scratchFolder, settingsOfThisSite } from '#tests/support/processes'

test.group('The launcher', (group) => {
  let folder

  group.each.setup(() => {
    folder = scratchFolder()
    return () => rmSync(folder, { recursive: true })
  })

  test('finds files where the user stands, and keeps stdout for data', async ({ assert }) => {
    await createContest(['アリサ'])
    const env = { ...process.env, ...(await settingsOfThisSite()) }
    const ace = (...args) =>
      promisify(execFile)('npm', ['--prefix', app.makePath(), 'run', 'ace', '--', ...args], {
        cwd: folder,
        env,
      })

    const [{ stdout }] = await Promise.all([
      ace('candidates:export'),
      ace('candidates:export', 'sheet.csv'),
    ])
    assert.include(stdout, 'アリサ')
    assert.equal(stdout, readFileSync(join(folder, 'sheet.csv'), 'utf8'))
  })

  test('cannot take the lock of a build while anything runs from it', ({ assert }) => {
    const path = join(folder, 'in_use.lock')
    const [server, command] = [FileLock.share(path), FileLock.share(path)]
    server[Symbol.dispose]()
    assert.isUndefined(FileLock.take(path))

    command[Symbol.dispose]()
    using unused = FileLock.take(path)
    assert.exists(unused)
    assert.isUndefined(FileLock.take(path))
  })
})
