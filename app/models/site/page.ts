import { compose } from '@adonisjs/core/helpers'
import { scope } from '@adonisjs/lucid/orm'
import { PageSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { type Act } from '#models/change'
import { addLast, moveInOrder, type Direction } from '#models/display_order'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'

/** They all stand in the menu. */
const MOST_PAGES = 10

/** A plain page of the organiser's, such as About or Prizes. */
export default class Page extends compose(PageSchema, withDatabaseRules) {
  /** In the menu's order. */
  static published = scope((query) => {
    query.where('isPublished', true).orderBy(['displayOrder', 'id'])
  })

  get path(): string {
    return `/pages/${this.slug}`
  }

  add(act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await lockUntilCommit(trx, 'displayOrder', Page.table)
      const others = await trx.from(Page.table).select('id')
      if (others.length >= MOST_PAGES)
        throw new Refusal('content.pages.too_many', { limit: MOST_PAGES })
      await addLast(this, { ...act, action: 'page.create' })
    })
  }

  revise(values: Partial<Page>, act: Act): Promise<void> {
    return Change.saving(Object.assign(this, values), { ...act, action: 'page.update' })
  }

  move(direction: Direction, act: Act): Promise<void> {
    return moveInOrder(this, direction, { ...act, action: 'page.move' })
  }

  remove(act: Act): Promise<void> {
    return Change.deleting(this, { ...act, action: 'page.delete' })
  }

  refusalFor(rule: string): Error | undefined {
    if (rule === 'pages_slug') return new Refusal('content.pages.slug_taken').at('slug')
  }
}
