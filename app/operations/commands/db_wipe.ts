import { BaseCommand } from '@adonisjs/core/ace'
import type { CommandOptions } from '@adonisjs/core/types/ace'

/** In local mode too: one forgotten NODE_ENV is all that stands between it and a live database. */
export default class DbWipe extends BaseCommand {
  static commandName = 'db:wipe'
  static aliases = [
    'db:truncate',
    'migration:fresh',
    'migration:refresh',
    'migration:reset',
    'migration:rollback',
  ]
  static description = 'Refused, since it would drop votes and purchases'
  static options: CommandOptions = { allowUnknownFlags: true }

  async run(): Promise<void> {
    this.logger.logError(
      'Refused: this would drop votes and purchases. To go back, restore a backup. To begin again, ' +
        'use a new database, or in local mode delete the data folder.'
    )
    this.exitCode = 1
  }
}
