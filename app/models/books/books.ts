import type { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import { BookSchema } from '#database/schema'
import { lockUntilCommit } from '#support/database/locks'
import { now } from '#support/time/clock'

/** How far the journal is closed and Stripe's balance has been read. */
export default class Books extends BookSchema {
  static table = 'books'

  static async current(): Promise<Books> {
    return (await this.first()) ?? new Books()
  }

  /**
   * Rows are dated by the clock of whoever posts them. After this, neither one that is on its way in
   * at midnight nor a server whose clock is slow can add to a past month.
   */
  static async closePastMonths(): Promise<void> {
    const thisMonth = now().startOf('month')
    const { closedBefore } = await this.current()
    if (closedBefore && closedBefore >= thisMonth) return
    await db.transaction(async (trx) => {
      await lockUntilCommit(trx, 'journal')
      await trx.rawQuery(advancing('closed_before'), [thisMonth.toJSDate()])
    })
  }

  static async noteReading(begunAt: DateTime): Promise<void> {
    await db.rawQuery(advancing('read_at'), [begunAt.toJSDate()])
  }
}

function advancing(column: string): string {
  return `insert into books (id, ${column}) values (1, ?)
    on conflict (id) do update set ${column} = greatest(books.${column}, excluded.${column})`
}
