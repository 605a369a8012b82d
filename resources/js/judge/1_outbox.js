/**
 * The scores that the server has not yet acknowledged, kept on the device through reloads. They
 * are sent one at a time and in order, each under its own id, so a repeat adds nothing and a late
 * one overtakes nothing.
 */
class Outbox extends EventTarget {
  static RETRY_MS = 3000
  static PATIENCE_MS = 10_000

  isOffline = false
  #key
  #path
  #unstored
  #isSending = false
  #timer

  constructor(key, path) {
    super()
    this.#key = key
    this.#path = path
  }

  /** Read anew each time, since another tab shares them. */
  get marks() {
    try {
      return this.#unstored ?? JSON.parse(localStorage.getItem(this.#key)) ?? []
    } catch {
      return []
    }
  }

  set marks(marks) {
    try {
      localStorage.setItem(this.#key, JSON.stringify(marks))
      this.#unstored = undefined
    } catch {
      this.#unstored = marks
    }
  }

  get waiting() {
    return this.marks.filter(({ refusal }) => !refusal)
  }

  /** The browser keeps nothing for this site, so leaving the page would lose a score. */
  get isFragile() {
    return Boolean(this.#unstored?.length)
  }

  /** It waits a moment, so that tapping her way to a score records only where she stops. */
  add(place, score, waitMs) {
    this.withdraw(place)
    const clientId = crypto.getRandomValues(new Uint32Array(4)).join('-')
    this.marks = [...this.marks, { ...place, score, clientId }]
    this.sendIn(waitMs)
  }

  /** One that has been sent may yet arrive, and so stays until it is answered. */
  withdraw({ part, candidateId }) {
    const isHers = (mark) => mark.part === part && mark.candidateId === candidateId
    this.marks = this.marks.filter((mark) => !isHers(mark) || (mark.isSent && !mark.refusal))
  }

  sendIn(waitMs) {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#sendNext(), waitMs)
  }

  async #sendNext() {
    const [mark] = this.waiting
    if (!mark || this.#isSending) return
    this.#isSending = true
    this.#amend(mark, { isSent: true })
    const answer = await this.#post(mark).catch(() => null)
    this.#isSending = false
    this.isOffline = !answer

    if (answer?.error) this.#amend(mark, { refusal: answer.error.message })
    else if (answer) this.#settle(mark)
    this.dispatchEvent(new CustomEvent('answer', { detail: { ...mark, saved: answer?.score } }))
    this.sendIn(answer ? 0 : Outbox.RETRY_MS)
  }

  /** Null where trying again may help. A hall's Wi-Fi can answer 200 with its own sign-in page. */
  async #post({ part, candidateId, score, clientId }) {
    const request = new AbortController()
    setTimeout(() => request.abort(), Outbox.PATIENCE_MS)
    const response = await fetch(this.#path, {
      method: 'POST',
      headers: { Accept: 'application/json' },
      body: new URLSearchParams({ part, candidateId, score, clientId }),
      signal: request.signal,
    })
    if (response.status >= 500 || response.status === 429) return null
    const answer = await response.json()
    return answer.error || typeof answer.score === 'number' ? answer : null
  }

  #amend({ clientId }, values) {
    this.marks = this.marks.map((it) => (it.clientId === clientId ? { ...it, ...values } : it))
  }

  #settle(mark) {
    const isOutdated = (it) =>
      it.refusal && it.part === mark.part && it.candidateId === mark.candidateId
    this.marks = this.marks.filter((it) => it.clientId !== mark.clientId && !isOutdated(it))
  }
}
