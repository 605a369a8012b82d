import 'reflect-metadata'
import { Ignitor } from '@adonisjs/core'
import type { StartUp } from './start_up.js'

const APP_ROOT = new URL('../', import.meta.url)

function importer(path: string): Promise<unknown> {
  return import(path.startsWith('.') ? new URL(path, APP_ROOT).href : path)
}

/** The app as the server, the commands and the tests share it. */
export function createIgnitor(startUp?: StartUp): Ignitor {
  return new Ignitor(APP_ROOT, { importer }).tap((app) => {
    // Ace would show a refusal as a fault, with its stack.
    app.starting(() => startUp?.openDatabase().catch((error) => startUp.fail(error)))
  })
}
