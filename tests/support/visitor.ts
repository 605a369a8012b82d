import { load } from 'cheerio'
import { CookieJar } from 'tough-cookie'
import { CookieClient } from '@adonisjs/core/http'
import encryption from '@adonisjs/core/services/encryption'
import { appUrl } from '#config/app'
import { voterCookieName } from '#config/session'

/** A response, read whole. `$` is its HTML, and `text` what a person would read of it. */
class Page {
  #dom

  constructor(response, bytes) {
    Object.assign(this, { url: response.url, status: response.status, headers: response.headers })
    this.bytes = bytes
    this.body = bytes.toString()
  }

  get path() {
    return new URL(this.url).pathname
  }

  get json() {
    return JSON.parse(this.body)
  }

  get $() {
    return (this.#dom ??= load(this.body))
  }

  get text() {
    return this.textOf('body')
  }

  /** The message at the top of the page. */
  get notice() {
    return this.textOf('[data-notice]')
  }

  textOf(selector) {
    return this.$(selector).text().replace(/\s+/g, ' ').trim()
  }

  textsOf(selector) {
    return this.$(selector)
      .toArray()
      .map((element) => this.textOf(element))
  }
}

/** A browser without script: it keeps cookies, follows redirects and submits the forms it sees. */
export class Visitor {
  static fetch = fetch

  jar = new CookieJar()
  /** The last page it was shown. */
  page

  constructor(public headers = {}) {}

  /** Begins with the cookie that signing in as this voter would have left. */
  static as(voter, headers = {}, session = {}) {
    const visitor = new Visitor(headers)
    const { name, value } = sessionCookieOf(voter, session)
    visitor.jar.setCookieSync(`${name}=${value}; Path=/`, appUrl)
    return visitor
  }

  get hasSession() {
    return this.jar.getCookiesSync(appUrl).some(({ key }) => key === voterCookieName)
  }

  get(path, options = {}) {
    return this.request(path, { method: 'GET', ...options })
  }

  /** Posts fields with the CSRF token of the last page that had one. */
  post(path, fields = {}, options = {}) {
    const body = encode({ ...(this.csrfToken && { _csrf: this.csrfToken }), ...fields })
    return this.request(path, { method: 'POST', body, ...options })
  }

  /** Submits the last page's form that matches, or holds a match, with `fields` typed over it. */
  submit(selector, fields = {}, options = {}) {
    const form = this.page.$(selector).first().closest('form')
    if (!form.length)
      throw new Error(`No form for ${selector} on ${this.page.url}: ${this.page.text}`)

    const kept = form.serializeArray().filter(({ name }) => !(name in fields))
    const values = Object.groupBy(kept, ({ name }) => name)
    const all = Object.entries(values).map(([name, list]) => [name, list.map(({ value }) => value)])
    const body = encode({ ...Object.fromEntries(all), ...fields })
    const url = new URL(form.attr('action') ?? '', this.page.url)
    if (form.attr('method')?.toUpperCase() === 'POST') {
      return this.request(url, { method: 'POST', body, ...options })
    }
    url.search = body.toString()
    return this.get(url, options)
  }

  async request(path, { follow = true, headers = {}, ...init } = {}) {
    const url = new URL(path, appUrl).href
    const cookie = this.jar.getCookieStringSync(url)
    const response = await Visitor.fetch(url, {
      ...init,
      redirect: 'manual',
      headers: {
        accept: 'text/html',
        ...(cookie && { cookie }),
        ...(this.page && { referer: this.page.url }),
        ...this.headers,
        ...headers,
      },
    })
    for (const line of response.headers.getSetCookie()) this.jar.setCookieSync(line, url)

    const page = new Page(response, Buffer.from(await response.arrayBuffer()))
    const location = response.headers.get('location')
    if (location && follow) return this.request(new URL(location, url), { headers })

    if (response.headers.get('content-type')?.includes('html')) {
      this.page = page
      this.csrfToken =
        /name=['"]_csrf['"] value=['"]([^'"]+)/.exec(page.body)?.[1] ?? this.csrfToken
    }
    return page
  }
}

export function sessionCookieOf(voter, values = {}) {
  const session = { auth_voter: `${voter.id}:${voter.sessionVersion}`, renewedAt: Date.now() }
  const value = new CookieClient(encryption.use()).encrypt(voterCookieName, {
    ...session,
    ...values,
  })
  return { name: voterCookieName, value: encodeURIComponent(value) }
}

/** Null leaves a field out, as an unticked box does. A `File` makes the form multipart. */
function encode(fields) {
  const pairs = Object.entries(fields)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value !== null && value !== undefined)
  if (!pairs.some(([, value]) => value instanceof Blob)) return new URLSearchParams(pairs)

  const body = new FormData()
  for (const [name, value] of pairs) body.append(name, value)
  return body
}
