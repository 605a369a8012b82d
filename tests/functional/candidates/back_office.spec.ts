import { test } from '@japa/runner'
import { CandidateFactory } from '#database/factories/candidate_factory'
import { EntryFactory } from '#database/factories/entry_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { mainPhotosOf } from '#queries/photos'
import { addPhoto, profilesIn } from '#tests/support/candidates'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count, rows } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const names = (page) => page.textsOf('.roster__name')
const statusOf = async (path) => (await new Visitor().get(path)).status
const logged = async () =>
  (await rows('select action from changes order by id')).map(({ action }) => action)

async function editorAt(path) {
  const editor = await staffVisitor('editor')
  await editor.get(`/en/admin/${path}`)
  return editor
}

test.group('Candidates in the back office', () => {
  test('a new one is entered under the next number, listed last and shown on the site', async ({
    assert,
  }) => {
    const { period } = await createContest(['蘭'])
    const editor = await editorAt('candidates/new')
    const page = await editor.submit('#name', {
      name: ' 葵 ',
      age: '２３歳',
      heightCm: '168.5cm',
      hobbies: '歌、踊り\r\n\r\n 茶道',
      message: '一\r\n\r\n二',
      instagram: '@aoi',
      socialLinks: 'https://example.com/aoi',
    })

    assert.match(page.path, /\/photos$/)
    assert.deepInclude((await profilesIn(period))[1], {
      number: 2,
      name: '葵',
      age: 23,
      heightCm: 168.5,
      hobbies: ['歌、踊り', '茶道'],
      message: '一\n\n二',
      socialLinks: ['https://www.instagram.com/aoi/', 'https://example.com/aoi'],
      displayOrder: 2,
    })
    assert.include((await new Visitor().get('/')).text, '葵')
    assert.deepEqual(await logged(), ['candidate.create', 'entry.create'])
  })

  test('a refused form keeps what was typed, puts errors beside fields and saves nothing', async ({
    assert,
  }) => {
    await createContest(['蘭'])
    const editor = await editorAt('candidates/new')
    const message = '長い文章。'.repeat(1500)
    let page = await editor.submit('#name', {
      heightCm: 'tall',
      message,
      socialLinks: 'https://example.com\njavascript:alert(1)',
    })

    assert.include(page.textOf('#name-error'), 'required')
    assert.include(page.textOf('#heightCm-error'), '168.5')
    assert.match(page.textOf('#socialLinks-error'), /^Item 2: .*https:/)
    assert.equal(page.$('#message').val(), message)

    page = await editor.submit('#name', { name: '葵', heightCm: '', socialLinks: '', number: '1' })
    assert.include(page.textOf('#number-error'), 'already taken')
    assert.equal(await count('candidates'), 1)
  })

  test('editing logs only what changed, and an emptied field is cleared', async ({ assert }) => {
    const { candidate } = await EntryFactory.with('period')
      .with('candidate', 1, (her) =>
        her.merge({ age: 20, heightCm: 168.3, hobbies: ['a', 'b'], message: '一\n\n二' })
      )
      .create()
    const editor = await editorAt(`candidates/${candidate.id}`)
    await editor.submit('#name')
    assert.isEmpty(await logged())

    await editor.submit('#name', { age: '', hobbies: '' })
    assert.deepEqual(await rows('select before, after from changes'), [
      { before: { age: 20, hobbies: ['a', 'b'] }, after: { age: null, hobbies: [] } },
    ])
  })

  test('two people editing at once do not overwrite each other silently', async ({ assert }) => {
    const { candidate } = await EntryFactory.with('period').with('candidate').create()
    const first = await editorAt(`candidates/${candidate.id}`)
    const second = await editorAt(`candidates/${candidate.id}`)
    await first.submit('#name', { dream: '歌' })
    const page = await second.submit('#name', { dream: '舞台' })

    assert.include(page.notice, 'Someone else changed this')
    assert.equal((await candidate.refresh()).dream, '歌')
    await second.submit('#name')
    assert.equal((await candidate.refresh()).dream, '舞台')
  })

  test('the list is by period, is searched and paged, and gives no total away', async ({
    assert,
  }) => {
    const { period, entries } = await createContest(['白石 結衣', 'Emma'], {
      resultsVisibility: 'hidden',
    })
    await CandidateFactory.merge({ name: '未登録', displayOrder: 9 }).create()
    const editor = await editorAt('candidates')
    const unvoted = editor.page.textOf('main')
    await castFreeVotes(entries[1], 3)
    const list = async (query) => names(await editor.get(`/en/admin/candidates?${query}`))

    assert.deepEqual(await list(''), ['白石 結衣', 'Emma'])
    assert.equal(editor.page.textOf('main'), unvoted)
    assert.deepEqual(await list('period=all'), ['白石 結衣', 'Emma', '未登録'])
    assert.deepEqual(
      [await list('q=白石結衣'), await list('q=ｅｍ'), await list('q=２'), await list('q=%25')],
      [['白石 結衣'], ['Emma'], ['Emma'], []]
    )

    await EntryFactory.merge({ period }).with('candidate').createMany(49)
    assert.lengthOf(await list('page=2'), 1)
  })

  test('the arrows reorder the site, even among those who share a display order', async ({
    assert,
  }) => {
    const period = await VotingPeriodFactory.create()
    const entries = []
    for (const name of ['蘭', '葵', '凛'])
      entries.push(
        await EntryFactory.merge({ period })
          .with('candidate', 1, (her) => her.merge({ name, displayOrder: 0 }))
          .create()
      )
    const editor = await editorAt('candidates')
    const press = (entry, direction) =>
      editor.submit(`#candidate-${entry.candidateId} [value=${direction}]`)

    assert.deepEqual(names(await press(entries[2], 'up')), ['蘭', '凛', '葵'])
    assert.deepEqual(names(await press(entries[0], 'down')), ['凛', '蘭', '葵'])
    assert.deepEqual(names(await press(entries[2], 'up')), ['凛', '蘭', '葵'])
    assert.match((await new Visitor().get('/')).text, /凛.*蘭.*葵/)
  })

  test('someone the public cannot see yet can be previewed, photos and all', async ({ assert }) => {
    const { id } = await CandidateFactory.merge({
      name: '蘭',
      message: '<b>はじめまして</b>',
    }).create()
    await addPhoto(id)
    const editor = await editorAt(`candidates/${id}/preview`)
    const src = editor.page.$('.gallery img').attr('src')

    assert.include(editor.page.textOf('.profile'), '<b>はじめまして</b>')
    assert.match((await editor.get(src)).headers.get('cache-control'), /^private/)
    assert.equal((await new Visitor().get(src)).path, '/admin/login')
    assert.equal(await statusOf(src.replace('/admin', '')), 404)
  })

  test('an entry is made, renumbered and removed, until it has a vote', async ({ assert }) => {
    const {
      entries: [entry],
    } = await createContest(['蘭'])
    const next = await VotingPeriodFactory.apply('draft').create()
    await castFreeVotes(entry)
    const editor = await editorAt(`candidates/${entry.candidateId}/entries`)
    await editor.submit('#periodId', { number: '7' })

    const [{ id }] = await rows('select id from entries where period_id = ?', [next.id])
    await editor.get(`/en/admin/entries/${id}`)
    await editor.submit('#number', { number: '8' })
    assert.equal((await profilesIn(next))[0].number, 8)
    await editor.get(`/en/admin/entries/${id}`)
    await editor.submit('form[action*=DELETE]')
    assert.isEmpty(await profilesIn(next))

    assert.include(
      (await editor.get(`/en/admin/entries/${entry.id}`)).text,
      'neither renumbered nor removed'
    )
    assert.include(
      (await editor.post(`/en/admin/entries/${entry.id}?_method=DELETE`)).notice,
      'has votes'
    )
    await assert.rejects(() => entry.renumber(5, { by: TESTER }), /cannot change/)
  })

  test('withdrawing needs a reason, and offers the refund only to those who see money', async ({
    assert,
  }) => {
    const {
      entries: [entry],
    } = await createContest(['蘭'])
    const editor = await editorAt(`entries/${entry.id}/withdrawal`)
    assert.include((await editor.submit('#reason')).textOf('#reason-error'), 'required')
    const page = await editor.submit('#reason', { reason: '本人の申し出' })
    assert.isTrue((await entry.refresh()).isWithdrawn)

    const refund = `a[href$="/purchases/withdrawn/${entry.id}"]`
    assert.lengthOf(page.$(refund), 0)
    assert.lengthOf((await (await staffVisitor()).get(page.path)).$(refund), 1)

    await editor.get(`/en/admin/entries/${entry.id}/withdrawal`)
    await editor.submit('#reason', { reason: '復帰' })
    assert.isFalse((await entry.refresh()).isWithdrawn)
    assert.deepEqual(await logged(), ['entry.withdraw', 'entry.reinstate'])
  })

  test('only someone withdrawn is taken down, and she stands again only once put back', async ({
    assert,
  }) => {
    const {
      entries: [entry],
    } = await createContest(['蘭'])
    const id = entry.candidateId
    await addPhoto(id)
    const paths = [`/candidates/${id}`, (await mainPhotosOf([id])).get(id).portrait.src]
    const act = { by: TESTER, reason: '本人の申し出' }
    const editor = await editorAt(`candidates/${id}/takedown`)
    assert.include(
      (await editor.submit('#reason', { reason: act.reason })).notice,
      'Withdraw her first'
    )

    await entry.withdraw(act)
    await editor.submit('#reason')
    assert.deepEqual(await Promise.all(paths.map(statusOf)), [404, 404])
    await assert.rejects(() => entry.reinstate(act), /Put it back first/)
    const next = await VotingPeriodFactory.apply('draft').create()
    await assert.rejects(
      () => entry.candidate.enter({ periodId: next.id }, act),
      /Put it back first/
    )

    await editor.submit('form[action*=takedown]')
    assert.deepEqual(await Promise.all(paths.map(statusOf)), [200, 200])
  })

  test('deleting says what goes, and is refused once she has a vote', async ({ assert }) => {
    const { entries } = await createContest(['蘭', '葵'])
    await addPhoto(entries[0].candidateId)
    const editor = await editorAt(`candidates/${entries[0].candidateId}/deletion`)
    assert.include(editor.page.text, '1 photo and 1 entry are deleted')
    assert.deepEqual(names(await editor.submit('.office__form')), ['葵'])

    await editor.get(`/en/admin/candidates/${entries[1].candidateId}/deletion`)
    await castFreeVotes(entries[1])
    assert.include((await editor.submit('.office__form')).notice, 'cannot be deleted')
    assert.equal(await count('candidates'), 1)
  })
})

test.group('Sheets in the back office', () => {
  const sheet = (content) => ({ sheet: new File([content], '候補者.csv') })

  test('an upload is previewed, and saved only when confirmed', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    await EntryFactory.merge({ period, number: 1 })
      .with('candidate', 1, (her) => her.merge({ name: '蘭', age: 20 }))
      .create()
    const editor = await editorAt('candidates/import')
    const preview = await editor.submit(
      '#sheet',
      sheet('No,Name,Age,Blood\n1,蘭,21,A\n2,<i>葵</i>,,B\n')
    )

    assert.deepEqual(preview.textsOf('.roster-changes summary'), [
      'Changed No. 1 蘭',
      'New No. 2 <i>葵</i>',
    ])
    assert.equal(preview.textOf('details[open] dl'), 'Age 20 21')
    assert.include(preview.text, 'Column D (Blood) is not a known field')
    assert.equal(await count('candidates'), 1)

    const done = await editor.submit('[name=shown]')
    assert.equal(done.notice, 'Imported: 1 added, 1 changed.')
    assert.deepEqual(names(done), ['蘭', '<i>葵</i>'])
    assert.equal(await count('changes', { actor_name: 'editor@example.com' }), 2)
    assert.equal(await count('uploaded_sheets', { content: Buffer.alloc(0) }), 1)
    assert.include((await editor.get(preview.path)).text, 'already been imported')
  })

  test('what is saved is what the preview showed', async ({ assert }) => {
    const {
      entries: [entry],
    } = await createContest(['蘭'])
    const editor = await editorAt('candidates/import')
    await editor.submit('#sheet', sheet('No,Name,Age\n1,葵,21\n'))
    await entry.candidate.merge({ age: 30 }).save()

    const again = await editor.submit('[name=shown]')
    assert.include(again.notice, 'nothing was done')
    assert.include(again.textOf('details[open] dl'), 'Age 30 21')

    await castFreeVotes(entry)
    assert.include(
      (await editor.submit('[name=shown]')).textOf('[data-problems]'),
      'would rename her'
    )
    assert.equal((await entry.candidate.refresh()).name, '蘭')
  })

  test('problems are listed in her language, with a form for the corrected sheet', async ({
    assert,
  }) => {
    await VotingPeriodFactory.create()
    const editor = await staffVisitor('editor')
    await editor.get('/admin/candidates/import')
    assert.include((await editor.submit('#sheet')).textOf('#sheet-error'), 'シートを選んで')
    assert.include(
      (await editor.submit('#sheet', sheet('a,b'))).textOf('[data-problems]'),
      '見出しの行'
    )

    const page = await editor.submit('#sheet', sheet('番号,表示名\n7,蘭\n7,葵\n'))
    assert.deepEqual(page.textsOf('[data-problems] li'), [
      '3行目・A列（番号）: エントリー番号7が2行目と3行目で重複しています。',
    ])
  })

  test('the export and the template, in either format, import as no change', async ({ assert }) => {
    const { period } = await createContest(['蘭'])
    const editor = await staffVisitor('editor')
    for (const [query, unchanged] of [
      [`period=${period.id}`, '1'],
      ['', '0'],
    ]) {
      for (const format of ['csv', 'xlsx']) {
        const file = await editor.get(`/admin/candidates/export?${query}&format=${format}`)
        assert.match(
          file.headers.get('content-disposition'),
          new RegExp(`^attachment.*\\.${format}"`)
        )
        await editor.get('/admin/candidates/import')
        const preview = await editor.submit('#sheet', sheet(file.bytes))
        assert.deepEqual(preview.textsOf('.office__stats dd'), ['0', '0', unchanged])
      }
    }
  })
})
