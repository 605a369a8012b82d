import { test } from '@japa/runner'
import { preparePhoto } from '#support/images/prepared_photo'
import { addPhoto, colourAt, HEIC, jpeg } from '#tests/support/candidates'
import { createContest } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'

const file = async (colour) => new File([await jpeg(colour)], `${colour}.jpg`)

async function colours() {
  const images = await rows('select content from candidate_images order by position')
  return Promise.all(images.map(({ content }) => colourAt(content)))
}

async function editorWith(...photoColours) {
  const {
    entries: [{ candidateId }],
  } = await createContest(['蘭'])
  const images = []
  for (const colour of photoColours) images.push(await addPhoto(candidateId, jpeg(colour)))
  const editor = await staffVisitor('editor')
  await editor.get(`/en/admin/candidates/${candidateId}/photos`)
  return { editor, images, candidateId }
}

test.group('Photos in the back office', () => {
  test('several are uploaded at once, in the order given', async ({ assert }) => {
    const { editor } = await editorWith('white')
    const page = await editor.submit('#photos', { photos: [await file('red'), await file('blue')] })
    assert.match(page.notice, /^2 photos added/)
    assert.deepEqual(await colours(), ['white', 'red', 'blue'])
  })

  test('one that she has, or that is given twice, is added once', async ({ assert }) => {
    const { editor } = await editorWith('white')
    const photos = await Promise.all(['white', 'red', 'red'].map(file))
    assert.match(
      (await editor.submit('#photos', { photos })).notice,
      /^1 photo added.*2 were already/
    )
    assert.deepEqual(await colours(), ['white', 'red'])
  })

  test('one unusable file is named, and none is saved', async ({ assert }) => {
    const { editor } = await editorWith('white')
    const refusal = async (photos) =>
      (await editor.submit('#photos', { photos })).textOf('#photos-error')

    assert.match(
      await refusal([await file('red'), new File([HEIC], 'IMG_1.jpg')]),
      /^IMG_1\.jpg: .*HEIC.*JPEG/
    )
    assert.match(
      await refusal(new File([], 'empty.jpg')),
      /empty\.jpg: This is not a JPEG|Choose a photo/
    )
    assert.match(
      await refusal(new File([Buffer.alloc(21 * 1024 * 1024)], 'big.jpg')),
      /^big\.jpg: .*20 MB/
    )
    assert.equal(await refusal(null), 'Choose a photo.')
    assert.deepEqual(await colours(), ['white'])
  })

  test('an upload that would pass thirty saves none', async ({ assert }) => {
    const { editor, candidateId } = await editorWith()
    const photo = await preparePhoto(await jpeg('white'))
    for (let added = 0; added < 29; added++) await addPhoto(candidateId, photo)

    const page = await editor.submit('#photos', { photos: [await file('red'), await file('blue')] })
    assert.include(page.notice, 'at most 30 photos')
    assert.equal(await count('candidate_images'), 29)
  })

  test('they are reordered, and removed', async ({ assert }) => {
    const { editor, images } = await editorWith('red', 'blue', 'white')
    await editor.submit('button:contains(Make photo 3 the main one)')
    await editor.submit('button:contains(Move photo 2 later)')
    assert.deepEqual(await colours(), ['white', 'blue', 'red'])

    await editor.get(`/en/admin/photos/${images[2].id}`)
    await editor.submit('#sure', { sure: '1' })
    assert.deepEqual(await colours(), ['blue', 'red'])
  })

  test('a replacement keeps its place and alt text; a HEIC leaves the earlier photo', async ({
    assert,
  }) => {
    const {
      editor,
      images: [image],
    } = await editorWith('red', 'blue')
    await editor.get(`/en/admin/photos/${image.id}`)
    await editor.submit('#altText', { altText: '海辺で', altTextEn: 'By the sea' })

    const refused = await editor.submit('#photo', { photo: new File([HEIC], 'a.heic') })
    assert.include(refused.textOf('#photo-error'), 'Save it as JPEG')
    assert.deepEqual(await colours(), ['red', 'blue'])

    await editor.submit('#photo', { photo: await file('white') })
    assert.deepEqual(await colours(), ['white', 'blue'])
    assert.include((await image.refresh()).$attributes, {
      altText: '海辺で',
      altTextEn: 'By the sea',
    })
  })

  test('the focal point is where she taps, or else what she types', async ({ assert }) => {
    const {
      editor,
      images: [image],
    } = await editorWith('red')
    await editor.get(`/en/admin/photos/${image.id}`)
    const pointAfter = async (fields) => {
      await editor.submit('#focalX', fields)
      return (await image.refresh()).focalPoint
    }

    assert.deepEqual(await pointAfter({ x: 72, y: 288 }), { x: 25, y: 75 })
    assert.deepEqual(await pointAfter({ x: 0, y: 0, focalX: '６０' }), { x: 60, y: 75 })
    assert.deepEqual(await pointAfter({ focalY: '101' }), { x: 60, y: 75 })
    assert.include(editor.page.textOf('#focalY-error'), 'between 0 and 100')
  })
})
