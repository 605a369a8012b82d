import { BaseCommand } from '@adonisjs/core/ace'
import type { CommandOptions } from '@adonisjs/core/types/ace'

const NAMES = [
  'db:truncate',
  'db:wipe',
  'migration:fresh',
  'migration:refresh',
  'migration:reset',
  'migration:rollback',
]

/** In local mode too: one forgotten NODE_ENV is all that stands between them and a live database. */
export default NAMES.map(
  (name) =>
    class Refused extends BaseCommand {
      static commandName = name
      static description = 'Refused, since it would drop votes and purchases'
      static options: CommandOptions = { allowUnknownFlags: true }

      async run(): Promise<void> {
        this.logger.logError(
          `${name} is refused: it would drop votes and purchases. To go back, restore a backup. To begin again, use a new database, or in local mode delete the data folder.`
        )
        this.exitCode = 1
      }
    }
)
