import { BaseCommand, flags } from '@adonisjs/core/ace'
import type { CommandOptions } from '@adonisjs/core/types/ace'
import { plainCauseOf } from '#operations/outages'

export default class MigrationRun extends BaseCommand {
  static commandName = 'migration:run'
  static description = "Bring the database's schema up to this version of Tiara"
  static options: CommandOptions = { startApp: true }

  @flags.boolean({ description: "Accepted as in Lucid's command, and not needed" })
  declare force?: boolean

  @flags.boolean({ description: "Accepted as in Lucid's command, and not needed" })
  declare compactOutput?: boolean

  async run(): Promise<void> {
    const { prepareDatabase } = await import('#operations/database_preparation')
    const applied = await prepareDatabase({ upgrade: true })
    this.logger.success(`The schema is up to date. Migrations run: ${applied.length}.`)

    if (!this.app.inDev) return
    const generation = await this.kernel.exec('schema:generate', ['--compact-output'])
    this.exitCode = generation.exitCode
  }

  async completed(): Promise<boolean> {
    const cause = plainCauseOf(this.error)
    if (cause) this.logger.logError(cause)
    return Boolean(cause)
  }
}
