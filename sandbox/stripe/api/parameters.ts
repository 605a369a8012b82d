import { ApiError } from '#sandbox/stripe/api_error'

/** Checks one form value as Stripe does. Everything arrives as text, and stays text. */
export type Rule<T> = (value: unknown, param: string) => T

type Shape = Record<string, Rule<unknown>>
type Fields<S extends Shape, Needed extends keyof S> = { [K in Needed]: ReturnType<S[K]> } & {
  [K in keyof S]?: ReturnType<S[K]>
}

export function text(longest = 5000): Rule<string> {
  return (value, param) => {
    if (typeof value !== 'string') throw new ApiError('Invalid string.', { param })
    if ([...value].length <= longest) return value
    throw new ApiError(`Invalid string: must be at most ${longest} characters.`, { param })
  }
}

export function integer(least = 0, most = Number.MAX_SAFE_INTEGER): Rule<string> {
  return (value, param) => {
    const isWhole = typeof value === 'string' && /^-?\d+$/.test(value)
    if (isWhole && Number(value) >= least && Number(value) <= most) return value
    const message = isWhole ? `Must be from ${least} to ${most}.` : 'Invalid integer.'
    throw new ApiError(message, { code: 'parameter_invalid_integer', param })
  }
}

export function oneOf<const T extends string>(...choices: T[]): Rule<T> {
  return (value, param) => {
    if (choices.includes(value as T)) return value as T
    throw new ApiError(`Invalid ${param}: must be one of ${choices.join(', ')}.`, { param })
  }
}

export const boolean = oneOf('true', 'false')

export const url: Rule<string> = (value, param) => {
  const given = text()(value, param)
  if (/^https?:\/\/\S+$/.test(given) && URL.canParse(given)) return given
  throw new ApiError('Not a valid URL.', { code: 'url_invalid', param })
}

export const email: Rule<string> = (value, param) => {
  const given = text(800)(value, param)
  if (/^[^@\s]+@[^@\s]+\.[^@\s]+$/.test(given)) return given
  throw new ApiError(`Invalid email address: ${given}`, { code: 'email_invalid', param })
}

export const metadata: Rule<Record<string, string>> = (value, param) => {
  const pairs = entriesOf(value, param).filter(([, it]) => it !== '')
  if (pairs.length > 50 || pairs.some(([key]) => key.length > 40)) {
    throw new ApiError('Metadata can have 50 keys of up to 40 characters each.', { param })
  }
  return Object.fromEntries(pairs.map(([key, it]) => [key, text(500)(it, `${param}[${key}]`)]))
}

export function list<T>(item: Rule<T>, longest = 100): Rule<T[]> {
  return (value, param) => {
    if (!Array.isArray(value) || value.length > longest) {
      throw new ApiError(`Invalid array: must be a list of at most ${longest}.`, { param })
    }
    return value.map((it, index) => item(it, `${param}[${index}]`))
  }
}

export function fields<S extends Shape, Needed extends keyof S & string = never>(
  shape: S,
  ...needed: Needed[]
): Rule<Fields<S, Needed>> {
  return (value, param) => {
    const nameOf = (key: string): string => (param ? `${param}[${key}]` : key)
    const checked = entriesOf(value, param).map(([key, it]) => {
      if (!Object.hasOwn(shape, key)) refuse('Received unknown parameter', 'unknown', nameOf(key))
      if (it === '' && shape[key] !== metadata)
        refuse('Cannot be empty', 'invalid_empty', nameOf(key))
      return [key, shape[key](it || {}, nameOf(key))]
    })
    const result = Object.fromEntries(checked)
    for (const key of needed) {
      if (!(key in result)) refuse('Missing required param', 'missing', nameOf(key))
    }
    return result
  }
}

export const expand = list(text())

function entriesOf(value: unknown, param: string): [string, unknown][] {
  if (value && typeof value === 'object' && !Array.isArray(value)) return Object.entries(value)
  throw new ApiError('Invalid object.', { param })
}

function refuse(message: string, code: string, param: string): never {
  throw new ApiError(`${message}: ${param}`, { code: `parameter_${code}`, param })
}
