import iconv from 'iconv-lite'
import { test } from '@japa/runner'
import vine from '@vinejs/vine'
import { decoded } from '#support/language/decoding'
import { newReceiptCode, readReceiptCode } from '#support/receipt_code'
import { isoTime } from '#support/time/clock'
import { parseTypedTime, readTypedTime } from '#support/time/typed_time'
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

  test('times are read as programmes write them', ({ assert }) => {
    for (const [text, time] of Object.entries({
      '2027-03-05 25:00': '03-06T01:00',
      '2027年3月31日(水) 24時': '04-01T00:00',
      '2027年3月5日(金) 午後6時': '03-05T18:00',
      '2027年3月5日 金曜日 18時半〜': '03-05T18:30',
      '2027/3/5 午前12時': '03-05T00:00',
      '2027/3/5 午後0:30': '03-05T12:30',
      '2027/3/5 正午': '03-05T12:00',
      '2027/3/5 夜12時': '03-06T00:00',
      '2027年3月22日（月・祝）18:00': '03-22T18:00',
      '令和9年3月22日(祝日) 朝9時': '03-22T09:00',
      'March 5th, 2027 (Fri) 6 p.m.': '03-05T18:00',
    })) {
      assert.equal(read(text, 'start'), `2027-${time}:00+09:00`, text)
    }
  })

  test('what is ambiguous or impossible is refused with its cause', ({ assert }) => {
    for (const [problem, texts] of Object.entries({
      typedTime: ['01/02/2026', '4/5', '26-04-05', '18:00', 'tomorrow', '', '2026-04-05 深夜1時'],
      noSuchDay: ['2026-02-30', '2026年13月1日 18時', '31 April 2026'],
      noSuchTime: ['2026-04-05 30:01', '2026-04-05 18:60'],
      noSuchZone: ['2026-04-05 18:00+25:00'],
      wrongWeekday: ['2026年4月5日(土)', '2026年4月6日(日・祝) 18時'],
    })) {
      for (const text of texts) assert.deepEqual(readTypedTime(text, 'start'), { problem }, text)
    }
  })

  test('a file is decoded from whatever it was saved in', ({ assert }) => {
    for (const [encoding, text] of [
      ['cp1252', 'No,Name\n1,Zoé Lefèvre\n'],
      ['cp932', 'No,Name\n1,髙橋 蘭\n'],
      ['cp949', 'No,Name,Dream\n1,박서연,좋은 배우가 되고 싶습니다\n'],
      ['gbk', 'No,Name,Dream\n1,陈静,我想成为一名老师\n'],
      ['utf8', 'Name,Message\nZoé,I am here for the people of the town and the nation\n'],
      ['utf8', `${'Ann,Hello\n'.repeat(30_000)}蘭,Zoé`],
    ]) {
      assert.equal(decoded(iconv.encode(text, encoding)), text, encoding)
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
    const pasted = `${'ページ Renée 김민지'.normalize('NFD')}\u00a0\ufa19田`
    assert.equal(await validated(line(), pasted), 'ページ Renée 김민지 \ufa19田')
    for (const text of ['a\0b', 'a\ud800b', '　']) assert.isUndefined(await validated(line(), text))
  })

  test('a receipt code is read in any case, width or grouping', ({ assert }) => {
    const code = newReceiptCode()
    assert.equal(readReceiptCode(code.toLowerCase().replaceAll('-', ' ')), code)
    assert.equal(readReceiptCode('ＯＩＬ23ー45678-9ABCD-EFGHJ'), '01123-45678-9ABCD-EFGHJ')
    assert.isNull(readReceiptCode(code.slice(1)))
  })
})
