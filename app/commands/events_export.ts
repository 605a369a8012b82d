import TiaraCommand from '#commands/_tiara_command'

export default class EventsExport extends TiaraCommand {
  static commandName = 'events:export'
  static description = 'Print the whole event catalogue in the format that events:import reads'

  async run(): Promise<void> {
    const { exportCatalogue } = await import('#imports/catalogue_export')
    for await (const lines of exportCatalogue()) {
      this.logger.log(lines.trimEnd())
      // Waits for a slow pipe, rather than holding the rest of the file in memory.
      await new Promise((resolve) => process.stdout.write('', resolve))
    }
  }
}
