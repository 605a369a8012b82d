import { test } from '@japa/runner'
import { AnnouncementFactory } from '#database/factories/announcement_factory'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { addPhoto } from '#tests/support/candidates'
import { anEvent, storeEvents } from '#tests/support/catalogue'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { voidVote } from '#tests/support/ledger'
import { staffVisitor } from '#tests/support/staff'

const act = { by: TESTER, reason: 'Meanwhile' }

/** Each gives its confirmation's page, and what someone else does while that is open. */
const ACTS = {
  async 'period.close'({ period }) {
    const dates = { startsAt: period.startsAt, endsAt: period.endsAt.plus({ days: 1 }) }
    return [`periods/${period.id}/closure`, () => period.reschedule(dates, act)]
  },
  async 'period.reveal'({ period, entry }) {
    const [vote] = await castFreeVotes(entry)
    await period.merge({ resultsVisibility: 'hidden' }).save()
    travelTo(period.closesAt)
    return [`periods/${period.id}/reveal`, () => voidVote(vote)]
  },
  async 'period.delete'({ entry }) {
    const { id } = await VotingPeriodFactory.apply('draft').create()
    return [`periods/${id}/deletion`, () => entry.candidate.enter({ periodId: id }, act)]
  },
  async 'candidate.delete'({ entry: { candidateId } }) {
    return [`candidates/${candidateId}/deletion`, () => addPhoto(candidateId)]
  },
  async 'photo.remove'({ entry }) {
    const photo = await addPhoto(entry.candidateId)
    return [`photos/${photo.id}`, () => photo.focusOn({ x: 10, y: 10 }, act)]
  },
  async 'package.delete'() {
    const offer = await CreditPackageFactory.create()
    return [`packages/${offer.id}/deletion`, () => offer.merge({ priceYen: 777 }).save()]
  },
  async 'announcement.delete'() {
    const news = await AnnouncementFactory.create()
    return [`announcements/${news.id}/deletion`, () => news.merge({ title: '書き直し' }).save()]
  },
  async 'event.delete'() {
    await storeEvents([anEvent('final', ['2026-05-01 18:00'])])
    const sessions = ['2026-05-01 18:00', '2026-05-02 18:00']
    return ['events/final/edit', () => storeEvents([anEvent('final', sessions)])]
  },
}

test.group('An act that cannot be undone', () => {
  test('{$self} is refused once it is not what was shown, and done when confirmed afresh')
    .with(Object.keys(ACTS))
    .run(async ({ assert }, action) => {
      const { period, entries } = await createContest()
      const [path, meanwhile] = await ACTS[action]({ period, entry: entries[0] })
      const owner = await staffVisitor()
      const confirm = () => owner.submit('[name=shown]', { reason: '確認済み' })

      await owner.get(`/en/admin/${path}`)
      await meanwhile()
      assert.include((await confirm()).notice, 'nothing was done')
      assert.equal(await count('changes', { action }), 0)
      await confirm()
      assert.equal(await count('changes', { action }), 1)
    })
})
