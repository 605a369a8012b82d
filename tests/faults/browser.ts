import { send, textOf } from '#bench/drivers/exchange'

export type Fields = Record<string, string>

/** Status 0 is no answer at all. */
export type Page = { status: number; text: string; location: string }

export type Exchange = { request: string; status: number; ms: number; isExplained: boolean }

/** Keeps the cookies of one person, and notes how the site answers her. Follows no redirect. */
export default class Browser {
  #cookies = new Map<string, string>()
  #token = ''

  constructor(
    private origin: string,
    private note: (exchange: Exchange) => void = () => {}
  ) {}

  get(address: string): Promise<Page> {
    return this.#ask(address)
  }

  /** With the CSRF token of the last page that had one. */
  post(address: string, fields: Fields = {}): Promise<Page> {
    return this.#ask(address, String(new URLSearchParams({ _csrf: this.#token, ...fields })))
  }

  async #ask(address: string, body?: string): Promise<Page> {
    const { origin, pathname, search } = new URL(address, this.origin)
    const headers = { cookie: [...this.#cookies.values()].join('; ') }
    const began = performance.now()
    const answer = await send(origin, { path: pathname + search, headers, body }).catch(() => null)
    const text = answer ? textOf(answer) : ''
    const status = answer?.status ?? 0

    for (const line of answer?.cookies ?? []) {
      const [pair, name] = /^([^=]*)[^;]*/.exec(line)!
      if (/max-age=(-1|0)/i.test(line)) this.#cookies.delete(name)
      else this.#cookies.set(name, pair)
    }
    this.#token = /name=['"]_csrf['"] value=['"]([^'"]+)/.exec(text)?.[1] ?? this.#token

    if (origin === this.origin) {
      const request = `${body === undefined ? 'GET' : 'POST'} ${pathname}`
      const isExplained = /data-unavailable|"code":"unavailable"/.test(text)
      this.note({ request, status, ms: performance.now() - began, isExplained })
    }
    return { status, text, location: answer?.location ?? '' }
  }
}
