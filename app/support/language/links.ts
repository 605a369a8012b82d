/** Up to white space, a quote or Japanese punctuation. The middle dot of a name is part of it. */
const ADDRESS = /https?:\/\/[^\s<>"。、，．！？「」『』（）【】〈〉《》［］〔〕“”…※]+/giu

/** Japanese puts no space after an address, so hiragana that follows Latin letters is the sentence. */
const SENTENCE_GOES_ON =
  /(?<=^https?:\/\/[\w.:-]+\.[a-z]+)\P{ASCII}.*|(?<=[a-z\d)])\p{sc=Hiragana}.*/iu

const CLOSERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' }

/** Typed text in parts, of which those that are web addresses have an `href`. */
export function linkedParts(text: string): { text: string; href?: string }[] {
  const parts = []
  let at = 0
  for (const { 0: found, index } of text.matchAll(ADDRESS)) {
    const address = withoutTrail(found.replace(SENTENCE_GOES_ON, ''))
    const href = URL.parse(address)?.href
    if (!href) continue
    parts.push({ text: text.slice(at, index) }, { text: address, href })
    at = index + address.length
  }
  return [...parts, { text: text.slice(at) }]
}

/** A bracket that the address did not open, and a full stop, belong to the sentence. */
function withoutTrail(address: string): string {
  const open: string[] = []
  let end = 0
  for (; end < address.length; end++) {
    const character = address[end]
    if ('([{'.includes(character)) open.push(character)
    else if (character in CLOSERS && open.pop() !== CLOSERS[character]) break
  }
  while (".,;:!?'*".includes(address[end - 1])) end--
  return address.slice(0, end)
}
