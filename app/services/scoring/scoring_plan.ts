import { isDeepStrictEqual } from 'node:util'
import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type Act } from '#models/change'
import { checkedScoring, partsOf, type Part, type ScoringDraft } from '#models/scoring/scoring'
import ScoringChange from '#models/scoring/scoring_change'
import Title from '#models/scoring/title'
import type VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'

/** What staff do to a period's scoring. */
export default class ScoringPlan {
  constructor(private period: VotingPeriod) {}

  /** After the first vote or score, a change takes a reason, which the public sees. */
  async needsReason(trx?: Transaction): Promise<boolean> {
    const { rows } = await (trx ?? db).rawQuery('select has_votes_or_scores(?, null) as needs', [
      this.period.id,
    ])
    return rows[0].needs
  }

  /** Null leaves it to the fan vote alone. The scores of a part that goes stay on record. */
  async set(draft: ScoringDraft | null, act: Act): Promise<void> {
    const { period } = this
    const scoring = draft && checkedScoring(draft)
    await period.withGateShut(async (trx) => {
      if (isDeepStrictEqual(scoring, period.scoring)) return
      if (period.isCertified) throw new PeriodCertifiedException()
      await this.#requireScoresToFit(scoring?.parts ?? [], trx)
      await this.#requireTitlesToFit(scoring?.parts ?? [], trx)

      const reason = act.reason?.trim()
      if (!reason && (await this.needsReason(trx))) {
        throw new Refusal('scoring_rules.reason_required').at('reason')
      }
      if (reason && period.isPublic) {
        const change = { oldScoring: period.scoring, newScoring: scoring, reason }
        await ScoringChange.create({ periodId: period.id, ...change }, { client: trx })
      }
      period.scoring = scoring
      if (period.openParts) period.openParts = this.#judgedKeys((key) => this.isOpen(key))
      await Change.saving(period, { ...act, action: 'period.scoring' })
    })
  }

  /** Whether judges may score it at this moment. */
  isOpen(partKey: string): boolean {
    return !this.period.isCertified && Boolean(this.period.openParts?.includes(partKey))
  }

  open(partKey: string, act: Act): Promise<void> {
    return this.#setOpen(partKey, true, { ...act, action: 'period.open_part' })
  }

  close(partKey: string, act: Act): Promise<void> {
    return this.#setOpen(partKey, false, { ...act, action: 'period.close_part' })
  }

  #setOpen(partKey: string, isOpen: boolean, act: Act & { action: string }): Promise<void> {
    const { period } = this
    return period.withGateShut(async () => {
      if (period.isCertified) throw new PeriodCertifiedException()
      if (!period.isPublic) throw new Refusal('scoring_rules.scores_once_public')
      if (!this.#judgedKeys((key) => key === partKey).length) {
        throw new Refusal('scoring_rules.scores_of_her_part')
      }
      period.openParts = this.#judgedKeys((key) => (key === partKey ? isOpen : this.isOpen(key)))
      await Change.saving(period, act)
    })
  }

  #judgedKeys(isWanted: (key: string) => boolean): string[] {
    return partsOf(this.period, 'judged')
      .map(({ key }) => key)
      .filter(isWanted)
  }

  async #requireScoresToFit(parts: Part[], trx: Transaction): Promise<void> {
    const { rows } = await trx.rawQuery<{ rows: { key: string; kind: string; top: number }[] }>(
      `select part as key, max(hundredths) as top,
         case when bool_or(judge_id is null) then 'points' else 'judged' end as kind
       from current_scores where period_id = ? group by part`,
      [this.period.id]
    )
    for (const [index, { key, name, kind, max = Infinity }] of parts.entries()) {
      const given = rows.find((it) => it.key === key)
      if (given && given.kind !== kind) {
        throw new Refusal('scoring_rules.kind_fixed', { name }).at(`parts.${index}.kind`)
      }
      if (given && given.top > max * 100) {
        throw new Refusal('scoring_rules.max_below_score', { name }).at(`parts.${index}.max`)
      }
    }
  }

  async #requireTitlesToFit(parts: Part[], trx: Transaction): Promise<void> {
    const titles = await Title.of(this.period.id, trx)
    const orphan = titles.find(({ part }) => part && !parts.some(({ key }) => key === part))
    if (orphan) throw new Refusal('scoring_rules.part_has_title', { name: orphan.name }).at('parts')
  }
}
