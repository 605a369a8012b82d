import db from '@adonisjs/lucid/services/db'
import { CustomFieldSchema } from '#database/schema'
import Change, { type Act } from '#models/change'
import { moveInOrder, type Direction } from '#models/display_order'
import { withTransaction, type Transaction } from '#support/database/transaction'

/** A candidate's values, by each field's `key`, and its English twin's. An empty one is absent. */
export type CustomValues = Record<string, string>

/** A line of every profile that staff define themselves, such as 大学. */
export default class CustomField extends CustomFieldSchema {
  static inOrder(client?: Transaction): Promise<CustomField[]> {
    return this.query({ client }).orderBy(['displayOrder', 'id'])
  }

  get key(): string {
    return `field${this.id}`
  }

  get keys(): string[] {
    return [this.key, `${this.key}En`]
  }

  move(direction: Direction, act: Act): Promise<void> {
    return moveInOrder(this, direction, { ...act, action: 'custom_field.move' })
  }

  /** What was filled in goes with it. */
  remove(act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await Change.deleting(this, { ...act, action: 'custom_field.delete' })
      await trx.rawQuery(
        `update candidates set custom_values = custom_values - :keys::text[]
         where jsonb_exists_any(custom_values, :keys::text[])`,
        { keys: this.keys }
      )
    })
  }

  async dependants(): Promise<{ filledIn: number }> {
    const [{ count }] = await (this.$trx ?? db)
      .from('candidates')
      .whereRaw('jsonb_exists_any(custom_values, ?::text[])', [this.keys])
      .count('* as count')
    return { filledIn: Number(count) }
  }
}

export function withoutEmpty(values: Record<string, string | null | undefined>): CustomValues {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value)) as CustomValues
}
