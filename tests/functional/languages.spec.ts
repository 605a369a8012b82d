import { globSync, readFileSync } from 'node:fs'
import { test } from '@japa/runner'
import { IntlMessageFormat } from 'intl-messageformat'
import i18nManager from '@adonisjs/i18n/services/main'

const japanese = i18nManager.getTranslationsFor('ja')
const english = i18nManager.getTranslationsFor('en')

/** A log action is given as `action`, or first to the private method that logs it. */
const WRITTEN_ACTION = /(?:\baction(?::| =) |\.#\w+\(\s*)'([a-z_]+\.[a-z_]+)'/g

/** Log actions that are put together from a noun and a verb, or written in SQL. */
const COMPOSED_ACTIONS = {
  'create update delete': ['logo', 'hero', 'event', 'venue', 'person', 'group', 'project'],
  'delete': ['announcement', 'question', 'sponsor'],
  'move': ['question', 'sponsor'],
  'void reinstate': ['fraud_group'],
  'import': ['candidate'],
}

test.group('Languages', () => {
  test('Japanese and English have the same messages', ({ assert }) => {
    const missingFrom = (messages, other) => Object.keys(other).filter((key) => !messages[key])
    assert.deepEqual(missingFrom(english, japanese), [])
    assert.deepEqual(missingFrom(japanese, english), [])
  })

  test('every message is well-formed ICU', ({ assert }) => {
    for (const [key, message] of [...Object.entries(japanese), ...Object.entries(english)]) {
      assert.doesNotThrow(() => new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }), key)
    }
  })

  test('every action in the change log has its words', ({ assert }) => {
    const isWorded = (action) => `changes.actions.${action}` in japanese
    const written = globSync(['app/**/*.ts', 'database/**/*.ts']).flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(WRITTEN_ACTION)].map((match) => match[1])
    )
    const composed = Object.entries(COMPOSED_ACTIONS).flatMap(([verbs, subjects]) =>
      subjects.flatMap((noun) => verbs.split(' ').map((verb) => `${noun}.${verb}`))
    )
    assert.includeMembers(written, ['fraud_group.dismiss', 'photo.add', 'staff.change_password'])
    assert.deepEqual(
      [...written, ...composed].filter((action) => !isWorded(action)),
      []
    )
  })

  test('the words in bold in {file} are those of the screens')
    .with([
      { file: 'docs/organiser-guide.md', messages: english, notQuoted: 'bold' },
      { file: 'docs/organiser-guide.ja.md', messages: japanese, notQuoted: '太字' },
    ])
    .run(({ assert }, { file, messages, notQuoted }) => {
      const onScreen = Object.values(messages)
      const quoted = [...readFileSync(file, 'utf8').matchAll(/\*\*(.+?)\*\*/g)].flatMap((match) =>
        match[1].split(' → ')
      )
      assert.deepEqual(
        quoted.filter((words) => !onScreen.includes(words)),
        [notQuoted]
      )
    })

  test('every message that the code names exists', ({ assert }) => {
    const named = globSync(['app/**/*.ts', 'resources/views/**/*.edge']).flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/\b(?:t|Refusal)\(\s*'(\w+\.[\w.]+)'/g)].map(
        (match) => match[1]
      )
    )
    assert.isAbove(named.length, 10)
    assert.deepEqual(
      named.filter((key) => !japanese[key]),
      []
    )
  })
})
