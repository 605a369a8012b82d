import { setTimeout } from 'node:timers/promises'
import { load } from 'cheerio'
import edge from 'edge.js'
import sharp from 'sharp'
import { test } from '@japa/runner'
import i18nManager from '@adonisjs/i18n/services/main'
import { lifetimes } from '#config/cache'
import { CandidateFactory } from '#database/factories/candidate_factory'
import { EntryFactory } from '#database/factories/entry_factory'
import { mainPhotosOf, photosOf } from '#queries/photos'
import Picture from '#support/images/picture'
import { now } from '#support/time/clock'
import { cacheFor } from '#tests/support/caches'
import { addPhoto, colourAt, HEIC, jpeg, plainImage } from '#tests/support/candidates'
import { createContest, TESTER } from '#tests/support/contest'
import { count, rows, statementsOf } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const get = (path, options) => new Visitor().get(path, options)
const mainPhoto = async (id) => (await mainPhotosOf([id])).get(id)

async function standing() {
  const { entries } = await createContest(['アリサ'])
  return entries[0].candidate
}

function storedFiles() {
  return rows(`select 'original' as crop, content from candidate_images
    union all select crop, content from candidate_image_sizes`)
}

/** Red above and blue below. */
async function twoTone(width, height) {
  const top = await jpeg('red', width, height / 2)
  return plainImage('blue', width, height)
    .composite([{ input: top, gravity: 'north' }])
    .png()
    .toBuffer()
}

test.group('Reading a photo', () => {
  test('EXIF orientation {orientation} is upright in every size, with no metadata left')
    .with([
      { orientation: 3, turn: 180 },
      { orientation: 6, turn: 270 },
      { orientation: 8, turn: 90 },
    ])
    .run(async ({ assert }, { orientation, turn }) => {
      const sideways = sharp(await twoTone(300, 400))
        .rotate(turn)
        .withMetadata({ orientation })
        .withExifMerge({ IFD0: { Artist: 'Somebody' } })
      await addPhoto((await standing()).id, sideways.jpeg().toBuffer())

      const files = await storedFiles()
      assert.lengthOf(files, 7)
      for (const { crop, content } of files) {
        assert.equal(await colourAt(content, 0.5, 0.1), 'red', crop)
        assert.equal(await colourAt(content, 0.5, 0.9), 'blue', crop)
        assert.notAnyProperties(await sharp(content).metadata(), ['exif', 'orientation', 'icc'])
      }
    })

  test('a CMYK JPEG, a wide-gamut one and a 16-bit grey PNG come out in sRGB', async ({
    assert,
  }) => {
    const { id } = await standing()
    const skin = { r: 224, g: 172, b: 150 }
    await addPhoto(
      id,
      plainImage(skin).withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer()
    )
    await addPhoto(id, plainImage(skin).withIccProfile('p3').jpeg().toBuffer())
    for (const { content } of await rows('select content from candidate_images')) {
      const [r, g, b] = await sharp(content).raw().toBuffer()
      assert.equal((await sharp(content).metadata()).space, 'srgb')
      assert.isBelow(Math.hypot(r - skin.r, g - skin.g, b - skin.b), 7)
    }

    await addPhoto(id, plainImage('white').toColourspace('grey16').png().toBuffer())
    const grey = (await photosOf([id])).get(id)[2]
    assert.equal(await colourAt((await get(`${grey.folder}/preview-1200.jpg`)).bytes), 'white')
  })

  test('transparency is white in a photo, and can be kept for a logo', async ({ assert }) => {
    const clear = await plainImage('black').ensureAlpha(0).png().toBuffer()
    await addPhoto((await standing()).id, clear)
    for (const { crop, content } of await storedFiles()) {
      assert.equal(await colourAt(content), 'white', crop)
    }

    const logo = await (await Picture.read(clear, { keepTransparency: true })).webp(30)
    assert.isFalse((await sharp(logo.content).stats()).isOpaque)
  })

  test('the format is judged by content', async ({ assert }) => {
    const { id } = await standing()
    for (const format of ['jpeg', 'png', 'webp']) {
      const image = await addPhoto(id, plainImage().toFormat(format).toBuffer())
      assert.equal(image.mimeType, `image/${format}`)
    }
  })

  test('what cannot be used is refused with the cause', async ({ assert }) => {
    const { id } = await standing()
    const whole = await sharp(await twoTone(600, 800))
      .jpeg()
      .toBuffer()
    const huge = await jpeg()
    const frame = huge.indexOf(Buffer.from([0xff, 0xc0]))
    huge.writeUInt16BE(8000, frame + 5)
    huge.writeUInt16BE(8000, frame + 7)

    for (const [bytes, cause] of [
      [HEIC, /HEIC.*Save it as JPEG/],
      [Buffer.alloc(0), /not a JPEG, PNG or WebP/],
      [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), /not a JPEG/],
      [await plainImage().gif().toBuffer(), /not a JPEG/],
      [whole.subarray(0, whole.length / 2), /damaged/],
      [Buffer.concat([whole, Buffer.alloc(20 * 1024 * 1024)]), /at most 20 MB/],
      [huge, /at most 60 megapixels/],
    ]) {
      await assert.rejects(() => addPhoto(id, bytes), cause)
    }
    assert.equal(await count('candidate_images'), 0)
  })

  test('a photo of one pixel, or a thin strip, still gets every crop', async ({ assert }) => {
    const { id } = await standing()
    for (const [width, height] of [
      [1, 1],
      [2000, 1],
      [1, 2000],
    ]) {
      await addPhoto(id, jpeg('red', width, height))
    }
    assert.lengthOf((await photosOf([id])).get(id), 3)
  })

  test('crops and the link preview follow the focal point, under new addresses', async ({
    assert,
  }) => {
    const { id } = await standing()
    const image = await addPhoto(id, twoTone(100, 600), { focalPoint: { x: 50, y: 10 } })
    const shown = async (photo) => {
      const paths = [photo.portrait.src, photo.square.src, `${photo.folder}/preview-1200.jpg`]
      return Promise.all(paths.map(async (path) => colourAt((await get(path)).bytes)))
    }
    const before = await mainPhoto(id)
    assert.deepEqual(await shown(before), ['red', 'red', 'red'])

    await image.focusOn({ x: 50, y: 90 }, { by: TESTER })
    assert.deepEqual(await shown(await mainPhoto(id)), ['blue', 'blue', 'blue'])
    assert.equal((await get(before.portrait.src)).status, 404)
  })
})

test.group('Serving a photo', () => {
  test('every size in a srcset is there, as wide as it says and immutable', async ({ assert }) => {
    const { id } = await standing()
    await addPhoto(id, jpeg('red', 1200, 1000))
    const photo = await mainPhoto(id)

    const sizes = []
    for (const crop of ['portrait', 'square', 'full']) {
      for (const [path, stated] of photo[crop].srcset.split(', ').map((it) => it.split(' '))) {
        const { headers, bytes } = await get(path)
        const { width, height } = await sharp(bytes).metadata()
        assert.equal(`${width}w`, stated)
        assert.equal(headers.get('content-type'), 'image/webp')
        assert.equal(headers.get('cache-control'), 'public, max-age=31536000, immutable')
        assert.isNull(headers.get('set-cookie'))
        sizes.push(`${width}x${height}`)
      }
    }
    assert.equal(
      sizes.join(' '),
      '360x480 720x960 750x1000 120x120 240x240 480x480 640x533 1200x1000'
    )

    const described = async (path) => sharp((await get(path)).bytes).metadata()
    assert.include(await described(`${photo.folder}/preview-1200.jpg`), {
      format: 'jpeg',
      width: 1200,
      height: 630,
    })
    assert.include(await described(`${photo.folder}/original`), { format: 'jpeg', height: 1000 })
  })

  test('an unknown size, version or id is 404', async ({ assert }) => {
    const { id } = await standing()
    await addPhoto(id)
    const { folder } = await mainPhoto(id)
    for (const path of [
      `${folder}/portrait-61.webp`,
      `${folder}/portrait-99999999999.webp`,
      `${folder.slice(0, -16)}${'0'.repeat(16)}/original`,
      `/photos/99999999999/${folder.slice(-16)}/original`,
    ]) {
      assert.equal((await get(path)).status, 404, path)
    }
  })

  test('it is public only with an entry in the active or a past period', async ({ assert }) => {
    const past = await EntryFactory.with('period', 1, (it) => it.apply('replaced'))
      .with('candidate')
      .create()
    const future = await EntryFactory.with('period', 1, (it) => it.apply('draft'))
      .with('candidate')
      .create()
    const unentered = await CandidateFactory.merge({ name: 'ノア' }).create()

    const statuses = []
    for (const id of [past.candidateId, future.candidateId, unentered.id]) {
      await addPhoto(id)
      statuses.push((await get((await mainPhoto(id)).square.src)).status)
    }
    assert.deepEqual(statuses, [200, 404, 404])
  })

  test('it comes from memory, yet is gone a moment after she is taken down', async ({ assert }) => {
    const candidate = await standing()
    await addPhoto(candidate.id)
    const { src } = (await mainPhoto(candidate.id)).portrait
    await cacheFor()
    await get(src)
    assert.isEmpty(await statementsOf(() => get(src)))

    await candidate.merge({ takenDownAt: now() }).save()
    await setTimeout(lifetimes.queryMs)
    const gone = await get(src)
    assert.equal(gone.status, 404)
    assert.equal(gone.headers.get('cache-control'), 'no-store')
    assert.isUndefined(await mainPhoto(candidate.id))
  })

  test('the photos of many candidates take one statement', async ({ assert }) => {
    const { entries } = await createContest(['アリサ', 'エマ', 'ノア'])
    const ids = entries.map((entry) => entry.candidateId)
    const added = [await addPhoto(ids[0]), await addPhoto(ids[0]), await addPhoto(ids[1])]

    let photos
    assert.lengthOf(await statementsOf(async () => (photos = await photosOf(ids))), 1)
    assert.deepEqual(
      ids.map((id) => photos.get(id)?.map((photo) => photo.id)),
      [[added[0].id, added[1].id], [added[2].id], undefined]
    )
  })

  test('the component is lazy, sized, described in her language, or a placeholder', async ({
    assert,
  }) => {
    const { id } = await standing()
    await addPhoto(id, jpeg(), { altText: '"海"で', altTextEn: 'By the sea' })
    const photo = await mainPhoto(id)
    const render = async (props, locale = 'ja') => {
      const view = edge.createRenderer().share({ i18n: i18nManager.locale(locale) })
      return load(await view.renderRaw('@!photo(props)', { props }))('.photo').attr()
    }

    assert.include(await render({ photo, alt: 'アリサ' }), {
      alt: '"海"で',
      loading: 'lazy',
      width: '60',
      height: '80',
    })
    assert.include(await render({ photo, crop: 'square' }, 'en'), {
      alt: 'By the sea',
      height: '60',
    })
    assert.include(await render({ photo, alt: '' }), { alt: '' })
    assert.include(await render({ photo: { ...photo, altText: null }, alt: 'アリサ' }), {
      alt: 'アリサ',
    })
    assert.notProperty(await render({ photo, eager: true }), 'loading')
    assert.include((await render({})).class, 'photo--missing')
  })
})
