import factory from '@adonisjs/lucid/factories'
import { loadDefaults } from '#database/factories/load_defaults'
import Title from '#models/scoring/title'

let serial = 0

/** Takes a `periodId`. For first place, unless it is given `byHand`. */
export const TitleFactory = factory
  .define(Title, () => ({
    name: `架空の賞${++serial}`,
    rule: 'place' as const,
    place: 1,
    displayOrder: serial,
  }))
  .state('byHand', (title) => title.merge({ rule: 'hand', place: null, chosenBy: '架空の協賛社' }))
  .after('create', loadDefaults)
  .build()
