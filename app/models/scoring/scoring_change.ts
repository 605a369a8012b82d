import { ScoringChangeSchema } from '#database/schema'

/** A change of the scoring that was given a reason, which everyone may read. */
export default class ScoringChange extends ScoringChangeSchema {
  static of(periodId: number): Promise<ScoringChange[]> {
    return this.query().where({ periodId }).orderBy('id')
  }
}
