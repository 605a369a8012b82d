import { IANAZone } from 'luxon'
import proxyAddr from 'proxy-addr'
import { isLoopback } from '#operations/loopback'

type Settings = Record<string, string | undefined>

export const MAKE_A_KEY = `node -p "crypto.randomBytes(32).toString('base64url')"`

const PAIRS = [
  ['FACEBOOK_CLIENT_ID', 'FACEBOOK_CLIENT_SECRET'],
  ['INSTAGRAM_CLIENT_ID', 'INSTAGRAM_CLIENT_SECRET'],
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
]

export function stripeKeyKind(key: string | undefined): 'test' | 'live' | undefined {
  return key?.match(/^[sr]k_(test|live)_/)?.[1] as 'test' | 'live' | undefined
}

/** Every reason why these settings cannot be run, each with its fix. Never quotes a secret. */
export function problemsWith(settings: Settings): string[] {
  const modeProblems = settings.NODE_ENV === 'production' ? inLiveMode : inLocalMode
  return [...inEitherMode(settings), ...modeProblems(settings)]
}

function* inEitherMode(settings: Settings): Generator<string> {
  const { PORT, APP_URL, APP_KEY, DATABASE_URL, CONTEST_TIME_ZONE, LEDGER_SIGNING_KEY } = settings
  if (PORT && !(/^[1-9]\d*$/.test(PORT) && Number(PORT) < 65536)) {
    yield `PORT is "${PORT}". Set it to a number from 1 to 65535.`
  }
  for (const name of ['WEB_CONCURRENCY', 'DATABASE_POOL_SIZE']) {
    if (/^([1-9]\d{0,2})?$/.test(settings[name] ?? '')) continue
    yield `${name} is "${settings[name]}". Set it to a whole number from 1 to 999.`
  }
  if (APP_URL && !/^https?:\/\/[^/@]+\/$/.test(URL.parse(APP_URL)?.href ?? '')) {
    yield 'APP_URL must be an address with no path, such as https://vote.example.jp.'
  }
  if (APP_KEY && APP_KEY.length < 16) yield `APP_KEY is too short. Make one with: ${MAKE_A_KEY}`
  if (LEDGER_SIGNING_KEY && !/^[\w+/-]{43}=?$/.test(LEDGER_SIGNING_KEY)) {
    yield `LEDGER_SIGNING_KEY must be 32 bytes in base64url. Make one with: ${MAKE_A_KEY}`
  }
  if (DATABASE_URL && !/^postgres(ql)?:\/\//.test(DATABASE_URL)) {
    yield 'DATABASE_URL must look like postgres://user:password@host:5432/database.'
  }
  if (!/^(\d{1,3})?$/.test(settings.DATABASE_TIMEOUT_SECONDS ?? '')) {
    yield 'DATABASE_TIMEOUT_SECONDS must be a whole number up to 999, or 0 for no limit.'
  }
  if (CONTEST_TIME_ZONE && !isRegion(CONTEST_TIME_ZONE)) {
    yield `CONTEST_TIME_ZONE is "${CONTEST_TIME_ZONE}". Use a name such as Asia/Tokyo, or UTC.`
  }
  for (const name of ['TRUSTED_PROXIES', 'ADMIN_ALLOWED_ADDRESSES']) {
    if (isAddressList(settings[name])) continue
    yield `${name} must list addresses or ranges, such as 10.0.0.0/8, 203.0.113.7 or loopback.`
  }
}

function* inLocalMode({ APP_URL, SANDBOX_URL, STRIPE_SECRET_KEY }: Settings): Generator<string> {
  const goLive = 'For a real contest, set NODE_ENV=production.'
  if (stripeKeyKind(STRIPE_SECRET_KEY) === 'live') {
    yield `STRIPE_SECRET_KEY is a live key, which local mode refuses. Remove it. ${goLive}`
  }
  for (const [name, url] of Object.entries({ APP_URL, SANDBOX_URL })) {
    if (!url || isOnThisMachine(url)) continue
    yield `In local mode ${name} must be on localhost, since anyone can sign in as anyone. ${goLive}`
  }
}

function* inLiveMode(settings: Settings): Generator<string> {
  const { APP_URL, DATABASE_URL, SANDBOX_URL, STRIPE_SECRET_KEY } = settings
  if (!DATABASE_URL) yield 'Live mode needs DATABASE_URL, the address of a PostgreSQL database.'
  for (const key of ['APP_KEY', 'LEDGER_SIGNING_KEY']) {
    if (!settings[key]) yield `Live mode needs ${key}. Make one with: ${MAKE_A_KEY}`
  }
  if (!APP_URL) yield 'Live mode needs APP_URL, the address that voters open.'
  if (APP_URL?.startsWith('http:') && !isOnThisMachine(APP_URL)) {
    yield 'In live mode APP_URL must begin with https://, since cookies are sent only over TLS.'
  }
  if (SANDBOX_URL) yield 'Live mode refuses SANDBOX_URL: made-up voters could vote. Remove it.'
  if (STRIPE_SECRET_KEY && !stripeKeyKind(STRIPE_SECRET_KEY)) {
    yield 'STRIPE_SECRET_KEY must be a secret or restricted key: sk_live_, sk_test_, rk_live_ or rk_test_.'
  }
  for (const pair of PAIRS) {
    const missing = pair.filter((name) => !settings[name])
    if (missing.length === 1) yield `${missing} is missing. Set ${pair.join(' and ')}, or neither.`
  }
}

function isOnThisMachine(url: string): boolean {
  return isLoopback(URL.parse(url)?.hostname ?? '')
}

/** JavaScript also takes `JST` and `+09:00`, which PostgreSQL can read as another offset. */
function isRegion(zone: string): boolean {
  return /^UTC$|\//.test(zone) && IANAZone.isValidZone(zone)
}

function isAddressList(list = ''): boolean {
  try {
    return Boolean(proxyAddr.compile(list.match(/[^\s,]+/g) ?? []))
  } catch {
    return false
  }
}
