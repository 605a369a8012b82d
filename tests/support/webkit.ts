import { spawn } from 'node:child_process'
import { globSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { getActiveTestOrFail } from '@japa/runner'
import { appUrl } from '#config/app'
import { freePort } from '#tests/support/ports'
import { findProgram, needs } from '#tests/support/requirements'

const [driver, xvfb] = [findProgram('WebKitWebDriver'), findProgram('xvfb-run')]
const [binary] = globSync('/usr/lib/*/webkit2gtk-4.*/MiniBrowser')

export const needsWebKit = needs(
  driver && xvfb && binary,
  'Needs Debian’s webkit2gtk-driver, xvfb and xauth'
)

/** Safari's engine, through WebDriver, until the test ends. */
export class WebKit {
  static async open() {
    const port = await freePort()
    const group = spawn(xvfb, ['--auto-servernum', driver, `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
    })
    getActiveTestOrFail().cleanup(() => void process.kill(-group.pid))

    const browser = new WebKit(`http://127.0.0.1:${port}`)
    await until(() => browser.#ask('/status'))
    const { sessionId } = await browser.#ask('/session', {
      capabilities: {
        alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
      },
    })
    browser.url += `/session/${sessionId}`
    return browser
  }

  constructor(private url) {}

  visit(path) {
    return this.#ask('/url', { url: appUrl + path })
  }

  /** Each of these waits for its element. */
  click(selector) {
    return until(async () => this.#ask(`/element/${await this.#find(selector)}/click`, {}))
  }

  textOf(selector) {
    return until(async () => this.#ask(`/element/${await this.#find(selector)}/text`))
  }

  async #find(value) {
    return Object.values(await this.#ask('/element', { using: 'css selector', value }))[0]
  }

  async #ask(path, body) {
    const options = body && { method: 'POST', body: JSON.stringify(body) }
    const { value } = await (await fetch(this.url + path, options)).json()
    if (value?.error) throw new Error(`${path} ${body?.value ?? ''}: ${value.error}`)
    return value
  }
}

async function until(attempt, tries = 150) {
  try {
    return await attempt()
  } catch (error) {
    if (tries === 0) throw error
    await setTimeout(200)
    return until(attempt, tries - 1)
  }
}
