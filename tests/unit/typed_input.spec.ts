import { test } from '@japa/runner'
import vine from '@vinejs/vine'
import { newReceiptCode, readReceiptCode } from '#support/receipt_code'
import { isoTime } from '#support/time/clock'
import { parseTypedTime } from '#support/time/typed_time'
import { line, paragraphs, wholeNumber } from '#validators/fields'

const read = (text, edge) => {
  const time = parseTypedTime(text, edge)
  return time && isoTime(time)
}

const validated = async (schema, value) =>
  (await vine.create({ value: schema }).tryValidate({ value }))[1]?.value

test.group('Typed input', () => {
  test('a day, however it is spelled, runs from 00:00:00 to 23:59:59', ({ assert }) => {
    const spellings = [
      '2026-04-05',
      '2026/4/5',
      '2026.4.5',
      '20260405',
      '２０２６年４月５日',
      '2026年4月5日（日）',
      ' 5 April 2026 ',
      'apr 5, 2026',
    ]
    for (const text of spellings) {
      assert.deepEqual(
        [read(text, 'start'), read(text, 'end')],
        ['2026-04-05T00:00:00+09:00', '2026-04-05T23:59:59+09:00'],
        text
      )
    }
  })

  test('a time without an offset is contest time', ({ assert }) => {
    const spellings = [
      '2026-04-05 18:00',
      '2026-04-05T18:00:00',
      '2026/4/5　１８：００',
      '2026年4月5日(日) 18時',
      '2026年4月5日18時00分',
      '2026-04-05 6:00 PM',
      '2026-04-05T09:00:00Z',
      '2026-04-05T02:00-07:00',
      '2026-04-05 18:00 JST',
      '2026-04-05T18:00:00.250+0900',
    ]
    for (const text of spellings) assert.equal(read(text, 'end'), '2026-04-05T18:00:00+09:00', text)
  })

  test('an end of 23:59 is 23:59:59, unless the seconds are typed', ({ assert }) => {
    assert.equal(read('2026-04-05 23:59', 'end'), '2026-04-05T23:59:59+09:00')
    assert.equal(read('2026-04-05 23:59:00', 'end'), '2026-04-05T23:59:00+09:00')
    assert.equal(read('2026-04-05 23:59', 'start'), '2026-04-05T23:59:00+09:00')
  })

  test('what is ambiguous or impossible is not guessed', ({ assert }) => {
    for (const text of [
      '01/02/2026',
      '4/5',
      '26-04-05',
      '2026-02-30',
      '2026-04-05 25:00',
      '18:00',
      'tomorrow',
      '',
    ]) {
      assert.isNull(read(text, 'start'), text)
    }
  })

  test('a whole number may be full-width, grouped or in yen', async ({ assert }) => {
    for (const text of ['1000', '１，０００', '¥1,000', '￥1000', ' 1000円 ']) {
      assert.equal(await validated(wholeNumber(0, 5000), text), 1000, text)
    }
    for (const text of ['1.000', '1,00', '1e3', '-1', '9'.repeat(30), ['1']]) {
      assert.isUndefined(await validated(wholeNumber(0, 5000), text), text)
    }
  })

  test('text keeps emoji and line breaks, and refuses what cannot be stored', async ({
    assert,
  }) => {
    assert.equal(await validated(paragraphs(), ' 𠮷田🌸\r\n\r\n김민지 '), '𠮷田🌸\n\n김민지')
    assert.equal(await validated(line(), 'one\r\ntwo'), 'one two')
    for (const text of ['a\0b', 'a\ud800b', '　']) assert.isUndefined(await validated(line(), text))
  })

  test('a receipt code is read in any case, width or grouping', ({ assert }) => {
    const code = newReceiptCode()
    assert.equal(readReceiptCode(code.toLowerCase().replaceAll('-', ' ')), code)
    assert.equal(readReceiptCode('ＯＩＬ23ー45678-9ABCD-EFGHJ'), '01123-45678-9ABCD-EFGHJ')
    assert.isNull(readReceiptCode(code.slice(1)))
  })
})
