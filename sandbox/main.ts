import { parseArgs } from 'node:util'
import { startSandbox } from '#sandbox/server'

// The sandbox on its own, for several servers to share through SANDBOX_URL. Prints its address.
const { values } = parseArgs({
  options: {
    'app-url': { type: 'string', default: 'http://localhost:3333' },
    'port': { type: 'string', default: '0' },
    'data-dir': { type: 'string' },
  },
})

const sandbox = await startSandbox({
  appUrl: new URL(values['app-url']).origin,
  port: Number(values.port),
  dataDir: values['data-dir'],
})
console.log(sandbox.url)

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => sandbox.close().then(() => process.exit()))
}
