import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import LedgerCheck from '#models/ledger/ledger_check'
import VotingPeriod from '#models/voting_period'
import { fraudWarnings } from '#queries/admin/fraud_warnings'
import { certificateOf } from '#queries/ledger/certificate'
import { countWarnedPayments } from '#queries/payments/warned_payments'
import { resultOf } from '#queries/scoring/result'
import Certification from '#services/ledger/certification'

export default class CertificationsController {
  async create({ params, pathTo, response, session, view }: HttpContext): Promise<string | void> {
    const period = await VotingPeriod.findOrFail(params.id)
    if (await Certification.obstacleTo(period)) {
      // That page names the obstacle.
      session.reflash()
      return response.redirect(pathTo('admin.ledgers.index'))
    }
    return view.render('pages/admin/ledger/certify', {
      period,
      preview: await Certification.preview(period),
      // After the preview, so that its digest fails if the result moves between the two.
      result: period.awaitsReveal && (await resultOf(period)),
      warnings: await fraudWarnings(period),
      warnedPayments: await countWarnedPayments(period.id),
      check: await LedgerCheck.query().where('periodId', period.id).orderBy('id', 'desc').first(),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    ctx.formPage = ctx.pathTo('admin.certifications.create', { id: period.id })
    await new Certification(period, confirmed(ctx)).run()
    ctx.notify(ctx.i18n.t('ledger.admin.certified'))
    ctx.response.redirect(ctx.pathTo('admin.certifications.show', { id: period.id }))
  }

  /** Whole even while results are hidden, so that it can be printed before the announcement. */
  async show({ params, view }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    const certificate = await certificateOf(period, 'staff')
    return view.render('pages/admin/ledger/certificate', { period, certificate })
  }
}
