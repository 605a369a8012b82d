import i18nManager from '@adonisjs/i18n/services/main'
import type { Actor } from '#models/change'
import { activeEntries } from '#queries/catalogue/active_entries'
import CatalogueImport from '#services/catalogue/catalogue_import'
import { now } from '#support/time/clock'

const FIRST_NUMBER = 101
const LAST_NUMBER = 110

const VENUES = [
  { key: 'demo-hall', name: '月見坂ホール（架空）', area: '渋谷', city: '東京' },
  { key: 'demo-gallery', name: 'ギャラリー白露（架空）', area: '渋谷', city: '東京' },
  { key: 'demo-theatre', name: '銀鈴劇場（架空）', area: '日比谷', city: '東京' },
  { key: 'demo-osaka', name: 'なにわ星見ホール（架空）', area: '梅田', city: '大阪' },
]

/** Adds a fictional programme around today. Run again, it moves the same events to the new date. */
export async function seedDemoProgramme(by: Actor): Promise<void> {
  const entries = await activeEntries()
  const people = entries
    .filter(({ number }) => number >= FIRST_NUMBER && number <= LAST_NUMBER)
    .map(({ number, name }) => ({ key: `demo-${number}`, name, entryNumber: number }))
  const casts = people.map(({ key }) => ({
    personKey: key,
    projectKey: 'demo-pageant',
    groupKey: 'demo-finalists',
  }))
  const file = {
    projects: [{ key: 'demo-pageant', name: 'デモ大会' }],
    groups: [{ key: 'demo-finalists', name: 'ファイナリスト（デモ）', imageColor: '#B8934A' }],
    people,
    venues: VENUES,
    events: programme(casts).map((event) => ({
      status: 'published',
      subtitle: '架空のイベントです / A fictional event',
      organizerName: 'デモ大会実行委員会（架空）',
      ...event,
    })),
  }

  const importing = new CatalogueImport({ by, i18n: i18nManager.locale('en') })
  const { problems } = await importing.run(Buffer.from(JSON.stringify(file)))
  if (problems.length > 0) throw new Error(`${problems[0].path}: ${problems[0].message}`)
}

function programme(everyone: object[]): object[] {
  const day = (days: number) => now().plus({ days }).toISODate()
  const session = (days: number, hour: number, venueKey?: string, casts = everyone) => ({
    key: 'main',
    openAt: venueKey && `${day(days)} ${hour - 1}:00`,
    startAt: `${day(days)} ${hour}:00`,
    endAt: `${day(days)} ${hour + 2}:00`,
    venueKey,
    headlines: [{ kind: 'group', key: 'demo-finalists' }],
    casts,
  })
  const allDay = (key: string, title: string, from: number, to: number) => ({
    key,
    title,
    startsAt: day(from),
    endsAt: day(to),
    allDay: true,
  })

  return [
    {
      key: 'demo-presentation',
      type: 'talk',
      title: 'ファイナリスト発表会',
      sessions: [session(-12, 14, 'demo-hall')],
    },
    {
      key: 'demo-portraits',
      type: 'exhibition',
      title: 'ポートレート展「十の光」',
      ticketTypes: [{ name: '入場券', faceValue: 0 }],
      sessions: [{ ...session(-3, 11, 'demo-gallery', []), endAt: `${day(9)} 19:00` }],
    },
    {
      key: 'demo-fan-meeting',
      type: 'fan_meeting',
      title: 'ファンミーティング in 東京',
      ticketTypes: [{ name: '全席指定', faceValue: 3500 }],
      timeline: [
        allDay('lottery', '抽選受付', -10, -5),
        { key: 'sale', title: '一般発売', startsAt: `${day(1)} 10:00` },
      ],
      sessions: [
        { ...session(4, 13, 'demo-hall', everyone.slice(0, 5)), key: 'day', name: '昼の部' },
        { ...session(4, 18, 'demo-hall', everyone.slice(5)), key: 'night', name: '夜の部' },
      ],
    },
    {
      key: 'demo-speeches',
      type: 'broadcast',
      title: 'スピーチ審査 生配信',
      sessions: [session(8, 20)],
    },
    {
      key: 'demo-charity',
      type: 'live',
      title: 'チャリティーコンサート in 大阪',
      ticketTypes: [{ name: '自由席', faceValue: 4000 }],
      sessions: [session(13, 17, 'demo-osaka', everyone.slice(2, 7))],
    },
    {
      key: 'demo-final',
      type: 'stage_play',
      title: 'グランドファイナル',
      ticketTypes: [
        { name: 'S席', faceValue: 15_000 },
        { name: 'A席', faceValue: 8800 },
      ],
      timeline: [
        allDay('presale', '先行受付', -2, 5),
        { key: 'sale', title: '一般発売', startsAt: `${day(10)} 12:00` },
      ],
      sessions: [session(28, 17, 'demo-theatre')],
    },
    { key: 'demo-photo-book', type: 'release_event', title: '公式フォトブック発売記念会' },
  ]
}
