import { test } from '@japa/runner'
import i18nManager from '@adonisjs/i18n/services/main'
import Candidate from '#models/candidate'
import CustomField from '#models/custom_field'
import CandidateImport from '#services/candidates/candidate_import'
import { videoAt } from '#support/videos'
import { addPhoto } from '#tests/support/candidates'
import { createContest, TESTER } from '#tests/support/contest'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const VIDEO = 'https://youtu.be/abcdefghijk'

const prepare = (sheet, period) =>
  CandidateImport.prepare(Buffer.from(sheet), period, { i18n: i18nManager.locale('en') })

async function submit(owner, path, fields) {
  await owner.get(path)
  return owner.submit('main form', fields)
}

test.group('A profile’s video, photo credit and extra fields', () => {
  test('are typed by staff and shown on her page, which frames nothing', async ({ assert }) => {
    const { entries } = await createContest()
    const id = entries[0].candidateId
    await addPhoto(id)
    const owner = await staffVisitor()
    await submit(owner, '/admin/settings/fields/create', { name: '大学', nameEn: 'University' })
    const { key } = await CustomField.firstOrFail()
    const edit = (fields) => submit(owner, `/admin/candidates/${id}`, fields)

    const refused = await edit({
      videoUrl: 'https://vt.tiktok.com/ZS123/',
      [`customValues[${key}]`]: '星大',
    })
    assert.include(refused.textOf('#videoUrl-error'), '短縮リンク')
    assert.equal(refused.$(`#customValues-${key}`).val(), '星大')
    await edit({
      videoUrl: 'youtu.be/abcdefghijk?si=tracking',
      photoCredit: '架空写真館',
      [`customValues[${key}]`]: '星大',
      [`customValues[${key}En]`]: 'Star College',
    })

    const page = await new Visitor().get(`/candidates/${id}`)
    assert.match(page.textOf('.facts'), /大学\s*星大/)
    assert.include(page.textOf('.gallery__credit'), '架空写真館')
    assert.equal(page.$('.video').attr('href'), VIDEO)
    assert.lengthOf(page.$('iframe'), 0)
    const english = await new Visitor().get(`/en/candidates/${id}`)
    assert.match(english.textOf('.facts'), /University\s*Star College/)

    const list = await owner.get('/en/admin/settings/fields')
    const confirmation = await owner.get(list.$('a[href$=deletion]').attr('href'))
    assert.include(confirmation.text, '1 candidate.')
    await owner.submit('main form')
    assert.deepEqual((await Candidate.findOrFail(id)).customValues, {})
  })

  test('a field cannot take the name of another column', async ({ assert }) => {
    const owner = await staffVisitor()
    await CustomField.create({ name: '大学', nameEn: 'University' })
    for (const name of ['出身', 'ＵＮＩＶＥＲＳＩＴＹ', '大学（英語）', 'Instagram', '！']) {
      const page = await submit(owner, '/admin/settings/fields/create', { name })
      assert.isNotEmpty(page.textOf('#name-error'), name)
    }
    assert.lengthOf(await CustomField.all(), 1)
  })

  test('go out and in by sheet, where a missing column changes nothing', async ({ assert }) => {
    const { period } = await createContest([])
    const school = await CustomField.create({ name: '大学', nameEn: 'University' })
    const blood = await CustomField.create({ name: '血液型' })
    const sheet = `番号,名前,動画,撮影,大学,University (English),血液型\n1,花,${VIDEO},館,星大,Star,A\n,,,,,,\n`
    await (await prepare(sheet, period)).save(TESTER)
    await (await prepare('番号,血液型\n1,\n', period)).save(TESTER)

    const her = await Candidate.firstOrFail()
    assert.deepEqual([her.videoUrl, her.photoCredit], [VIDEO, '館'])
    assert.deepEqual(her.customValues, { [school.key]: '星大', [`${school.key}En`]: 'Star' })

    const owner = await staffVisitor()
    for (const prefix of ['', '/en']) {
      const { body } = await owner.get(
        `${prefix}/admin/candidates/export?period=${period.id}&format=csv`
      )
      assert.include(body, '星大,Star')
      const again = await prepare(body, period)
      assert.deepEqual([again.changes, again.warnings], [[], []])
    }
    const preview = await submit(owner, '/admin/candidates/import', {
      sheet: new File([`番号,${blood.name}\n1,O\n`], 'sheet.csv'),
    })
    assert.include(preview.textOf('ins'), '血液型: O')
    await assert.rejects(() => prepare('番号,大学,University\n1,a,b\n', period))
    await assert.rejects(() => prepare(`番号,大学\n1,${'長'.repeat(201)}\n`, period))
  })

  test('only one video on one of three services has a player', ({ assert }) => {
    const players = {
      'https://m.youtube.com/watch?v=abcdefghijk&t=90s':
        'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1&playsinline=1&start=90',
      'https://www.youtube.com/shorts/abcdefghijk':
        'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1&playsinline=1',
      'https://vimeo.com/123/abc': 'https://player.vimeo.com/video/123?autoplay=1&dnt=1&h=abc',
      'https://www.tiktok.com/@hana/video/123': 'https://www.tiktok.com/player/v1/123?autoplay=1',
      'https://www.youtube.com/@hana': undefined,
      'https://youtube.com.example.com/watch?v=abcdefghijk': undefined,
      'ftp://youtu.be/abcdefghijk': undefined,
    }
    for (const [address, player] of Object.entries(players)) {
      assert.equal(videoAt(address)?.player, player, address)
    }
  })
})
