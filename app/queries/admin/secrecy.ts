import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'

/** A vote or a purchase. */
export type Backing = { periodId: number; candidateId: number }

/**
 * What is kept from staff who may not read hidden results. Votes and sales by candidate add up to
 * the result, so while a period hides its totals they are not told whom any vote or purchase is
 * for. A candidate who has withdrawn is out of the result, and her buyers must be found and repaid.
 */
export default class Secrecy {
  static readonly none = new Secrecy([], [])

  static async ofHiddenResults(): Promise<Secrecy> {
    const periods = await VotingPeriod.everActive()
    const ids = periods.filter(({ visibility }) => visibility !== 'full').map(({ id }) => id)
    if (ids.length === 0) return this.none
    return new Secrecy(
      ids,
      await Entry.query().whereIn('periodId', ids).whereNotNull('withdrawnAt')
    )
  }

  private constructor(
    readonly periodIds: number[],
    private withdrawn: Backing[]
  ) {}

  hides({ periodId, candidateId }: Backing): boolean {
    const isHers = (it: Backing) => it.periodId === periodId && it.candidateId === candidateId
    return this.periodIds.includes(periodId) && !this.withdrawn.some(isHers)
  }

  /** The periods in which nothing may be selected by this candidate. */
  periodsHiding(candidateId: number): number[] {
    return this.periodIds.filter((periodId) => this.hides({ periodId, candidateId }))
  }
}
