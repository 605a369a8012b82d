import Refusal from '#exceptions/refusal'
import Change, { type Act } from '#models/change'
import CustomField from '#models/custom_field'
import { addLast } from '#models/display_order'
import { columnHeaded, comparableHeading, customHeadingsOf } from '#services/candidates/columns'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction } from '#support/database/transaction'

const MOST_FIELDS = 20

/** Adds or renames a field. Its names head a sheet's columns, so they can be no other column's. */
export function saveCustomField(
  field: CustomField,
  names: Partial<Pick<CustomField, 'name' | 'nameEn'>>,
  act: Act
): Promise<void> {
  return withTransaction(field, async (trx) => {
    await lockUntilCommit(trx, 'displayOrder', CustomField.table)
    const all = await CustomField.inOrder(trx)
    const others = all.filter(({ id }) => id !== field.id)
    if (others.length >= MOST_FIELDS) {
      throw new Refusal('profile_extras.too_many', { limit: MOST_FIELDS })
    }

    const taken = customHeadingsOf(others)
    field.merge(names)
    for (const which of ['name', 'nameEn'] as const) {
      const name = field[which]
      if (!name) continue
      if (!comparableHeading(name)) throw new Refusal('profile_extras.name_unusable').at(which)
      const isTaken = (heading: string) =>
        columnHeaded(heading) || taken.has(comparableHeading(heading))
      if ([name, `${name} 英語`, `${name} English`].some(isTaken)) {
        throw new Refusal('profile_extras.name_taken').at(which)
      }
    }

    if (field.$isNew) await addLast(field, { ...act, action: 'custom_field.create' })
    else await Change.saving(field, { ...act, action: 'custom_field.update' })
  })
}
