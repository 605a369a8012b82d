import { setTimeout } from 'node:timers/promises'
import { percentile, send, type Answer, type Ask, type Check, type Outcome } from './exchange.js'
import { CONNECTIONS } from './wrk.js'

type Act = (crowd: Crowd) => Promise<unknown>

/** Drives what wrk cannot: steps that depend on an earlier answer, and arrivals at a set rate. */
export default class Crowd {
  #began = performance.now()
  #latencies: number[] = []
  #answers: [Answer, Check][] = []
  #failures = 0

  /** Sends a request and times it. Its answer is checked at the end, off the clock. */
  async ask(url: string, ask: Ask, check: Check): ReturnType<typeof send> {
    const sent = performance.now()
    const answer = await send(url, ask)
    this.#latencies.push(performance.now() - sent)
    this.#answers.push([answer, check])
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
    return {
      seconds: this.#seconds,
      count: this.#answers.length + this.#failures,
      errors: this.#answers.filter(([answer, check]) => !check(answer)).length + this.#failures,
      p50: percentile(this.#latencies, 0.5),
      p99: percentile(this.#latencies, 0.99),
    }
  }

  get #seconds(): number {
    return (performance.now() - this.#began) / 1000
  }

  async #try(act: Act): Promise<void> {
    await act(this).catch((error) => {
      if (this.#failures++ === 0) console.error(error)
    })
  }
}
