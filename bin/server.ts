import { createServer } from 'node:http'
import { createIgnitor } from './ignitor.js'
import { stopGracefullyOnSignal } from './shutdown.js'
import { StartUp } from './start_up.js'

const startUp = new StartUp('server')

try {
  await startUp.completeSettings()
  const ignitor = createIgnitor(startUp)
  const server = createServer()
  await ignitor.httpServer().start((handle) => server.on('request', handle))

  stopGracefullyOnSignal(server, async () => {
    await ignitor.terminate()
    await startUp.local?.release()
  })
  if (startUp.local) await welcome(startUp.local.folder)
} catch (error) {
  await startUp.fail(error)
}

async function welcome(dataFolder: string): Promise<void> {
  const { appUrl, sandboxUrl } = await import('#config/app')
  console.log(`
Tiara is running at ${appUrl}

  Back office   ${appUrl}/admin
  Sandbox       ${sandboxUrl}
  Data          ${dataFolder}

Local mode: sign-in and payments are simulated. Ctrl-C stops everything.
`)
}
