import { existsSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { Readable } from 'node:stream'
import { test } from '@japa/runner'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { DateTime } from 'luxon'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { UserFactory } from '#database/factories/user_factory'
import { workbookFile } from '#support/spreadsheets/workbook'
import { addPhoto, jpeg, plainImage } from '#tests/support/candidates'
import { anEvent } from '#tests/support/catalogue'
import { Shop } from '#tests/support/checkout'
import { createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { freePort } from '#tests/support/ports'
import { settingsOfThisSite, Tiara } from '#tests/support/processes'
import { needsRealServer } from '#tests/support/requirements'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const MB = 1024 * 1024
const HEAP_CAP_MB = 512
const MEMORY_CAP_MB = 1024

/** A file of exactly this size: readers pass over what follows an image, and blanks after a text. */
const padded = (content, bytes) =>
  Buffer.concat([Buffer.from(content), Buffer.alloc(bytes - Buffer.byteLength(content), ' ')])
const file = (content) => new File([content], 'chosen')

function sheetOf(rows, message = '') {
  const lines = Array.from({ length: rows }, (_, index) => `${index + 10},Name,${message}\n`)
  return `エントリー番号,表示名,PRメッセージ\n${lines.join('')}`
}

async function workbookWith(change) {
  const parts = unzipSync(
    await workbookFile([
      ['エントリー番号', '表示名'],
      [10, 'Name'],
    ])
  )
  const name = 'xl/worksheets/sheet1.xml'
  const xml = change(Buffer.from(parts[name]).toString())
  return Buffer.from(zipSync({ ...parts, [name]: strToU8(xml) }, { level: 1 }))
}

/** Makes every part claim, in both of its headers, to unpack to 100 bytes. */
function withFalseSizes(archive) {
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ]) {
    for (let at = -1; (at = archive.indexOf(signature, at + 1)) >= 0;)
      archive.writeUInt32LE(100, at + offset)
  }
  return archive
}

// The time limit of a test is the cap on time. A server that outgrows its heap dies.
test.group('At each limit, in a server with capped memory', (group) => {
  // The embedded database would hold all that these store in memory, several gigabytes of it.
  group.tap(needsRealServer)

  let server
  let origin

  group.setup(async () => {
    const PORT = await freePort()
    origin = `http://127.0.0.1:${PORT}`
    const NODE_OPTIONS = `--max-old-space-size=${HEAP_CAP_MB}`
    server = await Tiara.start({
      ...(await settingsOfThisSite()),
      PORT,
      APP_URL: origin,
      NODE_OPTIONS,
    })
    return () => server.stop('SIGKILL')
  })

  group.each.teardown(({ context: { assert }, title }) => {
    const status = `/proc/${server.process.pid}/status`
    assert.isUndefined(server.exitCode, server.stderr)
    if (!existsSync(status)) return
    const peakMb = Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(status, 'utf8'))[1] / 1024)
    if (process.env.SWEEP_ROUNDS) console.log({ title, peakMb })
    assert.isBelow(peakMb, MEMORY_CAP_MB)
  })

  /** Gives a way to send the form of a back-office page. */
  async function formAt(path, selector) {
    const owner = await staffVisitor()
    return async (fields) => {
      await owner.get(`${origin}/en/admin/${path}`)
      return owner.submit(selector, fields)
    }
  }

  test('a photo of 20 MB and 60 megapixels', async ({ assert }) => {
    const { entries } = await createContest()
    const upload = await formAt(`candidates/${entries[0].candidateId}/photos`, '#photos')
    const pixels = (width, height) =>
      plainImage('red', width, height).png({ compressionLevel: 1 }).toBuffer()

    await upload({ photos: file(padded(await pixels(10_000, 5999), 20 * MB)) })
    assert.equal(await count('candidate_images'), 1)

    const vast = await jpeg()
    vast.writeUInt32BE(0xea60_ea60, vast.indexOf('\xFF\xC0', 0, 'latin1') + 5)
    const small = file(await jpeg('blue'))
    assert.include((await upload({ photos: [small, file(vast)] })).notice, '60 megapixels')
    assert.include(
      (await upload({ photos: [small, file(padded(await jpeg(), 100 * MB))] })).notice,
      '20 MB'
    )
    assert.equal(await count('candidate_images'), 1)
  })

  test('30 photos of a candidate', async ({ assert }) => {
    const { entries } = await createContest()
    const upload = await formAt(`candidates/${entries[0].candidateId}/photos`, '#photos')
    const photos = async (howMany) => ({
      photos: await Array.fromAsync({ length: howMany }, async (_, n) =>
        file(await jpeg('blue', n + 1, 9))
      ),
    })
    await addPhoto(entries[0].candidateId)

    assert.include((await upload(await photos(600))).notice, '30')
    assert.include((await upload(await photos(30))).notice, '30')
    assert.equal(await count('candidate_images'), 1)
    await upload(await photos(29))
    assert.equal(await count('candidate_images'), 30)
  })

  test('a sheet of 10 MB and 10,000 rows', async ({ assert }) => {
    // The server keeps the real time, and a period that has closed takes no candidates.
    await createContest([], { endsAt: DateTime.fromJSDate(new Date()).plus({ days: 1 }) })
    const upload = await formAt('candidates/import', '#sheet')
    assert.include((await upload({ sheet: file(sheetOf(700_000)) })).text, '10,000')

    const full = sheetOf(10_000, 'a'.repeat(1036))
    assert.closeTo(Buffer.byteLength(full), 9.99 * MB, 0.01 * MB)
    const owner = await staffVisitor()
    await owner.get(`${origin}/admin/candidates/import`)
    await owner.submit('#sheet', { sheet: file(full) })
    await owner.submit('[name=shown]')
    assert.equal(await count('candidates'), 10_000)
  })

  test('a workbook that is small only while it is packed', async ({ assert }) => {
    await createContest([])
    const upload = await formAt('candidates/import', '#sheet')
    const inRow = (cell) => (xml) =>
      xml.replace('</sheetData>', () => `<row>${cell}</row></sheetData>`)
    const workbooks = [
      withFalseSizes(await workbookWith((xml) => xml + ' '.repeat(100 * MB))),
      await workbookWith(
        inRow(
          Array.from({ length: 400 }, (_, n) => `<c r="XFD${n + 3}"><v>1</v></c>`).join(
            '</row><row>'
          )
        )
      ),
      await workbookWith(inRow(`<c r="ZZZZZZZ3"><v>1</v></c>`)),
      await workbookWith(inRow(`</row><row r="1000000000"><c r="A1000000000"><v>1</v></c>`)),
    ]
    for (const workbook of workbooks) {
      assert.include((await upload({ sheet: file(workbook) })).text, 'unpacks to more than 64 MB')
    }
  })

  test('a catalogue file of 50 MB', async ({ assert }) => {
    const upload = await formAt('events/import', '[name=file]')
    const item = (_, n) => ({
      key: `i${n}`,
      title: 'Item',
      description: 'a'.repeat(5000),
      startsAt: '2026-05-01T10:00:00',
    })
    const timeline = Array.from({ length: 20 }, item)
    const events = Array.from({ length: 512 }, (_, n) => anEvent(`e${n}`, [], { timeline }))
    await upload({ file: file(padded(JSON.stringify({ events }), 50 * MB)), dryRun: null })
    assert.equal(await count('events'), 512)
  })

  test('a body with no end is cut off at the limit of its route', async ({ assert }) => {
    const { entries } = await createContest()
    const owner = await staffVisitor()
    const multipart = 'multipart/form-data; boundary=b'
    for (const [path, type, limitMb] of [
      ['/webhooks/stripe', 'application/json', 1],
      ['/admin/login', 'application/x-www-form-urlencoded', 1],
      ['/admin/candidates/import', multipart, 10],
      ['/admin/events/import', multipart, 50],
      [`/admin/candidates/${entries[0].candidateId}/photos`, multipart, 200],
    ]) {
      const cookie = owner.jar.getCookieStringSync(origin)
      const { status, sentMb } = await flood(origin + path, { cookie, 'content-type': type })
      assert.equal(status, type === multipart ? 302 : 413, path)
      assert.isBelow(sentMb, limitMb + 100, path)
      if (type === multipart)
        assert.include((await owner.get(`${origin}/admin/account`)).notice, `${limitMb}`)
    }
  })
})

/** Sends until it is answered, without saying how much is coming. */
async function flood(url, headers) {
  let sentMb = 0
  function* endless() {
    yield '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\nContent-Type: text/plain\r\n\r\n'
    for (const megabyte = Buffer.alloc(MB, 'a'); sentMb < 1000; sentMb++) yield megabyte
  }
  const sending = request(url, { method: 'POST', headers })
  Readable.from(endless(), { objectMode: false }).pipe(sending)
  const { statusCode } = await new Promise((resolve, reject) =>
    sending.on('response', resolve).on('error', reject)
  )
  sending.destroy()
  return { status: statusCode, sentMb }
}

test.group('At each limit', () => {
  test('a body of 1 MB', async ({ assert }) => {
    const voter = Visitor.as(await UserFactory.create())
    await voter.get('/en/me')
    await voter.post('/en/me/nickname', { nickname: 'Fan', padding: 'a'.repeat(MB - 200) })
    const page = await voter.post('/en/me/nickname', { nickname: 'Other', padding: 'a'.repeat(MB) })
    assert.equal(page.status, 413)
    assert.include(page.text, '1 MB')
    assert.equal(await count('users', { nickname: 'Fan' }), 1)
  })

  test('a package of 10,000 votes', async ({ assert }) => {
    const shop = await Shop.open()
    shop.creditPackage = await CreditPackageFactory.merge({ votes: 10_000 }).create()
    await shop.buy()
    assert.equal(await count('counted_votes'), 10_000)

    const owner = await staffVisitor()
    for (const votes of [10_001, 1e14]) {
      await owner.get('/en/admin/packages/create')
      const page = await owner.submit('[name=votes]', { name: 'Vast', votes, priceYen: 1000 })
      assert.match(page.textOf('#votes-error'), /10,?000/)
    }
    assert.equal(await count('credit_packages', { name: 'Vast' }), 0)
  })

  test('60 attempts to vote in a minute, by account and not by address', async ({ assert }) => {
    const { entries } = await createContest()
    const statusesOf = async (attempts) => {
      const voter = Visitor.as(await UserFactory.create())
      await voter.get('/me')
      const vote = () =>
        voter.post(`/candidates/${entries[0].candidateId}/votes`, {}, { follow: false })
      return (await Promise.all(Array.from({ length: attempts }, vote))).map(({ status }) => status)
    }
    assert.lengthOf(
      (await statusesOf(150)).filter((status) => status === 429),
      90
    )
    assert.deepEqual(await statusesOf(1), [302])
    assert.equal(await count('votes'), 2)
  })
})
