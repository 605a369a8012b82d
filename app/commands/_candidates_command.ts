import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'
import type VotingPeriod from '#models/voting_period'

export default abstract class CandidatesCommand extends TiaraCommand {
  @flags.string({
    description: 'The id of a period, as period:list shows it (default: the active one)',
  })
  declare period?: string

  protected async chosenPeriod(): Promise<VotingPeriod> {
    const { default: Period } = await import('#models/voting_period')
    if (this.period === undefined) return Period.activeOrFail()

    const period = /^\d{1,9}$/.test(this.period) ? await Period.find(this.period) : null
    return period ?? this.refuse('no_period', { id: this.period })
  }

  protected async refuse(key: string, details: Record<string, string>): Promise<never> {
    const { default: Refusal } = await import('#exceptions/refusal')
    throw new Refusal(`sheets.refusals.${key}`, details)
  }
}
