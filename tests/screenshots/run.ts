// `npm run screenshots` retakes docs/images/, with a database and a sandbox of its own.
import { prettyPrintError } from '@adonisjs/core'
import { prepareTestEnvironment } from '#tests/support/environment'
import { createIgnitor } from '../../bin/ignitor.js'

const stopEnvironment = await prepareTestEnvironment()

await createIgnitor()
  .testRunner()
  .run(async (app) => {
    const teardown = [stopEnvironment, () => app.terminate()]
    try {
      const { setup } = await import('#tests/bootstrap')
      for (const step of setup) teardown.push(await step())
      const { takeScreenshots } = await import('./scenes.js')
      await takeScreenshots()
    } catch (error) {
      process.exitCode = 1
      await prettyPrintError(error)
    }
    for (const step of teardown.toReversed()) await step?.()
  })
