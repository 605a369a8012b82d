import { join } from 'node:path'
import { FileLock } from '#sandbox/file_lock'

const [dataDir] = process.argv.slice(2)

// Another keeper may have the folder. Whoever started this one then finds that one.
if (FileLock.take(join(dataDir, 'keeper.lock'))) {
  const { Keeper } = await import('#sandbox/keeper/keeper')
  const keeper = new Keeper(dataDir)
  // A service manager signals every process at once, and the server needs its database to the end.
  process.on('SIGTERM', () => setTimeout(() => keeper.stop(), 30_000))
  await keeper.run()
}
process.exit()
