import { rows } from '#tests/support/database'
import { sandbox } from '#tests/support/environment'
import { downloadLedger, recount } from '#tests/support/ledger'
import { Visitor } from '#tests/support/visitor'
import { compareJournal } from './books_audit.js'
import { agree, agreeOnEach } from './disagreement.js'
import { sum } from './model/calendar.js'

const STATUS_WORDS = {
  processing: 'Processing',
  succeeded: 'Counted',
  failed: 'Not completed',
  refund_due: 'Refund due',
  refunded: 'Refunded',
  disputed: 'Disputed',
  refund_pending: 'Refund under way',
  refund_needs_action: 'Refund needs bank details',
  refund_failed: 'Refund failed',
  money_held: 'Partly refunded',
  mismatch: 'Payment does not match',
  taken_back: 'Taken back',
}

const byId = (list, valueOf) => Object.fromEntries(list.map((it) => [it.id, valueOf(it)]))

export async function compareRanking({ model: { active } }) {
  const { data, meta } = (await new Visitor().get('/api/v1/ranking')).json
  agree(
    'the active period',
    [meta.period.id, Date.parse(meta.period.endsAt), meta.provisional],
    [active.id, active.endsAt, !active.certified]
  )
  const ranked = active
    .ranking()
    .map(({ candidate, rank, total }) => [candidate.number, rank, total])
  agree(
    'the ranking, as [number, rank, votes]',
    data.map(({ candidate, rank, votes }) => [candidate.number, rank, votes]),
    active.isHidden
      ? ranked.map(([number]) => [number, null, null]).sort(([a], [b]) => a - b)
      : ranked
  )
}

/** Straight from the table, since a buyer's page would ask Stripe and so change the answer. */
export async function compareStatuses({ model }) {
  const statusOf = ({ status }) => status
  const stored = await rows('select id, status from purchases')
  agreeOnEach('the status of a purchase', byId(stored, statusOf), byId(model.purchases, statusOf))
}

/** Everything that staff and the public can download, once no news is outstanding. */
export async function compareBooks(world) {
  for (const period of world.model.periods) {
    if (period.hasSomethingToReveal) await world.sendAsStaff(`periods/${period.id}/reveal`, {})
    if (!period.isSkipped) await compareResults(world, period)
    await compareRecount(world, period)
    if (period.season && period.certified) await comparePlacings(world, period)
  }
  await compareMoney(world)
}

async function compareResults(world, period) {
  const ranks = new Map(period.ranking().map(({ candidate, rank }) => [candidate, rank]))
  const exported = await world.download(`results?period=${period.id}`)
  agree(
    'the exported results',
    exported
      .map((row) => ({
        number: row['Entry number'],
        rank: row['Rank'] ?? undefined,
        total: row['Certified votes'] ?? row['Total votes'],
        free: row['Free votes'],
        paid: row['Paid votes'],
        voided: row['Voided votes'],
      }))
      .sort((a, b) => a.number - b.number),
    period.entrants.map((her) => ({
      number: her.number,
      rank: ranks.get(her),
      ...period.countsOf(her),
    }))
  )

  await world.sendAsStaff(`ledger/${period.id}/checks`, {}, { from: 'ledger' })
  const checks = await rows('select * from ledger_checks where period_id = ?', [period.id])
  agree(
    'the differences in the ledger check',
    checks.flatMap((it) => it.differences),
    []
  )
}

async function comparePlacings({ tally }, period) {
  const { data } = (await new Visitor().get(`/api/v1/periods/${period.id}/result`)).json
  const rowOf = (it) => [it.candidate.number, it.rank, it.divisionRank, Number(it.score), it.titles]
  agree('the revealed result', data.map(rowOf), period.placings().map(rowOf))
  tally.note('scored_result', 'recounted')
}

async function compareRecount({ staff }, period) {
  let ledger = await downloadLedger(period)
  // Scores that were never certified cannot be revealed.
  if (period.season && !period.certified) {
    ledger = (await staff.get(`/admin/ledger/${period.id}/ledger.jsonl`)).body
  }
  const { stdout, stderr } = await recount(ledger, { args: ['--json'] })
  agree('what the recount complains of', stderr, '')
  const { ranking } = JSON.parse(stdout)
  agree(
    'the recount, as [number, rank, votes]',
    ranking.filter(({ rank }) => rank).map(({ number, rank, votes }) => [number, rank, votes]),
    period.ranking().map(({ candidate, rank, total }) => [candidate.number, rank, total])
  )
}

async function compareMoney(world) {
  const { purchases } = world.model
  const exported = (await world.download('purchases')).map((row) => ({
    id: row['Purchase id'],
    status: row['Status'],
    price: row['Price'],
    held: row['Held without votes'],
    refunding: row['Refunds under way'],
    repaid: row['Repaid outside Stripe'],
    overpaid: Math.max(0, -row['Sales with tax']),
  }))
  agreeOnEach(
    'an exported purchase',
    byId(exported, (row) => row),
    byId(purchases, ({ id, state, price, held, repaid, balance, heard }) => {
      const overpaid = Math.max(0, -balance)
      const refunding = heard?.refunding ?? 0
      return { id, status: STATUS_WORDS[state], price, held, refunding, repaid, overpaid }
    })
  )
  for (const { sessionId, charge } of purchases.filter((it) => it.sessionId)) {
    agree('the yen at Stripe for a purchase', sandbox.stripe.balance(sessionId), charge.balance)
  }

  // Money repaid another way stays at Stripe. A chargeback after a refund takes it out twice.
  const counted = sum(exported, (it) => (it.status === STATUS_WORDS.succeeded ? it.price : 0))
  const accounted =
    counted + (await listedYen(world)) + sum(exported, (it) => it.repaid - it.overpaid)
  agree(
    'the yen accounted for, against the yen at Stripe',
    accounted,
    sandbox.stripe.balance() - world.soldElsewhere
  )
  await compareJournal(world, accounted)
  world.tally.yen += accounted
}

async function listedYen({ staff }) {
  let total = 0
  for (let page = 1; ; page++) {
    const amounts = (await staff.get(`/admin/purchases/held?page=${page}`)).textsOf('td.amount')
    if (amounts.length === 0) return total
    total += sum(amounts, (text) => Number(text.replace(/\D/g, '')))
  }
}
