/** `names` are in the form that `plainHeading` gives. */
const NETWORKS = {
  instagram: {
    names: 'instagram|insta|ig|インスタグラム|インスタ',
    hosts: ['instagram.com'],
    profile: 'https://www.instagram.com/$1/',
    handle: /^@?([\w.]{1,30})$/,
  },
  x: {
    names:
      '(?:x|エックス)(?:(?:旧|formerly)?(?:twitter|ツイッター))?|(?:twitter|ツイッター)(?:現?x)?',
    hosts: ['x.com', 'twitter.com'],
    profile: 'https://x.com/$1',
    handle: /^@?(\w{1,15})$/,
  },
  tiktok: {
    names: 'tiktok|ティックトック',
    hosts: ['tiktok.com'],
    profile: 'https://www.tiktok.com/@$1',
    handle: /^@?([\w.]{1,24})$/,
  },
  youtube: {
    names: 'youtube|ユーチューブ',
    hosts: ['youtube.com', 'youtu.be'],
    profile: 'https://www.youtube.com/@$1',
    // Without its @, a word in Japanese is more likely the channel's title than its handle.
    handle: /^(?:@|(?=[\w.-]+$))([\p{L}\p{N}_.-]{1,30})$/u,
  },
  facebook: {
    names: 'facebook|fb|フェイスブック',
    hosts: ['facebook.com', 'fb.com'],
    profile: 'https://www.facebook.com/$1',
    handle: /^@?([a-z\d.]{1,50})$/i,
  },
}

export type Network = keyof typeof NETWORKS

export const NETWORK_NAMES = Object.keys(NETWORKS) as Network[]

const AROUND_NAME =
  '(?:sns|の|url|id|link|handle|account|user|name|page|channel|profile|リンク|アカウント|アドレス|ユーザー|ネーム|チャンネル|ページ|名)*'
const HEADINGS = NETWORK_NAMES.map(
  (it) => new RegExp(`^(?:sns)?(?:${NETWORKS[it].names})${AROUND_NAME}$`)
)

/** What the apps' Share buttons add. */
const TRACKING =
  /^(utm_\w+|igsh|igshid|fbclid|mibextid|si|s|_t|_r|is_from_webapp|sender_device|ref_src)$/

const NOTHING = /^([-‐–—―ー×]|なし|無し?|特になし|none|n\/a)?$/i
const ADDRESS = String.raw`(?:https?://|www\.|(?:[a-z\d-]+\.)+[a-z]{2,}/)`
const IS_ADDRESS = new RegExp(`^${ADDRESS}`, 'i')
const BETWEEN_LINKS = new RegExp(
  String.raw`(?<![\s,;:：])(?:[\s,;，]+|\s+/\s+)(?=${ADDRESS}|[@＠])`,
  'i'
)

/** Without case, width, spacing or punctuation. */
export function plainHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '')
}

export function networkNamed(name: string): Network | undefined {
  const plain = plainHeading(name.slice(0, 100))
  return NETWORK_NAMES.find((_, index) => HEADINGS[index].test(plain))
}

export function networkOf(link: string): Network | undefined {
  const host = `.${URL.parse(link)?.hostname}`
  return NETWORK_NAMES.find((name) => NETWORKS[name].hosts.some((it) => host.endsWith(`.${it}`)))
}

/**
 * The addresses in one line of a form or a cell. A handle needs its network, from the field or as in
 * `Instagram: @name`. What cannot be understood is given back, for the validator to refuse.
 */
export function linksIn(line: string, network?: Network): string[] {
  if (line.length > 10_000) return [line]
  const [, label = '', rest] = /^([^:：]+)[:：]\s*(.*)$/.exec(line) ?? []
  const labelled = networkNamed(label)
  return (labelled ? rest : line)
    .trim()
    .split(BETWEEN_LINKS)
    .filter((typed) => !NOTHING.test(typed))
    .map((typed) => linkFrom(typed, labelled ?? network))
}

export function withoutTracking(link: string): string {
  const network = networkOf(link)
  const [, page, query, fragment] = /^([^?#]*)\?([^#]*)(.*)$/.exec(link) ?? []
  if (!network || !page) return link
  // On YouTube, `t` is the second at which to start.
  const isTracking = (name: string) => TRACKING.test(name) || (network === 'x' && name === 't')
  const kept = query.split('&').filter((pair) => pair && !isTracking(pair.split('=')[0]))
  return page + (kept.length > 0 ? `?${kept.join('&')}` : '') + fragment
}

/** Her links as the form shows them: the first of each network in its own box, and then the others. */
export function linkBoxes(links: string[] = []): Partial<Record<Network | 'socialLinks', string>> {
  const own = NETWORK_NAMES.map((name) => [name, links.find((it) => networkOf(it) === name)])
  const others = links.filter((link) => !own.some(([, it]) => it === link))
  return { ...Object.fromEntries(own), socialLinks: others.join('\n') }
}

function linkFrom(typed: string, network?: Network): string {
  if (/^https?:\/\//i.test(typed)) return withoutTracking(typed)
  const text = typed.normalize('NFKC')
  if (IS_ADDRESS.test(text)) return withoutTracking(text.replace(/^(?!https?:)/i, 'https://'))
  return network ? text.replace(NETWORKS[network].handle, NETWORKS[network].profile) : typed
}
