import { hash } from 'node:crypto'
import type { Agent } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { percentile, send, type Answer, type Ask, type Check, type Outcome } from './exchange.js'
import { CONNECTIONS } from './wrk.js'

type Act = (crowd: Crowd) => Promise<unknown>

type Seen = { answer: Answer; times: number }

/** Drives what wrk cannot: steps that depend on an earlier answer, and arrivals at a set rate. */
export default class Crowd {
  #began = performance.now()
  #latencies: number[] = []
  /** Each distinct answer is kept once, or collecting them would hold up the requests being timed. */
  #answers = new Map<Check, Map<string, Seen>>()
  #failures = 0

  /** Sends a request and times it. Its answer is checked at the end, off the clock. */
  async ask(url: string, ask: Ask, check: Check, agent?: Agent): ReturnType<typeof send> {
    const sent = performance.now()
    const answer = await send(url, ask, agent)
    this.#latencies.push(performance.now() - sent)
    this.#keep(answer, check)
    return answer
  }

  /** Keeps as many people busy as wrk has connections. */
  async flatOut(seconds: number, act: Act): Promise<Outcome> {
    const person = async () => {
      while (this.#seconds < seconds) await this.#try(act)
    }
    await Promise.all(Array.from({ length: CONNECTIONS }, person))
    return this.outcome()
  }

  /** Begins `rate` acts a second, whether or not the earlier ones have been answered. */
  async steadily(rate: number, isOver: (seconds: number) => boolean, act: Act): Promise<Outcome> {
    const acts: Promise<void>[] = []
    while (!isOver(this.#seconds)) {
      while (acts.length < this.#seconds * rate) acts.push(this.#try(act))
      await setTimeout(1)
    }
    await Promise.all(acts)
    return this.outcome()
  }

  outcome(): Outcome {
    const seconds = this.#seconds
    const wrong = [...this.#answers].flatMap(([check, seen]) =>
      [...seen.values()].filter(({ answer }) => !check(answer))
    )
    return {
      seconds,
      count: this.#latencies.length + this.#failures,
      errors: wrong.reduce((sum, { times }) => sum + times, this.#failures),
      p50: percentile(this.#latencies, 0.5),
      p99: percentile(this.#latencies, 0.99),
    }
  }

  get #seconds(): number {
    return (performance.now() - this.#began) / 1000
  }

  #keep({ status, location, encoding, bytes }: Answer, check: Check): void {
    if (!this.#answers.has(check)) this.#answers.set(check, new Map())
    const seen = this.#answers.get(check)!
    const key = `${status} ${location} ${encoding} ${hash('sha1', bytes)}`
    if (!seen.has(key)) {
      // Copied out of Node's pool, all of which it would keep.
      const own = Buffer.from(new Uint8Array(bytes).buffer)
      seen.set(key, { answer: { status, location, encoding, bytes: own }, times: 0 })
    }
    seen.get(key)!.times++
  }

  async #try(act: Act): Promise<void> {
    await act(this).catch((error) => {
      if (this.#failures++ === 0) console.error(error)
    })
  }
}
