import iconv from 'iconv-lite'
import * as fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import Papa from 'papaparse'
import writeExcelFile from 'write-excel-file/node'
import { buffer } from 'node:stream/consumers'
import { test } from '@japa/runner'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { csvFile, csvLine, csvStream, withoutFormulaGuard } from '#support/spreadsheets/csv'
import { importSheet, profilesIn } from '#tests/support/candidates'
import { count } from '#tests/support/database'

const HEADER = ['エントリー番号', '表示名', '年齢', '身長', '趣味・特技', 'PRメッセージ']
const ROWS = [
  [1, '髙橋 蘭', 21, 168, '生け花、乗馬', 'こんにちは。\n\n"一歩"ずつ, 前へ; 進みます。'],
  [2, '山﨑 葵', 24, 170.5, '', ''],
]
const EXPECTED = [
  {
    number: 1,
    name: '髙橋 蘭',
    age: 21,
    heightCm: 168,
    hobbies: ['生け花', '乗馬'],
    message: ROWS[0][5],
    displayOrder: 1,
  },
  {
    number: 2,
    name: '山﨑 葵',
    age: 24,
    heightCm: 170.5,
    hobbies: [],
    message: null,
    displayOrder: 2,
  },
]

const separated = (rows = [HEADER, ...ROWS], delimiter = ',') =>
  Papa.unparse(rows, { delimiter, newline: '\n' })
const cp932 = (content) => iconv.encode(content, 'cp932')
const workbook = (rows = [HEADER, ...ROWS]) => writeExcelFile(rows).toBuffer()

async function editedWorkbook(edit) {
  const parts = unzipSync(await workbook())
  const name = 'xl/worksheets/sheet1.xml'
  return zipSync({ ...parts, [name]: strToU8(edit(strFromU8(parts[name]))) }, { level: 1 })
}

const SAME_SHEET = {
  'UTF-8': () => separated(),
  'UTF-8 with a BOM and CRLF': () => `\uFEFF${separated().replaceAll('\n', '\r\n')}\r\n`,
  'CR alone': () => separated().replaceAll('\n', '\r'),
  'UTF-16 with tabs': () => Buffer.from(`\uFEFF${separated(undefined, '\t')}`, 'utf16le'),
  'semicolons under a title with commas': () => `出場者, 2026, 春\n\n${separated(undefined, ';')}`,
  'CP932 as typed in Excel': () =>
    cp932(
      separated([
        ['出場者一覧', '', '', '', '', ''],
        ['', '', '', '', '', ''],
        HEADER,
        ['１', '髙橋 蘭　', '２１', '168cm', '生け花、　乗馬、', ROWS[0][5]],
        ['', '', '', '', '', ''],
        ['No.2', ' 山﨑 葵', '24歳', '１７０．５ｃｍ', '', ''],
      ]).replaceAll('\n', '\r\n')
    ),
  'English headings in any case and order': () =>
    separated(
      [['entry_number', 'NAME', ' Age ', 'Height (cm)', 'hobbies', 'PR Message'], ...ROWS].map(
        (row) => row.toReversed()
      )
    ),
  'a header repeated, short rows and decimal commas': () =>
    separated([HEADER, ROWS[0], HEADER, ['002', '山﨑 葵', '24.0', '170,5']]),
  'thousands of empty rows': () => separated() + '\n,,,,,'.repeat(20_000),
  'a list in two columns': () =>
    separated([
      HEADER.toSpliced(4, 1, '趣味', '特技'),
      ROWS[0].toSpliced(4, 1, '生け花', '乗馬'),
      ROWS[1],
    ]),
  'a workbook': () => workbook(),
  'a workbook whose formula is a hair off': () =>
    workbook([HEADER, ROWS[0].with(3, 167.99999999999997), ROWS[1]]),
  'a workbook with a blank form before the list': () =>
    writeExcelFile([
      { sheet: 'ひな形', data: [HEADER] },
      { sheet: '一覧', data: [HEADER, ...ROWS] },
    ]).toBuffer(),
  'the second sheet of a workbook, under a title': () =>
    writeExcelFile([
      { sheet: '説明', data: [['記入のしかた']] },
      { sheet: '一覧', data: [['出場者一覧'], [], HEADER, ...ROWS] },
    ]).toBuffer(),
}

const UNUSABLE = {
  'an empty file': [() => '', /No header row/],
  'no header': [() => separated(ROWS), /No header row/],
  'bytes that are no text': [() => Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 0x10]), /No header row/],
  'an .xls workbook': [() => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old \.xls workbook/],
  'half a workbook': [
    async () => Buffer.from(await workbook()).subarray(0, 900),
    /cannot be read as an Excel/,
  ],
  'another kind of zip': [() => zipSync({ 'a.txt': strToU8('a') }), /cannot be read as an Excel/],
  'a workbook with an example beside the list': [
    () =>
      writeExcelFile([
        { sheet: '記入例', data: [HEADER, ROWS[0]] },
        { sheet: '一覧', data: [HEADER, ...ROWS] },
      ]).toBuffer(),
    /“記入例” and “一覧” both look like/,
  ],
  'a workbook with a failed formula': [
    () =>
      editedWorkbook((xml) => xml.replace(/<c r="E2".*?<\/c>/, '<c r="E2" t="e"><v>#N/A</v></c>')),
    /Row 2, column E .*the error #N\/A/,
  ],
  'a CSV with a failed formula': [() => '表示名,夢\n蘭,#REF!\n', /Row 2, column B .*#REF!/],
  'a stray control character': [
    () => '表示名,夢\n蘭,歌\x01\n',
    /Row 2, column B .*control character/,
  ],
  'an open quotation mark': [
    () => '表示名,夢\n蘭,歌\n葵,"舞台\n凛,絵\n',
    /Row 3: a quotation mark/,
  ],
  'an unquoted comma': [
    () => '表示名,夢\n蘭,歌, 踊り\n',
    /Row 2, column C .*beyond the last heading/,
  ],
  'one field in two columns': [
    () => '表示名,名前\n蘭,葵\n',
    /Row 1, column B \(名前\): Column A holds the same/,
  ],
  'more than 10 MB': [() => Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), /at most 10 MB/],
  'more than 10,000 rows': [() => `表示名\n${'蘭\n'.repeat(10_001)}`, /at most 10,000 rows/],
  'a workbook that unpacks to 70 MB': [
    () => editedWorkbook((xml) => xml + ' '.repeat(70e6)),
    /unpacks to more than/,
  ],
  'a workbook with a value in the last cell of all': [
    () =>
      editedWorkbook((xml) =>
        xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&')
      ),
    /five million cells/,
  ],
}

test.group('Candidate sheets as people save them', () => {
  test('{$self} gives the same candidates')
    .with(Object.keys(SAME_SHEET))
    .run(async ({ assert }, kind) => {
      const period = await VotingPeriodFactory.create()
      const { exitCode, stderr } = await importSheet(SAME_SHEET[kind]())
      assert.equal(exitCode, 0, stderr)
      assert.notInclude(stderr, 'Warning')

      const profiles = await profilesIn(period)
      assert.lengthOf(profiles, 2)
      profiles.forEach((profile, index) => assert.deepInclude(profile, EXPECTED[index]))
    })

  test('{$self} is refused with the cause')
    .with(Object.keys(UNUSABLE))
    .run(async ({ assert }, kind) => {
      await VotingPeriodFactory.create()
      const [content, cause] = UNUSABLE[kind]
      const { exitCode, stderr } = await importSheet(content())
      assert.equal(exitCode, 1)
      assert.match(stderr, cause)
      assert.equal(await count('candidates'), 0)
    })
})

test.group('CSV for Excel', () => {
  test('has a BOM and CRLF, and keeps formulas as text and numbers as numbers', ({ assert }) => {
    assert.equal(
      csvFile([
        ['=1+1', '@a', '-b', '＝c'],
        [-300, null, 'a,"b"', '一\n二'],
      ]),
      `\uFEFF"'=1+1","'@a","'-b","'＝c"\r\n-300,,"a,""b""","一\n二"\r\n`
    )
  })

  test('any text comes back as it was, and never begins as a formula', async ({ assert }) => {
    const awkward = fc.string({ unit: fc.constantFrom(...'\'=+-@\t\n",a ') })
    await fc.assert(
      fc.property(awkward, (original) => {
        const [[cell]] = Papa.parse(csvLine([original, 1]), {
          delimiter: ',',
          newline: '\r\n',
        }).data
        assert.notMatch(cell, /^[=+\-@\t]/)
        assert.equal(withoutFormulaGuard(cell), original)
      }),
      { seed: 1, numRuns: 500 }
    )
  })

  test('a stream is the same file, and reads no further ahead than it must', async ({ assert }) => {
    let made = 0
    function* rows() {
      for (let row = 0; row < 5000; row++, made++) yield [row, 'あ'.repeat(100)]
    }
    const stream = csvStream(['a', 'b'], rows())
    await stream[Symbol.asyncIterator]().next()
    assert.isBelow(made, 2500)
    stream.destroy()

    const expected = csvFile([['a', 'b'], ...rows()])
    const bytes = await buffer(csvStream(['a', 'b'], rows()))
    assert.equal(bytes.toString(), expected)
  })
})
