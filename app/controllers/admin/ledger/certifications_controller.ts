import type { HttpContext } from '@adonisjs/core/http'
import FraudGroup from '#models/fraud/fraud_group'
import VotingPeriod from '#models/voting_period'
import { certificateOf } from '#queries/ledger/certificate'
import Ranking from '#queries/ranking'
import Certification from '#services/ledger/certification'

export default class CertificationsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    await Certification.requireReady(period)
    const ranking = await new Ranking(period.id).rows()
    const unreviewed = await FraudGroup.query().where({ periodId: period.id, status: 'open' })
    return view.render('pages/admin/ledger/certify', { period, ranking, unreviewed })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    ctx.formPage = ctx.pathTo('admin.ledgers.index')
    await new Certification(period, { by: ctx.staff.actor }).run()
    ctx.notify(ctx.i18n.t('ledger.admin.certified'))
    ctx.response.redirect(ctx.pathTo('admin.certifications.show', { id: period.id }))
  }

  /** Whole even while results are hidden, so that it can be printed before the announcement. */
  async show({ params, view }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    const certificate = await certificateOf(period.id, 'full')
    return view.render('pages/admin/ledger/certificate', {
      period,
      certificate,
      visibility: 'full',
    })
  }
}
