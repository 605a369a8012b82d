import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { EntryFactory } from '#database/factories/entry_factory'
import { StaffMemberFactory } from '#database/factories/staff_member_factory'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import DeletionRequest from '#models/accounts/deletion_request'
import Candidate from '#models/candidate'
import Entry from '#models/entry'
import Payment from '#models/payments/payment'
import SetupLink from '#models/staff/setup_link'
import PhotoUpload from '#models/photo_upload'
import UploadedSheet from '#models/uploaded_sheet'
import Vote from '#models/vote'
import Ledger from '#services/ledger/ledger'
import ScoringPlan from '#services/scoring/scoring_plan'
import { addPhoto, jpeg } from '#tests/support/candidates'
import { anEvent, storeEvents } from '#tests/support/catalogue'
import { Shop } from '#tests/support/checkout'
import { TEST_TIME, travelTo, at } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { sandbox } from '#tests/support/environment'
import { plantRing, scan } from '#tests/support/fraud'
import { closeAndCertify } from '#tests/support/ledger'
import { kitPathOf } from '#tests/support/sharing'
import { createSeason } from '#tests/support/season'
import { dressSite } from '#tests/support/site'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const ACT = { by: TESTER, reason: 'For the test' }

export const SHEET = 'エントリー番号,表示名\n1,アリサ\n9,架空 九\n'

/** A site with one of everything, and so with every page and form. Its queue must be open. */
export async function fullSite() {
  const judged = await periodBeingJudged()
  const past = await certifiedPeriod()
  const shop = await Shop.open()
  const { period, entry, buyer } = shop
  const rival = await Entry.findByOrFail({ periodId: period.id, number: 2 })
  await VotingPeriodFactory.apply('upcoming', 'draft').merge({ name: '次の回' }).create()

  await addPhoto(entry.candidateId)
  await addPhoto(entry.candidateId)
  await CreditPackageFactory.apply('free').create()
  await buyer.publishNickname('ファン')
  travelTo('2026-04-09T12:00:00')
  const vote = await Vote.castFree(buyer, entry)
  travelTo(TEST_TIME)
  const purchase = await shop.buy()
  const mispaid = await shop.checkOut()
  await sandbox.stripe.pay(mispaid.sessionId, { amount: 999 })
  const payment = await Payment.findByOrFail({ purchaseId: mispaid.id })

  const withdrawn = await EntryFactory.merge({ period }).with('candidate').create()
  const others = { ...shop, entry: withdrawn, visitor: Visitor.as(await UserFactory.create()) }
  const othersPurchase = await Object.assign(new Shop(), others).buy()
  await withdrawn.withdraw(ACT)
  // Or Stripe's news of a refund would change the database behind a later request's back.
  sandbox.stripe.webhooks.drop()

  await plantRing(await EntryFactory.merge({ period }).with('candidate').create())
  await scan(period)
  await (await UserFactory.merge({ nickname: '退場' }).create()).ban(ACT)

  await dressSite()
  const session = { startAt: '2026-04-20 18:00', venueKey: 'hall', casts: [{ personKey: 'host' }] }
  const timeline = [{ key: 'sale', title: '発売', startsAt: '2026-04-15 10:00' }]
  await storeEvents([anEvent('final', [session], { timeline })])
  await Ledger.sealAll()

  const owner = await staffVisitor()
  await StaffMemberFactory.apply('auditor').create()
  const link = await SetupLink.invite('invited@example.com', 'editor', ACT)
  const sheet = await UploadedSheet.keep(Buffer.from(SHEET), period)
  const photos = await PhotoUpload.begin(period.id)
  await photos.add(`${entry.number}.jpg`, await jpeg('blue'))
  const { confirmationCode } = await DeletionRequest.carryOut('facebook', null)

  return {
    period,
    entry,
    rival,
    purchase,
    othersPurchase,
    owner,
    voter: shop.visitor,
    stranger: new Visitor(),
    /** Where a crawl begins: the front pages, and those that no page links to. */
    entrances: [
      '/',
      '/me',
      '/admin',
      '/admin/login',
      new URL(link).pathname,
      `/admin/candidates/import/${sheet.id}`,
      `/admin/photos/uploads/${photos.id}`,
      ...judged.entrances,
      `/data-deletion/${confirmationCode}`,
      `/receipts/${vote.receiptCode}`,
      await kitPathOf(entry),
      `/candidates/${entry.candidateId}/reminder.ics`,
      `/embed/candidates/${entry.candidateId}`,
      '/embed/ranking',
      '/sitemap.xml',
    ],
    /** Real values for the parameters of a route that a crawl does not come to. */
    ids: [period.id, past.id, entry.candidateId, payment.id, 'final', 's1', 'facebook'].map(String),
  }
}

async function periodBeingJudged() {
  travelTo('2026-02-10T12:00:00')
  const { period, judges, entries } = await createSeason({
    name: '地区大会',
    startsAt: at('2026-02-01T00:00:00'),
    endsAt: at('2026-02-20T23:59:59'),
  })
  // The guards tell the active period's candidates by their names.
  for (const { candidateId, number } of entries) {
    await Candidate.query()
      .where('id', candidateId)
      .update({ name: `地区代表${number}` })
  }
  await new ScoringPlan(period).open('interview', ACT)
  const token = await judges[0].issueLink(ACT)
  await period.merge({ isActive: false }).save()
  travelTo(TEST_TIME)
  const sheet = await UploadedSheet.keep(Buffer.from('No,Part,Score\n1,stream,5\n'), period)
  const office = `/admin/periods/${period.id}`
  const pages = ['scoring', 'divisions', 'titles', `scores/import/${sheet.id}`]
  return { entrances: [`/judge/${token}`, ...pages.map((page) => `${office}/${page}`)] }
}

async function certifiedPeriod() {
  travelTo('2026-03-10T12:00:00')
  const { period, entries } = await createContest(['ユイ'], {
    name: '予選',
    startsAt: at('2026-03-01T00:00:00'),
    endsAt: at('2026-03-20T23:59:59'),
  })
  await castFreeVotes(entries[0])
  await closeAndCertify(period)
  await (await period.refresh()).merge({ isActive: false }).save()
  travelTo(TEST_TIME)
  return period
}
