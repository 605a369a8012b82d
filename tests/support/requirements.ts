import { accessSync, constants } from 'node:fs'
import { delimiter, join } from 'node:path'
import { onRealServer } from '#tests/support/environment'

export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin']
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK)
      return true
    } catch {
      return false
    }
  })
}

export const chromiumPath =
  process.env.CHROMIUM_PATH ?? findProgram('chromium', 'chromium-browser', 'google-chrome')

/** For `group.tap(needs(...))`. With `TEST_EVERYTHING` set, what is missing fails instead. */
export function needs(isThere, reason) {
  return (test) => {
    if (isThere) return test
    if (!process.env.TEST_EVERYTHING) return test.skip(true, reason)
    return test.setup(() => Promise.reject(new Error(reason)))
  }
}

export const needsRealServer = needs(
  onRealServer,
  'Needs a real PostgreSQL server: set DATABASE_URL'
)

export const needsChromium = needs(chromiumPath, 'Needs Chromium on PATH, or CHROMIUM_PATH')
