import Encoding from 'encoding-japanese'

/** The text of a file in UTF-8, UTF-16 or Shift_JIS, without its BOM. */
export function decoded(bytes: Uint8Array): string {
  // Asked for a string, the library first builds an array of eight bytes for each character.
  const utf8 = Encoding.convert(bytes, { from: 'AUTO', to: 'UTF8', type: 'arraybuffer' })
  return new TextDecoder().decode(new Uint8Array(utf8))
}
