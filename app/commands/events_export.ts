import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class EventsExport extends TiaraCommand {
  static commandName = 'events:export'
  static description = 'Print the whole event catalogue in the format that events:import reads'

  @flags.string({ description: 'Write it to a new folder, in files small enough to import' })
  declare split?: string

  async run(): Promise<void> {
    await (this.split === undefined ? this.#print() : this.#writeParts(this.split))
  }

  async #print(): Promise<void> {
    const { exportCatalogue } = await import('#services/catalogue/catalogue_export')
    const { LARGEST_FILE_BYTES, LARGEST_FILE_MB } = await import('#services/catalogue/documents')
    let bytes = 0
    for await (const lines of exportCatalogue()) {
      this.logger.log(lines.trimEnd())
      bytes += Buffer.byteLength(lines)
      // Waits for a slow pipe, rather than holding the rest of the file in memory.
      await new Promise((resolve) => process.stdout.write('', resolve))
    }
    if (bytes <= LARGEST_FILE_BYTES) return
    this.logger.logError(
      `Warning: this is more than the ${LARGEST_FILE_MB} MB that events:import takes. Use --split DIR.`
    )
  }

  async #writeParts(folder: string): Promise<void> {
    const { exportInParts } = await import('#services/catalogue/catalogue_export')
    // A file left from an earlier export would be imported along with the new ones.
    const present = await mkdir(folder, { recursive: true })
      .then(() => readdir(folder))
      .catch(() => undefined)
    if (present?.length !== 0) return this.fail(`${folder} must be a new or an empty folder.`)

    let number = 0
    for await (const part of exportInParts()) {
      const path = join(folder, `events-${String(++number).padStart(3, '0')}.json`)
      await writeFile(path, part)
      this.logger.log(path)
    }
  }
}
