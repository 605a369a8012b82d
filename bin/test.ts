import { prettyPrintError } from '@adonisjs/core'
import { configure, processCLIArgs, run } from '@japa/runner'
import { prepareTestEnvironment } from '#tests/support/environment'
import { createIgnitor } from './ignitor.js'

const stopEnvironment = await prepareTestEnvironment()

createIgnitor()
  .testRunner()
  .configure(async (app) => {
    const { setup, ...config } = await import('#tests/bootstrap')
    processCLIArgs(process.argv.splice(2))
    configure({
      ...app.rcFile.tests,
      ...config,
      setup,
      teardown: [() => app.terminate(), stopEnvironment],
    })
  })
  .run(() => run())
  .catch(async (error) => {
    process.exitCode = 1
    await prettyPrintError(error)
    await stopEnvironment()
  })
