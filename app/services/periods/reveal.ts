import type { DateTime } from 'luxon'
import Change, { type Act } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import VotingPeriod, { type PlacesShown } from '#models/voting_period'
import Ranking from '#queries/ranking'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

type Outcome = Required<PlacesShown> & {
  /** Its certified, scored result or its titles are revealed with the fan ranking. */
  revealsResult: boolean
  /** Null until the close, since any vote would outdate it. */
  totals: Awaited<ReturnType<Ranking['rows']>> | null
  hiddenAgainFrom: DateTime | null
  /** The periods that are overdue, and may be waiting for just this. */
  waiting: Pick<VotingPeriod, 'name' | 'nameEn'>[]
}

/** Shows a period's results to the public. What has been seen cannot be taken back. */
export default class Reveal {
  constructor(
    private period: VotingPeriod,
    private places: PlacesShown = {}
  ) {}

  async preview(trx?: Transaction): Promise<Preview<Outcome>> {
    const { id, phase, resultsHiddenFrom: from } = this.period
    const overdue = await VotingPeriod.query({ client: trx })
      .where('scheduledAt', '<=', now().toJSDate())
      .orderBy('id')
    const { placesShown = this.period.placesShown, fanPlacesShown = this.period.fanPlacesShown } =
      this.places
    return previewOf({
      revealsResult: this.period.isCertified && this.period.awaitsReveal,
      placesShown,
      fanPlacesShown,
      totals: phase === 'closed' ? await new Ranking(id, trx).rows() : null,
      hiddenAgainFrom: from && from > now() ? from : null,
      waiting: overdue.map(({ name, nameEn }) => ({ name, nameEn })),
    })
  }

  run(act: Act): Promise<void> {
    return this.period.withGateShut(async (trx) => {
      const preview = await this.preview(trx)
      requireAsShown(preview, act)
      const { placesShown, fanPlacesShown, hiddenAgainFrom: resultsHiddenFrom } = preview
      this.period.merge({
        resultsVisibility: 'full',
        resultsHiddenFrom,
        placesShown,
        fanPlacesShown,
      })
      if (preview.revealsResult) this.period.revealedAt = now()
      await Change.saving(this.period, { ...act, action: 'period.reveal' })
    })
  }
}
