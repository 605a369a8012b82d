import { createIgnitor } from './ignitor.js'
import { StartUp, type Role } from './start_up.js'

const argv = process.argv.slice(2)
const startUp = new StartUp(roleOf(argv.find((word) => !word.startsWith('-')) ?? 'list'))

function roleOf(command: string): Role {
  if (argv.includes('--help')) return 'tool'
  if (/^migration:(run|status)$|^schema:/.test(command)) return 'migrator'
  if (/^(list|help|codegen|add|configure|db:wipe|db:truncate)$/.test(command)) return 'tool'
  if (/^(list|make|migration):/.test(command)) return 'tool'
  // A live database that a start would refuse is just what the doctor has to look at.
  if (command === 'doctor' && process.env.NODE_ENV === 'production') return 'migrator'
  if (command === 'doctor' || command === 'keys:adopt') return 'mender'
  return command === 'serve' ? 'server' : 'command'
}

try {
  await startUp.completeSettings()
  process.once('beforeExit', () => startUp.local?.release())
  await createIgnitor(startUp)
    .ace()
    .configure(async (app) => {
      const ace = await app.container.make('ace')
      if (import.meta.filename.endsWith('.js')) ace.info.set('binary', 'tiara')
    })
    .handle(argv)
} catch (error) {
  await startUp.fail(error)
}
