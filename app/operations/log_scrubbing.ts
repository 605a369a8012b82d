import { plainCauseOf } from '#operations/outages'

const SECRET_SETTING = /_(KEY|SECRET)$/

const SECRETS = Object.entries(process.env)
  .filter(([name, value = '']) => SECRET_SETTING.test(name) && value.length >= 12)
  .map(([, value]) => JSON.stringify(value).slice(1, -1))

// None of these can match a quote or a backslash, so a line of JSON stays JSON.
const PATTERNS: [RegExp, string][] = [
  [/(:\/\/)[^\s"\\/@]{1,300}@/g, '$1[hidden]@'],
  [/([?&][\w.[\]-]{1,60}=)[^\s"\\&]+/g, '$1[hidden]'],
  [/(\/(?:setup|judge|stage|kit|receipts)\/)(?!:)[\w-]{12,}/g, '$1[hidden]'],
  [/(?:[sr]k_(?:live|test)|whsec)_[\w*]+/g, '[hidden]'],
  [/(Bearer )[^\s"\\]+/g, '$1[hidden]'],
]

// Escapes are matched too, and kept, so that the `n` of a `\n` is not taken for part of an address.
const ESCAPE_OR_EMAIL = /(\\u[\da-f]{4}|\\.)|[\w.%+-]{1,64}@[\w.-]+\.[a-z]{2,}/gi

/**
 * The app logs no personal details itself, but a library's error can quote a request or a row. So
 * every line loses what looks like a key, a token, a query's values or an email address.
 */
export function scrub(line: string): string {
  for (const secret of SECRETS) line = line.replaceAll(secret, '[hidden]')
  for (const [pattern, mask] of PATTERNS) line = line.replace(pattern, mask)
  return line.includes('@') ? line.replace(ESCAPE_OR_EMAIL, (_, kept) => kept ?? '[hidden]') : line
}

/** Only what names the fault. Errors also carry whole requests, replies and rows. */
export function describeError(error: unknown, depth = 0): object {
  // pg-boss reports plain objects, and anything at all can be thrown.
  const { name, message = String(error), stack, cause, code, constraint } = Object(error)
  const plainCause = plainCauseOf(error)
  return {
    type: name,
    message: (depth === 0 && plainCause) || message,
    code,
    constraint,
    stack: plainCause ? undefined : stack,
    cause: cause && depth < 3 ? describeError(cause, depth + 1) : undefined,
  }
}
