import { test } from '@japa/runner'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import { CandidateHasVotesException } from '#exceptions/voting'
import Candidate from '#models/candidate'
import CandidateImage from '#models/candidate_image'
import Entry from '#models/entry'
import { preparePhoto } from '#support/images/prepared_photo'
import { now } from '#support/time/clock'
import { addPhoto, HEIC, jpeg } from '#tests/support/candidates'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count, refusalOf, rows, statementsOf } from '#tests/support/database'

const act = { by: TESTER }

async function withPhotos(howMany) {
  const candidate = await Candidate.create({ name: '蘭' })
  const photo = await preparePhoto(await jpeg())
  const images = []
  while (images.length < howMany) images.push(await addPhoto(candidate.id, photo))
  return { candidate, images, photo }
}

async function order() {
  const images = await rows('select id, position from candidate_images order by position')
  return images.map(({ id, position }) => [position, id])
}

test.group('A candidate', () => {
  test('needs only a name, and keeps lists and paragraphs', async ({ assert }) => {
    const bare = await Candidate.create({ name: '蘭' })
    await bare.refresh()
    assert.deepInclude(bare.$attributes, { age: null, hobbies: [], achievements: [] })

    const profile = {
      name: '蘭',
      hometown: '東京',
      age: 23,
      heightCm: 168.5,
      occupation: 'モデル',
      hobbies: ['ヨガ', '"a",{b}'],
      achievements: ['英検'],
      motto: '和',
      dream: '歌',
      message: '一\n\n二',
      displayOrder: 3,
    }
    const { id } = await Candidate.create(profile)
    const found = await Candidate.findOrFail(id)
    assert.deepInclude(found.$attributes, profile)
    assert.notEqual(id, bare.id)
  })

  test('has an id of her own', async ({ assert }) => {
    const { id } = await Candidate.create({ name: '蘭' })
    const twin = `insert into candidates (id, name, created_at, updated_at) overriding system value
      select id, name, created_at, updated_at from candidates where id = ?`
    assert.equal(await refusalOf(twin, [id]), 'candidates_pkey')
  })

  test('is refused {field} = {value} by the model and by PostgreSQL')
    .with([
      { field: 'name', value: '', column: 'name', rule: 'candidates_named' },
      { field: 'name', value: ' 　\n', column: 'name', rule: 'candidates_named' },
      { field: 'age', value: 0, column: 'age', rule: 'candidates_age' },
      { field: 'heightCm', value: 1.68, column: 'height_cm', rule: 'candidates_height' },
      {
        field: 'socialLinks',
        value: ['https://example.com', 'javascript:1'],
        column: 'social_links',
        rule: 'candidates_web_links',
      },
    ])
    .run(async ({ assert }, { field, value, column, rule }) => {
      const candidate = await Candidate.create({ name: '蘭' })
      const refusal = await candidate
        .merge({ [field]: value })
        .save()
        .catch((error) => error)
      assert.include(refusal, { code: 'E_REFUSED', field })
      assert.equal(await refusalOf(`update candidates set ${column} = ?`, [value]), rule)
    })

  test('has a name and lists that are never null', async ({ assert }) => {
    await Candidate.create({ name: '蘭' })
    await assert.rejects(() => Candidate.create({}), /name is required/)
    for (const column of ['name', 'hobbies', 'achievements']) {
      assert.match(await refusalOf(`update candidates set ${column} = null`), /not-null/)
    }
  })

  test('cannot be deleted once she has a vote or a purchase', async ({ assert }) => {
    const { entries } = await createContest(['蘭', '葵', '凛'])
    await castFreeVotes(entries[0])
    await PurchaseFactory.merge({ entry: entries[1] }).with('buyer').create()

    for (const [index, rule] of ['votes_entry', 'purchases_entry'].entries()) {
      const entry = entries[index]
      await assert.rejects(() => entry.candidate.delete(), CandidateHasVotesException)
      await assert.rejects(() => entry.delete(), /has votes or purchases/)
      assert.equal(
        await refusalOf('delete from candidates where id = ?', [entry.candidateId]),
        rule
      )
    }
    await entries[2].candidate.delete()
    assert.equal(await count('entries'), 2)
  })

  test('is entered once in a period, under a number of her own', async ({ assert }) => {
    const { period, entries } = await createContest(['蘭', '葵'])
    const { id } = await Candidate.create({ name: '凛' })
    const enter = (candidateId, number) => () =>
      Entry.create({ periodId: period.id, candidateId, number })

    await assert.rejects(enter(id, 1), /number 1 is already taken/)
    await assert.rejects(enter(entries[0].candidateId, 9), /already entered/)
    assert.equal(await refusalOf('update entries set number = 5'), 'entries_one_per_number')
  })
})

test.group('A candidate’s photos', () => {
  test('are numbered from 0, and no query of the model loads their content', async ({ assert }) => {
    const { candidate, images } = await withPhotos(2)
    const statements = await statementsOf(async () => {
      await candidate.load('images')
      await images[0].refresh()
    })
    assert.deepEqual(
      candidate.images.map((image) => image.position),
      [0, 1]
    )
    assert.notMatch(statements.join(), /\*|content/)
    assert.isUndefined(images[0].content)
  })

  test('need a candidate, content and a known format, and never change under one address', async ({
    assert,
  }) => {
    const {
      images: [image],
      photo,
    } = await withPhotos(1)
    const saving = (values) => async () => {
      const fresh = await CandidateImage.findOrFail(image.id)
      await fresh.merge(values).save()
    }
    await assert.rejects(() => addPhoto(999_999, photo), /Not found/)
    await assert.rejects(saving({ mimeType: 'image/gif' }), /not a JPEG, PNG or WebP/)
    await assert.rejects(saving({ content: null }), /not a JPEG, PNG or WebP/)
    await assert.rejects(saving({ content: Buffer.alloc(20 * 1024 * 1024 + 1) }), /at most 20 MB/)
    await assert.rejects(saving({ content: await jpeg('blue') }), /keep its address/)
    await assert.rejects(saving({ focalX: 101 }), /inside the photo/)
    await assert.rejects(saving({ position: 1 }), /without gaps/)

    for (const [change, rule] of Object.entries({
      'candidate_id = null': /candidate_images_hers_or_waiting/,
      'content = null': /not-null/,
      'mime_type = null': /not-null/,
      'candidate_id = 999999': /candidate_images_candidate/,
      "mime_type = 'image/gif'": /candidate_images_format/,
      "content = ''": /candidate_images_size/,
      "content = repeat('a', 20 * 1024 * 1024 + 1)::bytea": /candidate_images_size/,
      "content = 'other'": /candidate_images_new_version/,
      'focal_y = -1': /candidate_images_focal_point/,
      'position = 1': /candidate_images_no_gaps/,
    })) {
      assert.match(await refusalOf(`update candidate_images set ${change}`), rule)
    }
  })

  test('never share a position, even when added at once', async ({ assert }) => {
    const { candidate, photo } = await withPhotos(0)
    const images = await Promise.all([1, 2, 3, 4].map(() => addPhoto(candidate.id, photo)))
    assert.sameMembers(
      images.map((image) => image.position),
      [0, 1, 2, 3]
    )
    assert.equal(
      await refusalOf('update candidate_images set position = 0'),
      'candidate_images_one_per_position'
    )
  })

  test('are at most thirty', async ({ assert }) => {
    const { candidate, photo } = await withPhotos(30)
    await assert.rejects(() => addPhoto(candidate.id, photo), /at most 30 photos/)
    assert.equal(await count('candidate_images'), 30)
  })

  test('keep no gaps when one is moved or removed, by the model or by SQL', async ({ assert }) => {
    const {
      images: [a, b, c, d],
    } = await withPhotos(4)
    await d.moveTo(0, act)
    await a.moveTo(99, act)
    assert.deepEqual(await order(), [...[d.id, b.id, c.id, a.id].entries()])

    await d.remove(act)
    await rows('delete from candidate_images where id = ?', [c.id])
    assert.deepEqual(await order(), [...[b.id, a.id].entries()])
    await assert.rejects(() => c.moveTo(0, act), /Not found/)
  })

  test('get a new version and update time when replaced, unless that is refused', async ({
    assert,
  }) => {
    const {
      images: [image],
    } = await withPhotos(1)
    const { version, createdAt } = image
    travelTo('2026-04-11T12:00:00')
    await assert.rejects(() => image.replace(HEIC, act), /HEIC/)
    await image.refresh()
    assert.equal(image.version, version)

    await image.replace(await jpeg('blue'), act)
    await image.refresh()
    assert.notEqual(image.version, version)
    assert.deepEqual([+image.createdAt, +image.updatedAt], [+createdAt, +now()])
  })

  test('are logged without their content', async ({ assert }) => {
    const {
      images: [image],
    } = await withPhotos(1)
    await image.replace(await jpeg('blue'), act)
    await image.focusOn({ x: 1, y: 2 }, act)
    await image.remove(act)

    const changes = await rows('select action, before, after from changes order by id')
    assert.deepEqual(
      changes.map(({ action }) => action),
      ['photo.add', 'photo.replace', 'photo.focus', 'photo.remove']
    )
    assert.notInclude(JSON.stringify(changes), 'content')
  })

  test('are deleted with her, by the model or by SQL', async ({ assert }) => {
    const { candidate } = await withPhotos(2)
    await withPhotos(1)
    await candidate.delete()
    assert.equal(await count('candidate_images'), 1)
    await rows('delete from candidates')
    assert.equal(await count('candidate_image_sizes'), 0)
  })
})
