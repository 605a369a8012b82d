// Made this folder. It runs in a checkout of commit 9a9edeb, not in this one: see ../README.md.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { PGlite } from '@electric-sql/pglite'
import { test } from '@japa/runner'
import { TOTP } from 'otpauth'
import sharp from 'sharp'
import { createTestDatabase } from '#tests/support/environment'
import { freePort } from '#tests/support/ports'
import { eventually, queryAt, scratchFolder, Tiara } from '#tests/support/processes'
import { Visitor } from '#tests/support/visitor'

const OUT = process.env.FIXTURE
const OWNER = { email: 'owner@example.com', password: 'first snow on the old pier' }
const HANA = {
  provider: 'facebook',
  id: '10000000000000001',
  name: '架空 花子',
  email: 'hana@example.com',
}
const SORA = { provider: 'instagram', id: '17840000000000002', name: 'fictional_sora' }

const SHEET = `エントリー番号,表示名,ふりがな,ローマ字表記,出身地,出身地（英語）,年齢,身長（cm）,職業,趣味・特技,座右の銘,PRメッセージ,SNSリンク
1,架空 あおい,かくう あおい,Aoi Kaku,北海道,Hokkaido,22,168.5,大学生,"乗馬、書道",=一期一会,"雪の町から来ました。

""笑顔"", 大切に。",https://example.com/aoi
2,架空 いずみ,かくう いずみ,Izumi Kaku,京都府,Kyoto,24,171,看護師,茶道,,よろしくお願いします🌸,
3,架空 うらら,,,,,,,,,,,
`

const CATALOGUE = {
  projects: [{ key: 'pageant', name: '架空ページェント' }],
  groups: [{ key: 'finalists', name: 'ファイナリスト', imageColor: '#B8934A' }],
  people: [{ key: 'aoi', name: '架空 あおい', entryNumber: 1 }],
  venues: [{ key: 'hall', name: '架空ホール', area: '渋谷', city: 'Tokyo' }],
  events: [
    {
      key: 'final',
      type: 'stage_play',
      title: 'グランドファイナル',
      status: 'published',
      ticketTypes: [{ name: 'S席', faceValue: 15000 }],
      timeline: [
        {
          key: 'ballot',
          title: '抽選受付',
          startsAt: '2027-01-05',
          endsAt: '2027-01-07',
          allDay: true,
        },
      ],
      sessions: [
        {
          key: 'main',
          openAt: '2027-02-01 17:00',
          startAt: '2027-02-01 18:00',
          venueKey: 'hall',
          headlines: [{ kind: 'group', key: 'finalists' }],
          casts: [{ personKey: 'aoi', groupKey: 'finalists', projectKey: 'pageant' }],
        },
      ],
    },
    {
      key: 'meeting',
      type: 'fan_meeting',
      title: '新春ファンミーティング',
      status: 'cancelled',
      sessions: [
        { key: 'day', startAt: '2027-01-10 13:00', endAt: '2027-01-10 14:30', venueKey: 'hall' },
      ],
    },
    {
      key: 'tour',
      type: 'fan_meeting',
      title: '全国ツアー',
      status: 'published',
      timeline: [{ key: 'news', title: '日程発表', startsAt: '2027-01-20 12:00' }],
    },
  ],
}

test('make the fixture', async ({ assert, cleanup }) => {
  const database = await createTestDatabase()
  cleanup(() => Tiara.stopAll().then(database.remove))
  const inputs = scratchFolder()
  const settings = {
    DATABASE_URL: database.url,
    DATA_DIR: scratchFolder(),
    PORT: await freePort(),
    DEMO_DATA: 'false',
    NODE_OPTIONS: `--import=${join(OUT, '../shifted_clock.mjs')}`,
  }
  const origin = `http://localhost:${settings.PORT}`
  const now = () => Date.now() + settings.CLOCK_SHIFT_MS
  let server

  class Person extends Visitor {
    cookies = {}
    async request(path, options) {
      const page = await super.request(new URL(path, origin), options)
      assert.isBelow(page.status, 400, `${page.url} ${page.text}`)
      assert.isEmpty(page.textsOf('[id$=-error]'), page.url)
      return page
    }
    constructor() {
      super()
      const keep = this.jar.setCookieSync.bind(this.jar)
      this.jar.setCookieSync = (line, url) => {
        this.cookies[line.split('=')[0]] = line
        return keep(line, url)
      }
    }
    async fill(path, fields, selector = 'main form') {
      await this.get(path)
      return this.submit(selector, fields)
    }
  }

  async function startOn(time) {
    await server?.stop()
    settings.CLOCK_SHIFT_MS = Date.parse(time) - Date.now()
    server = await Tiara.start(settings)
  }
  async function ace(...args) {
    const { exitCode, stdout, stderr } = await Tiara.run(args, settings)
    assert.equal(exitCode, 0, stdout + stderr)
    return stdout
  }
  async function stripe(control, ...args) {
    const url = `${server.stdout.match(/Sandbox +(\S+)/)[1]}/control/stripe/${control}`
    assert.isTrue((await fetch(url, { method: 'POST', body: JSON.stringify(args) })).ok)
  }
  async function signIn({ provider, ...person }) {
    const fan = new Person()
    await fan.fill(`/auth/${provider}`, person, 'form')
    return fan
  }
  const vote = (fan, candidate) => fan.fill(`/candidates/${candidate}`, {}, '#vote button')
  async function order(fan, candidate, size = 1) {
    const path = `/candidates/${candidate}/purchases/new?package=${size}`
    const session = (await fan.fill(path, { adult: '1' }, '[name=price]')).path.split('/').at(-1)
    const [{ id }] = await queryAt(
      database.url,
      `select id from purchases where session_id = '${session}'`
    )
    return { id, session }
  }
  async function buy(...args) {
    const purchase = await order(...args)
    await stripe('pay', purchase.session)
    return purchase
  }
  const image = (background) =>
    sharp({ create: { width: 400, height: 500, channels: 3, background } })
      .png()
      .toBuffer()
  const code = () => new TOTP({ secret: OWNER.secret }).generate({ timestamp: now() })
  const isSealed = async () => !(await queryAt(database.url, 'select from ledger_queue')).length
  const save = (name, content) => fs.writeFileSync(join(OUT, name), content)

  // The first day: setting up, and the heats.
  await startOn('2026-12-27T12:00:00+09:00')
  let owner = new Person()
  const link = (await ace('admin:create', OWNER.email)).match(/http\S+/)[0]
  OWNER.secret = (await owner.get(link)).textOf('[data-secret]').replaceAll(' ', '')
  const welcome = await owner.submit('[name=newPassword]', {
    newPassword: OWNER.password,
    newPasswordAgain: OWNER.password,
    oneTimePassword: code(),
  })
  OWNER.recoveryCode = welcome.textsOf('[data-recovery-code]')[0]
  await owner.fill('/admin/settings', {
    contestName: 'ミス架空',
    contestNameEn: 'Miss Fictional',
    contactEmail: 'info@example.com',
    accentColor: '#7a1f3d',
  })
  await owner.fill('/admin/settings/seller', {
    sellerName: '架空興行株式会社',
    sellerRepresentative: '架空 太郎',
    sellerAddress: '東京都架空区1-2-3',
    sellerPhone: '03-0000-0000',
    sellerEmail: 'shop@example.com',
    invoiceRegistrationNumber: 'T1234567890123',
  })
  await owner.fill('/admin/settings/legal', { terms: '架空の利用規約です。' })
  await owner.fill('/admin/announcements/create', {
    title: '予選が始まりました',
    titleEn: 'The heats are open',
    body: '毎日一票をどうぞ。',
  })
  await owner.fill('/admin/questions/create', {
    question: '会場はどこですか？',
    answer: '架空ホールです。',
  })
  await owner.fill('/admin/settings/sponsors/create', {
    name: '架空製菓',
    link: 'https://example.com/',
    sponsor: new File([await image('navy')], 'logo.png'),
  })
  await ace('period:rotate', '--name=予選', '--starts=2026-12-27', '--ends=2026-12-30')
  fs.mkdirSync(join(inputs, 'photos'))
  fs.writeFileSync(join(inputs, 'photos/1.png'), await image('crimson'))
  fs.writeFileSync(join(inputs, 'sheet.csv'), SHEET)
  fs.writeFileSync(join(inputs, 'events.json'), JSON.stringify(CATALOGUE))
  await ace('candidates:import', join(inputs, 'sheet.csv'), '--photos', join(inputs, 'photos'))
  await ace('events:import', join(inputs, 'events.json'))

  const hana = await signIn(HANA)
  const sora = await signIn(SORA)
  await hana.fill('/me', { nickname: 'はなちゃん' }, '[name=nickname]')
  await hana.fill('/events/final', {}, '[data-wish]')
  await vote(hana, 1)
  await vote(sora, 2)
  const kept = await buy(hana, 1, 2)
  const refunded = await buy(hana, 2)
  const amended = await buy(sora, 2)
  await owner.fill(
    `/admin/purchases/${refunded.id}/refund`,
    { reason: '誤って購入' },
    '[name=reason]'
  )

  // Staff void only what a scan has found, so ten accounts vote on a beat.
  const ring = []
  for (let n = 0; n < 10; n++)
    ring.push(await signIn({ provider: 'facebook', id: `900${n}`, name: `架空 ${n}`, email: '' }))
  for (const fan of ring) await fan.get('/candidates/3')
  await Promise.all(ring.map((fan, n) => sleep(2000 * n).then(() => fan.submit('#vote button'))))
  await owner.fill('/admin/fraud', {}, '[action*=scans]')
  await eventually(async () => (await queryAt(database.url, 'select from fraud_groups')).length)
  await owner.fill('/admin/fraud/1/verdict', { reason: '機械的な投票' }, '[name=reason]')

  // The second day: the heats end early and are certified, and a refund amends them.
  await startOn('2026-12-28T12:00:00+09:00')
  await vote(hana, 1)
  await vote(sora, 1)
  await ace('period:close', '--reason=大雪のため')
  await ace('period:certify')
  await stripe('refund', amended.session)
  await ace(
    'period:rotate',
    '--name=決勝',
    '--starts=2026-12-29',
    '--ends=2027-01-31',
    '--carry=all'
  )

  // The third day: the final is open. Hana has yet to cast her free vote.
  await startOn('2026-12-29T12:00:00+09:00')
  owner = new Person()
  await owner.fill(
    '/admin/login',
    { email: OWNER.email, password: OWNER.password, oneTimePassword: code() },
    '[name=password]'
  )
  await vote(sora, 2)
  await buy(hana, 1)
  const partlyRefunded = await buy(hana, 2)
  await stripe('refund', partlyRefunded.session, { amount: 300 })
  const disputed = await buy(sora, 2)
  await stripe('dispute', disputed.session)
  const unpaid = await order(hana, 2)
  const departed = { provider: 'facebook', id: '10000000000000003', name: '架空 去子' }
  const leaver = await signIn(departed)
  await vote(leaver, 1)
  await leaver.fill('/me/deletion', { understood: '1' }, '[name=understood]')
  await owner.fill('/admin/voters/3/ban', { reason: '機械的な投票' }, '.office__form')
  const [entry] = await queryAt(
    database.url,
    'select id from entries where period_id = 2 and number = 3'
  )
  await owner.fill(
    `/admin/entries/${entry.id}/withdrawal`,
    { reason: '学業のため' },
    '[name=reason]'
  )
  await eventually(isSealed)
  await ace('ledger:check')
  await sleep(3000)

  // What the release showed and gave out.
  const people = { anyone: new Person(), voter: hana, staff: owner }
  const { anyone } = people
  const pages = []
  async function note(to, path, ...shows) {
    const page = await people[to].get(path)
    for (const text of shows) assert.include(page.text, text, path)
    pages.push({ to, path, shows })
  }
  async function noteTexts(to, path, selector) {
    const texts = (await people[to].get(path)).textsOf(selector)
    assert.isNotEmpty(texts, path)
    await note(to, path, ...texts)
  }
  const receiptOf = async (sql) => (await queryAt(database.url, sql))[0].receipt_code
  const receipts = {
    counted: await receiptOf(`select receipt_code from votes where kind = 'free' order by id`),
    voided: await receiptOf(`select receipt_code from votes where user_id = 3`),
    paid: await receiptOf(`select receipt_code from purchases where id = '${kept.id}'`),
  }
  await note('anyone', '/', 'ミス架空', '決勝', '架空 あおい', '架空 いずみ', '予選が始まりました')
  await note('anyone', '/en/candidates/1', 'Miss Fictional', 'Aoi Kaku', 'Hokkaido')
  await note(
    'anyone',
    '/candidates/1',
    '168.5',
    '乗馬',
    '=一期一会',
    '"笑顔", 大切に。',
    'はなちゃん',
    'グランドファイナル'
  )
  await note('anyone', '/candidates/2', 'よろしくお願いします🌸')
  await note('anyone', '/ranking', '架空 あおい', '架空 いずみ')
  await note('anyone', '/periods/1', '予選', '架空 うらら')
  await note('anyone', '/periods/1/audit', '大雪のため')
  await noteTexts(
    'anyone',
    '/periods/1/certificate',
    '.certificate header .certificate__period, .certificate tbody tr, .certificate dd'
  )
  pages.at(-1).shows.push(...anyone.page.textOf('.certificate').match(/\d+年\S+ \d+:\d+/g))
  await note('anyone', `/receipts/${receipts.counted}`, '架空 あおい')
  await note('anyone', `/receipts/${receipts.paid}`, '架空 あおい', '35')
  await note('anyone', `/receipts/${receipts.voided}`, '架空 うらら', '機械的な投票')
  await note('anyone', '/news/1', '毎日一票をどうぞ。')
  await note('anyone', '/guide', '会場はどこですか？', '架空ホールです。')
  await note(
    'anyone',
    '/legal/commerce',
    '架空興行株式会社',
    '架空 太郎',
    '東京都架空区1-2-3',
    '03-0000-0000'
  )
  await note('anyone', '/legal/terms', '架空の利用規約です。')
  await note('anyone', '/events/final', '架空ホール', 'S席', '抽選受付')
  await note('anyone', '/events/meeting', '新春ファンミーティング', '中止')
  await note('anyone', '/events/tour', '全国ツアー', '日程発表')
  await note('voter', '/me', HANA.name, 'グランドファイナル')
  await note('voter', '/me/purchases', '3,000', '架空 いずみ')
  await note('voter', `/me/purchases/${kept.id}`, receipts.paid)
  for (const { id } of [kept, refunded, partlyRefunded]) {
    await noteTexts(
      'voter',
      `/me/purchases/${id}/invoice`,
      '.invoice code, .invoice dd, .invoice__mark strong, .invoice__seller > *'
    )
  }
  await note('staff', '/admin/settings/sponsors', '架空製菓')
  await note('staff', `/admin/purchases/${refunded.id}`, '誤って購入')
  await note('staff', '/admin/purchases/held', '700')
  await note('staff', '/admin/fraud/1', '架空 うらら')
  await note('staff', '/admin/changes', OWNER.email, '学業のため')

  const answers = {}
  for (const path of [
    'ranking',
    'events',
    'event-ranking',
    'event-profiles/final',
    'event-profiles/meeting',
    'event-profiles/tour',
    'events/final/sessions/main/profile',
  ]) {
    answers[`/api/v1/${path}`] = { data: (await anyone.get(`/api/v1/${path}`)).json.data }
  }
  const images = {}
  for (const path of ['/', '/candidates/1']) {
    for (const [url] of (await anyone.get(path)).body.matchAll(
      /\/(photos|brand)\/[\w/-]+\.(webp|jpg)/g
    )) {
      images[url] = createHash('sha256')
        .update((await anyone.get(url)).bytes)
        .digest('hex')
    }
  }
  const calendarIds = (await anyone.get('/events.ics')).body
    .replaceAll('\r\n ', '')
    .match(/^UID:\S+/gm)
  for (const period of [1, 2]) {
    save(`ledger_${period}.jsonl`, (await anyone.get(`/periods/${period}/ledger.jsonl`)).bytes)
    save(
      `checkpoint_${period}.json`,
      (await anyone.get(`/periods/${period}/checkpoint.json`)).bytes
    )
  }
  save('proof.json', (await anyone.get(`/receipts/${receipts.paid}/proof.json`)).bytes)
  save('recount.mjs', (await anyone.get('/audit/recount.mjs')).bytes)
  save('candidates.csv', await ace('candidates:export'))
  await ace('candidates:export', join(OUT, 'candidates.xlsx'), '--force')
  save('events.json', await ace('events:export'))
  const periods = JSON.parse(await ace('period:list', '--json'))
  await server.stop()

  const pglite = await PGlite.create()
  const {
    rows: [embeddedFormat],
  } = await pglite.query('select pg_control_version, catalog_version_no from pg_control_system()')
  await pglite.close()

  save(
    'saved.json',
    JSON.stringify(
      {
        stoppedAt: new Date(now()),
        embeddedFormat,
        voter: { ...HANA, nickname: 'はなちゃん', cookie: hana.cookies['tiara-session'] },
        instagramVoter: SORA,
        departed,
        staff: { ...OWNER, cookie: owner.cookies['tiara-staff'] },
        receipts,
        unpaidPurchase: { ...unpaid, candidateId: 2, votes: 10 },
        periods,
        pages,
        answers,
        images,
        calendarIds,
      },
      null,
      2
    ) + '\n'
  )

  fs.rmSync(join(OUT, 'data_folder'), { recursive: true, force: true })
  for (const name of ['keys.env', 'stripe-payments.jsonl', 'stripe-replies.jsonl']) {
    fs.cpSync(join(settings.DATA_DIR, name), join(OUT, 'data_folder', name))
  }
  const dump = execFileSync(
    'pg_dump',
    [
      '--no-owner',
      '--no-privileges',
      '--rows-per-insert=1000',
      '--exclude-table-data=pgboss.instance',
      database.url,
    ],
    { encoding: 'utf8' }
  )
  // Only psql knows `\restrict`. The rest that goes is pg_dump's own headings.
  save(
    'database.sql',
    dump
      .replace(/^\\(un)?restrict .*\n/gm, '')
      .replace(/\n*^--\n(-- .*\n)--\n\n/gm, '\n')
      .trimStart()
  )
}).timeout(500_000)
