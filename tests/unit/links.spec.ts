import { test } from '@japa/runner'
import { linkedParts } from '#support/language/links'

test('a link in typed text ends where the address does: {0}')
  .with([
    ['見て https://ja.example/wiki/ミス・ワールド です', 'https://ja.example/wiki/ミス・ワールド'],
    ['https://en.example/Tiara_(crown).', 'https://en.example/Tiara_(crown)'],
    ['(see https://a.example/x), then', 'https://a.example/x'],
    ['詳しくはhttps://example.com/final。次へ', 'https://example.com/final'],
    ['https://example.com/finalをご覧ください', 'https://example.com/final'],
    ['https://example.com公式サイト', 'https://example.com'],
    ['「https://example.com/投票?ids[]=1&q=あ」へ', 'https://example.com/投票?ids[]=1&q=あ'],
    ['（https://日本語.jp/a）', 'https://日本語.jp/a'],
    ['https://example.com/"><script>', 'https://example.com/'],
    ['javascript:alert(1) https://', undefined],
  ])
  .run(({ assert }, [text, address]) => {
    const parts = linkedParts(text)
    assert.equal(parts.find(({ href }) => href)?.text, address)
    assert.equal(parts.map((part) => part.text).join(''), text)
  })
