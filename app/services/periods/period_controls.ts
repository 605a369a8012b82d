import type { DateTime } from 'luxon'
import Refusal from '#exceptions/refusal'
import Change, { type Act, type ReasonedAct } from '#models/change'
import type VotingPeriod from '#models/voting_period'
import type { Visibility } from '#models/voting_period'

type Display = {
  resultsVisibility: Visibility
  resultsHiddenFrom: DateTime | null
  rotatesOrder: boolean
}

type Pause = { pause: 'sales' | 'all'; pauseNotice: string; pauseNoticeEn: string | null }

/** What staff switch on a period while it runs: what the public sees, and whether it may vote. */
export default class PeriodControls {
  constructor(private period: VotingPeriod) {}

  display(display: Display, act: Act): Promise<void> {
    return this.#change('period.display', display, act)
  }

  reveal(act: Act): Promise<void> {
    return this.#change(
      'period.reveal',
      { resultsVisibility: 'full', resultsHiddenFrom: null },
      act
    )
  }

  /** Once it returns, nothing that it stops is still in flight. */
  async pause(pause: Pause, act: ReasonedAct): Promise<void> {
    if (!this.period.isActive) throw new Refusal('periods_admin.pause.only_active')
    return this.#change('period.pause', pause, act)
  }

  resume(act: ReasonedAct): Promise<void> {
    const values = { pause: 'none', pauseNotice: null, pauseNoticeEn: null } as const
    return this.#change('period.resume', values, act)
  }

  #change(action: string, values: Parameters<VotingPeriod['merge']>[0], act: Act): Promise<void> {
    return this.period.withGateShut(() =>
      Change.saving(this.period.merge(values), { ...act, action })
    )
  }
}
