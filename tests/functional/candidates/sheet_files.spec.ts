import iconv from 'iconv-lite'
import { Workbook } from '@cj-tech-master/excelts'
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

/** `shape` gets the sheet that holds the rows, and its workbook. */
async function shapedWorkbook(rows, shape) {
  const book = new Workbook()
  const sheet = book.addWorksheet('一覧')
  sheet.addRows(rows)
  shape(sheet, book)
  return book.xlsx.writeBuffer()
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
  'exponents, metres and soft line breaks': () =>
    separated([
      HEADER,
      ['1.0E+00', '髙橋 蘭', '2.1E+01', '1.68m', ROWS[0][4], ROWS[0][5].replaceAll('\n', '\v')],
      ROWS[1].with(3, '1.705'),
    ]),
  'a header of two rows': () =>
    separated([HEADER.toSpliced(2, 2, '基本', ''), ['', '', '年齢', '身長', '', ''], ...ROWS]),
  'a workbook with a hidden sheet, formulas, rich text and CRLF': () =>
    shapedWorkbook([HEADER, ...ROWS], (sheet, book) => {
      book.addWorksheet('昨年', { state: 'hidden' }).addRows([
        [...HEADER, '夢'],
        [1, '去年'],
      ])
      book.definedNames.add('一覧!$A$1:$F$3', 'list')
      sheet.getCell('B2').value = {
        richText: [{ text: '髙橋 ', font: { bold: true } }, { text: '蘭' }],
      }
      sheet.getCell('B3').value = { text: '山﨑 葵', hyperlink: 'https://example.com/' }
      sheet.getCell('C2').value = { formula: '20+1', result: 21 }
      sheet.getCell('F2').value = ROWS[0][5].replaceAll('\n', '\r\n')
      sheet.getCell('F3').value = { formula: '""', result: '' }
    }),
  'a workbook that gives a name to all its cells': async () => {
    const parts = unzipSync(await workbook())
    const name = '<definedName name="all">Sheet1!$A$1:$XFD$1048576</definedName>'
    const xml = strFromU8(parts['xl/workbook.xml']).replace(/<definedNames\/>/, '')
    const named = xml.replace('</sheets>', () => `</sheets><definedNames>${name}</definedNames>`)
    return zipSync({ ...parts, 'xl/workbook.xml': strToU8(named) })
  },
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
  'a workbook with a formula that was never calculated': [
    () =>
      shapedWorkbook(
        [HEADER, ...ROWS],
        (sheet) => (sheet.getCell('C2').value = { formula: '20+1' })
      ),
    /Row 2, column C .*without its result/,
  ],
  'a workbook with two fields merged': [
    () => shapedWorkbook([HEADER, ...ROWS], (sheet) => sheet.mergeCells('C3:D3')),
    /Row 3, column D .*merged/,
  ],
  'terminal colours': [() => '表示名\n\x1b[1m蘭\x1b[0m\n', /Row 2, column A .*control character/],
  'a name where a handle belongs': [
    () => '表示名,Instagram,Facebook\n蘭,@ran,Ran Takahashi\n',
    /Row 2, column C .*a handle/,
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
  'a workbook whose every cell is merged': [
    () =>
      editedWorkbook((xml) =>
        xml.replace('</sheetData>', '$&<mergeCells><mergeCell ref="A9:XFD1048576"/></mergeCells>')
      ),
    /five million cells/,
  ],
  'a workbook with a value in the last cell of all': [
    () =>
      editedWorkbook((xml) =>
        xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&')
      ),
    /Row 1,?048,?576, column XFD .*beyond the last heading/,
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

  test('a workbook is read as it looks, and says what it leaves out', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    const rows = [
      ['氏名', 'プロフィール'],
      [null, '出身地', 'インスタ'],
      ['東日本'],
      ['蘭', '東京', { text: 'こちら', hyperlink: 'https://www.instagram.com/ran/?igsh=a' }],
      ['葵', null, { formula: 'HYPERLINK("https://example.com/aoi","葵")', result: '葵' }],
      [],
      ['凛', '京都'],
    ]
    const { stderr } = await importSheet(
      shapedWorkbook(rows, (sheet) => {
        for (const range of ['A1:A2', 'B1:C1', 'A3:C3', 'B4:B6', 'A5:A6']) sheet.mergeCells(range)
        sheet.getRow(7).hidden = true
      })
    )
    assert.match(stderr, /Row 7 is hidden.*\n.*Row 3 is one merged cell/)
    assert.deepEqual(
      (await profilesIn(period)).map((it) => [it.name, it.hometown, ...it.socialLinks]),
      [
        ['蘭', '東京', 'https://www.instagram.com/ran/'],
        ['葵', '東京', 'https://example.com/aoi'],
      ]
    )
  })

  test('social columns take handles and addresses', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    await importSheet(
      separated([
        [
          '氏名',
          'Instagram ID',
          'X（旧Twitter）',
          'ＴｉｋＴｏｋ',
          'YouTubeチャンネル',
          'FB',
          'SNS',
        ],
        [
          '蘭',
          '＠ran.t',
          'x.com/ran?s=21&t=a',
          'ran',
          '@蘭の部屋',
          'なし',
          'https://a.example/1,2, www.b.example',
        ],
        ['葵', '', '', '', 'https://youtu.be/a?si=b&t=5', 'aoi.y', 'Instagram： @aoi'],
      ])
    )
    assert.deepEqual(
      (await profilesIn(period)).map(({ socialLinks }) => socialLinks),
      [
        [
          'https://www.instagram.com/ran.t/',
          'https://x.com/ran',
          'https://www.tiktok.com/@ran',
          'https://www.youtube.com/@蘭の部屋',
          'https://a.example/1,2',
          'https://www.b.example',
        ],
        [
          'https://youtu.be/a?t=5',
          'https://www.facebook.com/aoi.y',
          'https://www.instagram.com/aoi/',
        ],
      ]
    )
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
