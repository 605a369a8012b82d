import 'reflect-metadata'
import { Ignitor } from '@adonisjs/core'

const APP_ROOT = new URL('../', import.meta.url)

function importer(path: string): Promise<unknown> {
  return import(path.startsWith('.') ? new URL(path, APP_ROOT).href : path)
}

/** The start-up that the server, the commands and the tests share. */
export function createIgnitor(): Ignitor {
  return new Ignitor(APP_ROOT, { importer }).tap((app) => {
    app.booting(async () => {
      await import('#start/env')
    })
    app.listen('SIGTERM', () => app.terminate())
  })
}
