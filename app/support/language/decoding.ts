import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** What Excel and text editors save in. Offered rarer ones too, a short file is misjudged. */
const ENCODINGS = 'utf-8 utf-16 utf-16-le cp932 euc-jp cp949 gb18030 cp1252'.split(' ')

const DETECTION = { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER }

/** The text of a file, without its BOM. */
export function decoded(bytes: Uint8Array): string {
  return iconv.decode(bytes, chardet.detect(bytes, DETECTION).encoding ?? 'utf-8')
}
