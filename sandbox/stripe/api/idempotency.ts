import { hash } from 'node:crypto'
import type { SandboxOptions } from '#sandbox/options'
import { ApiError } from '#sandbox/stripe/api_error'
import { Journal } from '#sandbox/stripe/journal'

export type Reply = { status: number; body: string; isReplay?: boolean }
type Saved = Reply & { key: string; request: string; at: number }

const KEPT_MS = 86_400_000

/** Answers a repeated POST with its first result, failures included, for 24 hours. */
export class Idempotency {
  #saved = new Map<string, Saved>()
  #inFlight = new Set<string>()
  #journal: Journal<Saved>

  constructor(private options: SandboxOptions) {
    this.#journal = new Journal(options.dataDir, 'stripe-replies.jsonl', (saved: Saved) => {
      if (this.#isFresh(saved)) this.#saved.set(saved.key, saved)
    })
  }

  /** What `work` throws is not saved, as Stripe saves nothing for invalid parameters. */
  async once(key: string, call: string, work: () => Promise<Reply>): Promise<Reply> {
    if (key.length > 255) throw new ApiError('An idempotency key is at most 255 characters.')
    if (this.#inFlight.has(key)) {
      throw new ApiError('Another request with this idempotency key is in progress.', {
        status: 409,
        code: 'idempotency_key_in_use',
      })
    }

    const request = hash('sha1', call)
    const first = this.#saved.get(key)
    if (first && this.#isFresh(first)) {
      if (first.request === request) return { ...first, isReplay: true }
      throw new ApiError('This idempotency key was first used with other parameters.', {
        type: 'idempotency_error',
      })
    }

    this.#inFlight.add(key)
    const reply = await work().finally(() => this.#inFlight.delete(key))
    const saved = { ...reply, key, request, at: this.options.now() }
    this.#journal.append(saved)
    this.#saved.set(key, saved)
    return reply
  }

  reset(): void {
    this.#saved.clear()
    this.#journal.clear()
  }

  close(): void {
    this.#journal.close()
  }

  #isFresh({ at }: Saved): boolean {
    return this.options.now() - at <= KEPT_MS
  }
}
