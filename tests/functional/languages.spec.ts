import { globSync, readFileSync } from 'node:fs'
import { test } from '@japa/runner'
import { IntlMessageFormat } from 'intl-messageformat'
import i18nManager from '@adonisjs/i18n/services/main'

const japanese = i18nManager.getTranslationsFor('ja')
const english = i18nManager.getTranslationsFor('en')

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
