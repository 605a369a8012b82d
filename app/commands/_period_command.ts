import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'
import type VotingPeriod from '#models/voting_period'
import { ROW_ID } from '#support/database/ids'

/** A command that acts on the active period, or on the one that `--period` names. */
export default abstract class PeriodCommand extends TiaraCommand {
  @flags.string({
    description: 'The id of a period, as period:list shows it (default: the active one)',
  })
  declare period?: string

  protected async chosenPeriod(): Promise<VotingPeriod> {
    const { default: Period } = await import('#models/voting_period')
    if (this.period === undefined) return Period.activeOrFail()

    const id = this.period.normalize('NFKC').trim()
    const period = ROW_ID.test(id) ? await Period.find(id) : null
    return period ?? this.refuse('refusals.no_such_period', { id })
  }

  protected async refuse(key: string, details: Record<string, string>): Promise<never> {
    const { default: Refusal } = await import('#exceptions/refusal')
    throw new Refusal(key, details)
  }
}
