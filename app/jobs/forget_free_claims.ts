import db from '@adonisjs/lucid/services/db'
import { defineJob } from '#app/queue/job'
import { now } from '#app/time/clock'

/** A claim holds a hash of who she is, which is kept no longer than the period that needs it. */
export default defineJob({
  name: 'forget_free_claims',
  everySeconds: 600,
  run: () =>
    db.rawQuery(
      `delete from free_claims using voting_periods period
       where period.id = period_id and (not period.is_active or closes_at(period) <= ?)`,
      [now().toJSDate()]
    ),
})
