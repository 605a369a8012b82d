import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test } from '@japa/runner'
import app from '@adonisjs/core/services/app'
import db from '@adonisjs/lucid/services/db'
import sharp from 'sharp'
import { lanes } from '#config/shedding'
import SiteImage from '#models/site/site_image'
import SiteSettings from '#models/site/site_settings'
import { inTurn } from '#support/images/prepared_photo'
import { addPhoto, colourAt, folderOf, jpeg } from '#tests/support/candidates'
import { at } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { kitPathOf } from '#tests/support/sharing'
import { Visitor } from '#tests/support/visitor'

const get = (path, options) => new Visitor().get(path, options)

async function cardOf(page) {
  return new URL((await get(page)).$('meta[property="og:image"]').attr('content')).pathname
}

async function sizeOf(bytes) {
  const { format, width, height } = await sharp(bytes).metadata()
  return `${format} ${width}x${height}`
}

/** Prints a digest of each text's pixels: first as a system font would set it, then as we do. */
const LETTER_EACH = `
  import { hash } from 'node:crypto'
  import sharp from 'sharp'
  import { lettering } from './app/support/images/lettering.ts'
  const drawn = async (shapes) => hash('sha1', await sharp(Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">' + shapes + '</svg>'
  )).raw().toBuffer())
  const setting = { x: 45, y: 45, size: 80, width: 90, colour: '#000' }
  console.log(JSON.stringify({
    bySystem: await Promise.all(['i', 'W'].map((it) => drawn('<text y="9" font-size="8">' + it + '</text>'))),
    ours: await Promise.all(process.argv.slice(1).map((text) => drawn(lettering(text, setting)))),
  }))`

test.group('Share images', () => {
  test('letter the variants of names on a server that has no fonts', async ({ assert }) => {
    const folder = await folderOf({ 'fonts.conf': '<fontconfig></fontconfig>' })
    const env = { FONTCONFIG_FILE: join(folder, 'fonts.conf'), FONTCONFIG_PATH: folder }
    const distinct = [...'髙高﨑崎𠮷吉邉邊德濵栁ō', '\uFA19', '\u795E', '〓', '']
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--input-type=module', '-e', LETTER_EACH, ...distinct, '김', '髙✨', 'か\u3099', 'が'],
      { cwd: app.makePath(), env }
    )
    const { bySystem, ours } = JSON.parse(stdout)
    assert.equal(bySystem[0], bySystem[1], 'The system must have no font to tell i from W')
    const [korean, withEmoji, decomposed, composed] = ours.splice(distinct.length)

    assert.lengthOf(new Set(ours), distinct.length)
    assert.deepEqual([korean, withEmoji, decomposed], [ours.at(-2), ours[0], composed])
  })

  test('of a kit have their sizes, her photo and the look’s colour', async ({ assert }) => {
    const { entries } = await createContest(['髙﨑 <b>&'])
    await addPhoto(entries[0].candidateId, jpeg('blue'))
    await SiteSettings.defaults().merge({ look: 'light', mainColor: '#ffffff' }).save()
    const { $ } = await get(await kitPathOf(entries[0]))

    const found = []
    for (const { attribs } of $('.kit__images img')) {
      const { bytes } = await get(attribs.src)
      found.push([
        await sizeOf(bytes),
        await colourAt(bytes, 0.45, 0.4),
        await colourAt(bytes, 0.995, 0.005),
      ])
    }
    const sizes = ['1080x1920', '1080x1080', '2480x3508', '1200x630']
    assert.deepEqual(
      found,
      sizes.map((size) => [`jpeg ${size}`, 'blue', 'white'])
    )
  })

  test('preview the home page and the ranking, with the key visual', async ({ assert }) => {
    await createContest()
    const plain = await Promise.all(['/', '/ranking', '/en/ranking'].map(cardOf))
    assert.lengthOf(new Set(plain.map((path) => path.split('/').at(-2))), 3)
    assert.equal(await sizeOf((await get(plain[1])).bytes), 'jpeg 1200x630')

    await SiteImage.replace('hero', await jpeg('red', 160, 90), TESTER)
    assert.equal(await colourAt((await get(await cardOf('/'))).bytes, 0.5, 0.3), 'red')
  })

  test('are drawn once, and move with their content but never with votes', async ({ assert }) => {
    const { period, entries } = await createContest(['一度 きり'])
    const page = `/candidates/${entries[0].candidateId}`
    const first = await cardOf(page)
    await Promise.all([get(first), get(first), get(first.replace(/\w{16}/, '0'.repeat(16)))])
    await castFreeVotes(entries[0])
    assert.equal(await cardOf(page), first)

    await period.merge({ endsAt: at('2026-05-31T23:59:59') }).save()
    const second = await cardOf(page)
    assert.notEqual(second, first)
    assert.equal((await get(first, { follow: false })).headers.get('location'), second)
    await get(second)
    assert.equal(await count('share_images'), 1)

    // As if another server had drawn the next one.
    await addPhoto(entries[0].candidateId)
    const third = await cardOf(page)
    const content = Buffer.from('From the database')
    await db.from('share_images').update({ digest: third.split('/').at(-2), content })
    assert.equal((await get(third)).body, 'From the database')

    await entries[0].withdraw({ by: TESTER, reason: 'She left' })
    await entries[0].candidate.takeDown({ by: TESTER, reason: 'She asked' })
    assert.equal((await get(third)).status, 404)
  })

  test('wait in a line of twelve, past which a stranger is told to come back', async ({
    assert,
    cleanup,
  }) => {
    const { entries } = await createContest([...'一二三四五六七八九十百千万'])
    const cards = await Promise.all(entries.map((it) => cardOf(`/candidates/${it.candidateId}`)))
    const { promise, resolve } = Promise.withResolvers()
    cleanup(resolve)
    inTurn(() => promise)
    // As when each drawing outlasts its turn in the lane, and so lets the next request in.
    lanes.costly.atOnce = cards.length
    cleanup(() => void (lanes.costly.atOnce = 1))

    const answers = cards.map((path) => get(path))
    assert.equal((await Promise.race(answers)).status, 503)
    resolve()
    const statuses = (await Promise.all(answers)).map(({ status }) => status)
    assert.deepEqual(statuses.sort(), [...Array(12).fill(200), 503])
  })
})
