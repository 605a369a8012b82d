import cluster from 'node:cluster'
import { createServer } from 'node:http'
import StartRefusal from '#exceptions/start_refusal'
import { isFirstToServe, reportReady } from './cluster/worker.js'
import { createIgnitor } from './ignitor.js'
import { stopGracefullyOnSignal } from './shutdown.js'
import { StartUp } from './start_up.js'

// A buffer that outlives its request keeps the whole pool that it was cut from, by default 64 KB.
Buffer.poolSize = 8192

const startUp = new StartUp('server')

try {
  if (process.argv.slice(2).some((word) => word !== 'start')) {
    throw new StartRefusal('start takes no arguments.', 'Use settings instead, such as PORT=4000.')
  }
  await startUp.completeSettings()
  if (cluster.isWorker) {
    const { fitPoolToDatabase } = await import('#operations/pool_size')
    await fitPoolToDatabase()
  }
  const ignitor = createIgnitor(startUp)
  const server = createServer()
  server.once('listening', () =>
    stopGracefullyOnSignal(server, async () => {
      await ignitor.terminate()
      await startUp.local?.release()
    })
  )
  await ignitor.httpServer().start((handle) => server.on('request', handle))
  if (isFirstToServe) await (startUp.local ? welcome(startUp.local.folder) : announce())
  reportReady()
} catch (error) {
  await startUp.fail(error)
}

async function announce(): Promise<void> {
  const { appUrl } = await import('#config/app')
  const { default: logger } = await import('@adonisjs/core/services/logger')
  logger.info(`Tiara is running at ${appUrl}`)
}

async function welcome(dataFolder: string): Promise<void> {
  const { appUrl, sandboxUrl } = await import('#config/app')
  const { default: SetupLink } = await import('#models/staff/setup_link')
  // It is serving by now, and must outlive a failure of the database.
  const setupLink = await SetupLink.forFirstOwner().catch(() => null)
  const backOffice = setupLink
    ? `${setupLink}\n                (open it to become the owner)`
    : `${appUrl}/admin`

  console.log(`
Tiara is running at ${appUrl}

  Back office   ${backOffice}
  Sandbox       ${sandboxUrl}
  Data          ${dataFolder}

Local mode: sign-in and payments are simulated. Ctrl-C stops everything.
`)
}
