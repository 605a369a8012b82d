import type { HttpContext } from '@adonisjs/core/http'
import VotingPeriod from '#models/voting_period'
import { auditOf } from '#queries/ledger/audit'
import PublicResults from '#queries/public_results'
import { lastOwnChange } from '#support/http/own_changes'

export default class AuditsController {
  async show(ctx: HttpContext): Promise<string> {
    const results = ctx.params.id
      ? await PublicResults.ofPeriodOrFail(ctx.params.id, lastOwnChange(ctx))
      : await PublicResults.ofActivePeriod(lastOwnChange(ctx))
    const audit = await results?.remember('audit', () => auditOf(results.period.id))
    const periods = await VotingPeriod.everActive().orderBy('activatedAt', 'desc')
    return ctx.view.render('pages/ledger/audit', { results, audit, periods })
  }
}
