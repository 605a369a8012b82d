import { setTimeout as sleep } from 'node:timers/promises'
import type Rehearsal from '../rehearsal.js'
import type Server from '../server.js'
import Trap from '../trap.js'
import { until } from '../waiting.js'

/** The last three stop a transaction that has already written something. */
const TRAPS = {
  voting: ['votes in share', '^(?!.*generate_series)'],
  settling: ['votes in share', 'generate_series'],
  voiding: ['voidings in share', '.'],
  sealing: ['ledger_checkpoints in share', '.'],
} as const

const MOMENTS = {
  voting: 'in a free vote',
  settling: 'in settling',
  asking: 'while Stripe makes a refund',
  voiding: 'in recording a refund',
  sealing: 'in sealing',
  chance: 'at no chosen moment',
}

type Moment = keyof typeof MOMENTS

const TURNS = ['settling', 'voiding', 'asking', 'voting', 'chance'] as const

/** Kills one server after another with SIGKILL, and counts where each kill landed. */
export default class Kills {
  #landed: Moment[] = []

  constructor(private rehearsal: Rehearsal) {}

  run(kills: number): Promise<void> {
    // A trap that holds the votes for longer than a statement may take rightly causes a 503.
    return this.rehearsal.drill('SIGKILL', [502, 503], async () => {
      const sealings = Math.ceil(kills / 10)
      for (let round = 0; round < sealings; round++) {
        await this.#round(Math.ceil((kills - this.#landed.length) / (sealings - round)) - 1)
      }
      const counts = Object.entries(MOMENTS).map(
        ([moment, words]) => `${this.#landed.filter((it) => it === moment).length} ${words}`
      )
      return `${this.#landed.length} kills: ${counts.join(', ')}`
    })
  }

  /** Sealing comes round seldom, so its trap waits while the other kills go on. */
  async #round(others: number): Promise<void> {
    let sealing: Trap | undefined = await this.#set('sealing')
    for (let turn = 0; turn < others; turn++) {
      const caught = await sealing?.caught()
      if (sealing && caught?.length) {
        await this.#spring(sealing, 'sealing')
        sealing = undefined
      }
      await this.#killAt(TURNS[turn % TURNS.length])
    }
    if (sealing) await this.#spring(sealing, 'sealing')
  }

  async #killAt(moment: (typeof TURNS)[number]): Promise<void> {
    if (moment === 'asking') return this.#killWhileStripeRefunds()
    if (moment !== 'chance') return this.#spring(await this.#set(moment), moment)

    const server = this.#eitherServer
    await sleep(Math.random() * 500)
    await server.program.stop('SIGKILL')
    await this.#restart(server, 'chance')
  }

  #set(moment: keyof typeof TRAPS): Promise<Trap> {
    const [lock, statement] = TRAPS[moment]
    return Trap.set(this.rehearsal.site, lock, statement)
  }

  /** It counts as landed only if the statement is still waiting once its server is dead. */
  async #spring(trap: Trap, moment: Moment): Promise<void> {
    const { pid, server } = await until(`a server ${MOMENTS[moment]}`, async () => {
      const [first] = await trap.caught()
      return first
    })
    await server.program.stop('SIGKILL')
    const waiting = await trap.caught()
    await trap.release()
    await this.#restart(server, waiting.some((it) => it.pid === pid) ? moment : 'chance')
  }

  /** The refund is made after its server has died, and nobody asks for it again. */
  async #killWhileStripeRefunds(): Promise<void> {
    const { site, trade } = this.rehearsal
    const server = this.#eitherServer
    const id = await trade.chooseForRefund()
    await site.control('stripe/faults.add', {
      on: 'POST /v1/refunds',
      times: 'always',
      delayMs: 2000,
    })

    const path = `${server.url}/admin/purchases/${id}/refund`
    const asking = trade.owner.browser.post(path, await trade.owner.refundForm(id))
    const wanted = 'select from payments where purchase_id = $1 and refund_wanted_at is not null'
    await until('a refund to be saved', () => site.query(wanted, [id]).then(([row]) => row))
    await sleep(300)
    await server.program.stop('SIGKILL')
    await site.control('stripe/faults.clear')
    const { status } = await asking
    await this.#restart(server, status === 0 ? 'asking' : 'chance')
  }

  async #restart(server: Server, moment: Moment): Promise<void> {
    this.#landed.push(moment)
    await server.start()
  }

  get #eitherServer(): Server {
    return this.rehearsal.site.servers[this.#landed.length % 2]
  }
}

export function restartGracefully(rehearsal: Rehearsal, times: number): Promise<void> {
  return rehearsal.drill('Graceful restarts', [], async () => {
    for (let turn = 0; turn < times; turn++) {
      const server = rehearsal.site.servers[turn % 2]
      const code = await server.program.stop('SIGTERM')
      if (code !== 0) rehearsal.audience.problems.push(`${server.name} exited with ${code}`)
      await server.start()
    }
    return `${times} restarts`
  })
}
