import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import type User from '#models/user'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { now } from '#support/time/clock'

/** A fan's mark on an event that she wants to attend. Making or withdrawing it twice is harmless. */
export default class Wish {
  constructor(
    private voter: User,
    private event: CatalogueEvent
  ) {}

  async make(): Promise<void> {
    if (this.voter.isBarred) throw new Refusal('catalogue.refusals.barred')
    if (!this.event.takesWishes) throw new Refusal('catalogue.refusals.takes_no_wishes')

    // The locks order it with a deletion of the account or the event, so that neither leaves it behind.
    await db.rawQuery(
      `insert into event_wishes (event_key, user_id, created_at)
       select key, id, ? from events, users where key = ? and id = ? and deleted_at is null
       for share of users for key share of events
       on conflict do nothing`,
      [now().toJSDate(), this.event.key, this.voter.id]
    )
  }

  async withdraw(): Promise<void> {
    await db
      .from('event_wishes')
      .where({ event_key: this.event.key, user_id: this.voter.id })
      .delete()
  }
}
