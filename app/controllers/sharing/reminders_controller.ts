import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import NotFoundException from '#exceptions/not_found_exception'
import Installation from '#models/installation'
import { findCandidacyOrFail } from '#queries/candidacy'
import SiteFrame from '#queries/site/site_frame'
import { localized } from '#support/language/locale'
import { reminderCalendar } from '#transformers/sharing/reminder'

export default class RemindersController {
  async show({ i18n, params, pathTo, response }: HttpContext): Promise<string> {
    const candidacy = await findCandidacyOrFail(params.id)
    const firstDay = candidacy.standing.entry.nextVotingDay
    if (!firstDay) throw new NotFoundException()

    const { period } = candidacy.results
    const { settings } = await SiteFrame.current()
    const url = appUrl + pathTo('candidates.show', { id: params.id })
    const words = {
      name: localized(candidacy.standing.candidate, 'name', i18n.locale),
      contest: localized(settings, 'contestName', i18n.locale),
    }
    response.header('Content-Type', 'text/calendar; charset=utf-8')
    return reminderCalendar(period, firstDay, {
      id: `reminder-${period.id}@${await Installation.ownId()}`,
      summary: i18n.t('sharing.reminder.summary', words),
      description: `${i18n.t('voting.share_text', words)}\n${url}`,
      url,
    })
  }
}
