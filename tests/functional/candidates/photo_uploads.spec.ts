import { zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { test } from '@japa/runner'
import preparePhotos from '#jobs/prepare_photos'
import FileMatcher from '#services/photos/file_matcher'
import { addPhoto, colourAt, HEIC, jpeg } from '#tests/support/candidates'
import { createContest, TESTER } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'

const file = async (name, colour) => new File([await jpeg(colour)], name)

async function coloursOf({ candidateId }) {
  const images = await rows(
    'select content from candidate_images where candidate_id = ? order by position',
    [candidateId]
  )
  return Promise.all(images.map(({ content }) => colourAt(content)))
}

/** Uploads, and gives the page as it is once the queued job has run. */
async function upload(editor, photos) {
  await editor.get('/en/admin/photos/uploads/new')
  const waiting = await editor.submit('#photos', { photos })
  const jobs = await rows(`delete from pgboss.job where name = 'prepare_photos' returning data`)
  for (const { data } of jobs) await preparePhotos.run(data)
  return { waiting, review: await editor.get(waiting.path) }
}

/** As Windows packs it: a name in CP932, put in place of one of the same length. */
function zipWith(name, bytes, others = {}) {
  const raw = iconv.encode(name, 'cp932')
  const stand = '~'.repeat(raw.length)
  const zip = Buffer.from(zipSync({ [stand]: bytes, ...others }))
  for (let at; (at = zip.indexOf(stand)) >= 0;) raw.copy(zip, at)
  return zip
}

test.group('Many photos at once', () => {
  test('are matched, corrected and saved once', async ({ assert }) => {
    const { entries } = await createContest(['髙橋 蘭', '表 葵'])
    await addPhoto(entries[0].candidateId, jpeg('white'))
    const zip = zipWith('写真\\表葵.jpg', await jpeg('blue'), {
      '__MACOSX/._1.jpg': HEIC,
      'a.heic': HEIC,
    })
    const editor = await staffVisitor('editor')
    const { waiting, review } = await upload(editor, [
      await file('01_10.jpg', 'black'),
      await file('01_2.jpg', 'red'),
      await file('01_3.jpg', 'white'),
      await file('IMG_2.jpg', 'red'),
      await file('IMG_3.jpg', 'black'),
      new File([zip], 'all.zip'),
    ])
    assert.include(waiting.text, 'Preparing photos: 0 of 7')
    assert.match(review.textOf('[data-unusable]'), /^a\.heic: This is a HEIC/)
    assert.deepEqual(review.textsOf('.photo-matches label'), [
      'IMG_2.jpg',
      'IMG_3.jpg',
      '01_2.jpg',
      '01_3.jpg',
      '01_10.jpg',
      '写真/表葵.jpg',
    ])
    assert.deepEqual(await coloursOf(entries[1]), [])

    const [{ id }] = await rows(`select id from uploaded_photos where name = 'IMG_2.jpg'`)
    const thumbnail = await editor.request(`/admin/photos/uploads/thumbnails/${id}`)
    assert.equal(thumbnail.headers.get('content-type'), 'image/webp')
    const saved = await editor.submit('[name=shown]', { [`owners[p${id}]`]: '2' })
    assert.match(saved.notice, /^4 photos added.*1 was already there/)
    assert.deepEqual(await coloursOf(entries[0]), ['white', 'red', 'black'])
    assert.deepEqual(await coloursOf(entries[1]), ['red', 'blue'])
    assert.deepEqual([await count('candidate_images'), await count('uploaded_photos')], [5, 0])
    assert.equal(
      await count('changes', { action: 'photo.add', actor_name: 'editor@example.com' }),
      4
    )

    editor.page = review
    assert.include((await editor.submit('[name=shown]')).notice, 'already been saved')
  })

  test('go to nobody if the numbers changed meanwhile, or if discarded', async ({ assert }) => {
    const { entries } = await createContest(['蘭'])
    const editor = await staffVisitor('editor')
    await upload(editor, [await file('1.jpg', 'red')])
    await entries[0].renumber(5, { by: TESTER })
    assert.include((await editor.submit('[name=shown]')).text, 'No candidate’s number or name')
    assert.deepEqual(await coloursOf(entries[0]), [])

    await editor.submit('button:contains(Discard)')
    assert.equal(await count('candidate_images'), 0)
  })

  test('a zip is held to the sizes that it states, and those to the limit', async ({ assert }) => {
    await createContest(['蘭'])
    const editor = await staffVisitor('editor')
    const stating = (size) => {
      const zip = Buffer.from(zipSync({ '1.jpg': new Uint8Array(100_000) }))
      zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24)
      return new File([zip], 'a.zip')
    }
    assert.include((await upload(editor, stating(4e9))).waiting.notice, 'more than 3 GB')
    assert.include((await upload(editor, stating(3e7))).review.textOf('[data-unusable]'), '20 MB')
    assert.include((await upload(editor, stating(10))).review.textOf('[data-unusable]'), 'damaged')
  })

  test('a file is matched by number or by name, and never by a guess', ({ assert }) => {
    const owner = (number, name, nameEn = null, reading = null) => ({
      number,
      name,
      nameEn,
      reading,
    })
    const matcher = new FileMatcher([
      owner(1, '山田 花', 'Hana Yamada'),
      owner(2, '山田 花子', null, 'やまだ はなこ'),
      owner(7, 'Ai'),
      owner(8, '凛'),
      owner(9, '凛'),
    ])
    for (const [name, expected] of Object.entries({
      '０７－２.JPG': 7,
      'No.7/1.jpg': 7,
      '2026/2 (1).jpg': 2,
      '山田花子さん全身.jpg': 2,
      'ﾔﾏﾀﾞﾊﾅｺ/1.jpg': 2,
      'YAMADA_hana-01.png': 1,
      '9_凛.jpg': 9,
      'main.jpg': 'unknown',
      'IMG_0007.jpg': 'unknown',
      '凛.jpg': 'several',
      '山田花と山田花子.jpg': 'several',
      '1_山田花子.jpg': 'conflict',
    })) {
      const { number, basis } = matcher.match(name)
      assert.equal(number ?? basis, expected, name)
    }
  })
})
