import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class PeriodList extends TiaraCommand {
  static commandName = 'period:list'
  static description = 'List the voting periods, newest first'

  @flags.boolean({ description: 'Print JSON' })
  declare json?: boolean

  async run(): Promise<void> {
    const { periodSummaries } = await import('#queries/admin/period_summaries')
    const periods = await periodSummaries()

    if (this.json) return this.logger.log(JSON.stringify(periods, null, 2))
    if (periods.length === 0)
      return this.logger.log('No periods yet. Start one with period:rotate.')

    const table = this.ui
      .table()
      .head(['Id', 'Name', 'Starts', 'Ends', 'State', 'Candidates', 'Votes'])
    for (const { id, name, startsAt, endsAt, candidates, votes, ...period } of periods) {
      const state = [period.isActive && 'active', period.phase, period.isCertified && 'certified']
      table.row(
        [id, name, startsAt, endsAt, state.filter(Boolean).join(', '), candidates, votes].map(
          String
        )
      )
    }
    table.render()
  }
}
