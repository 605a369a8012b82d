import { execFile } from 'node:child_process'
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test } from '@japa/runner'
import app from '@adonisjs/core/services/app'
import { FileLock } from '#sandbox/file_lock'
import { createContest } from '#tests/support/contest'
import { scratchFolder, settingsOfThisSite } from '#tests/support/processes'
import { HEAP_FLAGS } from '../../../bin/heap_flags.js'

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

  test('npm still says why `npm {args}` fails')
    .with([
      { args: 'run strat', reason: /Missing script: \\?"strat/ },
      { args: 'ci --offline', reason: /package-lock\.json/ },
    ])
    .run(async ({ assert }, { args, reason }) => {
      copyFileSync(app.makePath('.npmrc'), join(folder, '.npmrc'))
      writeFileSync(join(folder, 'package.json'), '{}')
      // Without the settings that `npm test` hands down.
      const env = { PATH: process.env.PATH, HOME: folder, npm_config_update_notifier: 'false' }
      const options = { cwd: folder, env }
      const failure = await promisify(execFile)('npm', args.split(' '), options).catch((it) => it)
      assert.equal(failure.code, 1)
      assert.match(failure.stdout + failure.stderr, reason)
    })

  test('restarts Node with the heap’s flags in the same process, and keeps those given', async ({
    assert,
  }) => {
    const script = join(folder, 'restart.mjs')
    writeFileSync(
      script,
      `import { restartWithHeapFlags } from '${app.makeURL('bin/heap_flags.js')}'
      restartWithHeapFlags()
      console.log(JSON.stringify([process.pid, process.execArgv, process.argv.slice(2), process.env.MALLOC_MMAP_THRESHOLD_]))`
    )
    const env = { NODE_OPTIONS: '--max_semi_space_size=4' }
    const running = promisify(execFile)(process.execPath, ['--no-warnings', script, 'a b'], { env })
    const { stdout, stderr } = await running

    const others = HEAP_FLAGS.filter((flag) => !flag.includes('semi-space'))
    assert.deepEqual(JSON.parse(stdout), [
      running.child.pid,
      [...others, '--no-warnings'],
      ['a b'],
      '131072',
    ])
    assert.isEmpty(stderr)
  }).skip(process.platform === 'win32')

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
