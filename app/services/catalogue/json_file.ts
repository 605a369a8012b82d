import { printParseErrorCode, visit } from 'jsonc-parser'
import Refusal from '#exceptions/refusal'
import { decoded } from '#support/language/decoding'

/** The messages of `catalogue.json_faults`, for the faults that need no look at the text. */
const FAULTS: Record<string, string> = {
  CommaExpected: 'comma',
  ColonExpected: 'colon',
  CloseBraceExpected: 'unclosed',
  CloseBracketExpected: 'unclosed',
  InvalidCommentToken: 'comment',
  UnexpectedEndOfString: 'text',
  InvalidEscapeCharacter: 'text',
  InvalidUnicode: 'text',
  InvalidCharacter: 'text',
}

export function parseJsonFile(bytes: Uint8Array): unknown {
  const text = decoded(bytes)
  try {
    return JSON.parse(text)
  } catch {
    throw refusalOf(text).at('file')
  }
}

/** Node says neither the line nor, in the reader's language, the cause. A slower parser finds both. */
function refusalOf(text: string): Refusal {
  let separator = { character: '', offset: 0, line: 0, column: 0 }
  const refuse = (fault: string, line: number, column: number, found = '') => {
    const place = { line: line + 1, column: column + 1 }
    throw new Refusal(`catalogue.json_faults.${fault}`, { ...place, found })
  }
  try {
    visit(
      text,
      {
        onSeparator(character, offset, _, line, column) {
          separator = { character, offset, line, column }
        },
        onError(code, offset, length, line, column) {
          const found = text.slice(offset, offset + Math.min(length, 20)).replace(/\p{Cc}/gu, ' ')
          const followsComma = text.slice(separator.offset, offset).trimEnd() === ','
          if (followsComma && /^[\]}]/.test(found))
            refuse('stray_comma', separator.line, separator.column)
          refuse(faultOf(printParseErrorCode(code), found), line, column, found)
        },
      },
      { disallowComments: true }
    )
  } catch (error) {
    if (error instanceof Refusal) return error
    // Brackets nested deeper than the stack.
    if (!(error instanceof RangeError)) throw error
  }
  return new Refusal('catalogue.refusals.not_json')
}

function faultOf(code: string, found: string): string {
  if (found === '') return 'unclosed'
  if (found === ',') return 'stray_comma'
  if (/^['‘’“”＂]/.test(found)) return 'quotes'
  if (/^[\u3000，：、｛｝［］]/.test(found)) return 'full_width'
  return FAULTS[code] ?? 'unexpected'
}
