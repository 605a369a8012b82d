import factory from '@adonisjs/lucid/factories'
import { loadDefaults } from '#database/factories/load_defaults'
import Announcement from '#models/site/announcement'
import { now } from '#support/time/clock'

/** Published just now. */
export const AnnouncementFactory = factory
  .define(Announcement, () => ({
    title: 'ファイナルの投票が始まりました',
    body: '4月30日まで、1日1回投票できます。\n\n詳しくは https://example.com/final をご覧ください。',
    publishedAt: now(),
  }))
  .state('draft', (announcement) => announcement.merge({ publishedAt: null }))
  .state('scheduled', (announcement) =>
    announcement.merge({ publishedAt: now().plus({ days: 1 }) })
  )
  .after('create', loadDefaults)
  .build()
