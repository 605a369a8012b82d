import db from '@adonisjs/lucid/services/db'
import { defineJob } from '#app/queue/job'

/** A claim holds a hash of who she is. A period needs that until it can no longer be reopened. */
export default defineJob({
  name: 'forget_free_claims',
  everySeconds: 600,
  run: () =>
    db.rawQuery(
      `delete from free_claims using voting_periods period
       where period.id = period_id and (not period.is_active or period.certified_at is not null)`
    ),
})
