import { setTimeout as sleep } from 'node:timers/promises'
import Browser, { type Exchange } from './browser.js'
import { Fan } from './people.js'

const PAUSE_MS = 150

const VOTERS_AT_ONCE = 3

/** People who read and vote without a break, and the record of what they were told. */
export default class Audience {
  readonly exchanges: Exchange[] = []
  readonly fans: Fan[] = []
  readonly problems: string[] = []
  #candidateIds: number[] = []
  #loops: Promise<void>[] = []
  #isLeaving = false

  constructor(private url: string) {}

  get voters(): Fan[] {
    return this.fans.filter(({ hasVoted }) => hasVoted)
  }

  async arrive(): Promise<void> {
    const { data } = await this.ranking()
    this.#candidateIds = data.map(({ candidate }) => candidate.id)

    const reader = this.newBrowser()
    this.repeat(async () => {
      await reader.get('/ranking')
      await reader.get('/api/v1/ranking')
    })
    for (let count = 0; count < VOTERS_AT_ONCE; count++) {
      this.repeat(() => this.newFan().then((fan) => fan.vote()))
    }
  }

  /** Each finishes what she has begun. */
  async leave(): Promise<void> {
    this.#isLeaving = true
    await Promise.all(this.#loops)
  }

  repeat(act: () => Promise<unknown>): void {
    const loop = async () => {
      while (!this.#isLeaving) {
        await act().catch((error) => this.problems.push(error.message))
        await sleep(PAUSE_MS)
      }
    }
    this.#loops.push(loop())
  }

  async newFan(): Promise<Fan> {
    const candidateId = this.#candidateIds[this.fans.length % this.#candidateIds.length]
    const fan = new Fan(this.newBrowser(), candidateId)
    this.fans.push(fan)
    await fan.signIn()
    return fan
  }

  newBrowser(): Browser {
    return new Browser(this.url, (exchange) => this.exchanges.push(exchange))
  }

  async ranking(): Promise<{ data: { votes: number; candidate: { id: number } }[] }> {
    const { text } = await new Browser(this.url).get('/api/v1/ranking')
    return JSON.parse(text)
  }
}
