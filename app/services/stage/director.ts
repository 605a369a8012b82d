import Refusal from '#exceptions/refusal'
import Change, { type Act } from '#models/change'
import Stage, { type Scene } from '#models/stage/stage'
import { runningOrderOf } from '#queries/stage/running_order'
import { stepsOf } from '#queries/stage/slides'
import { now } from '#support/time/clock'

export const MOVES = ['next', 'back'] as const
export const EDITS = ['up', 'down', 'add', 'remove'] as const

/** The second half of a double tap can land on the page that the first half has just brought. */
const SHORTEST_STEP = { seconds: 1 }

/** Tells a period's screen what to show. */
export default class Director {
  constructor(private periodId: number) {}

  /** The reveal is taken up where it was left. A rehearsal starts afresh. */
  show(scene: Scene, act: Act): Promise<void> {
    return Stage.change(this.periodId, async (stage, trx) => {
      const { period } = stage
      if (scene === stage.scene) return
      if (scene !== 'standby' && !period.isPublic) throw new Refusal('stage.refusals.not_public')
      if (scene === 'rehearsal') stage.rehearsalStep = 0
      if (scene === 'reveal') {
        if (!period.isCertified) throw new Refusal('stage.refusals.not_certified')
        // The usual order follows the period's settings, which must not shift a reveal under way.
        const { items } = await runningOrderOf(stage, trx)
        stage.runningOrder = items.map(({ key }) => key)
        await Change.record(trx, period, { ...act, action: 'stage.reveal' })
      }
      stage.merge({ scene, cue: stage.cue + 1 })
    })
  }

  /** `cue` is that of the page on which she tapped. */
  move(move: (typeof MOVES)[number], cue: number): Promise<void> {
    return Stage.change(this.periodId, async (stage, trx) => {
      if (cue !== stage.cue || !stage.isAnnouncing) throw new Refusal('stage.refusals.moved_on')
      const sinceLast = stage.steppedAt && now().diff(stage.steppedAt).as('seconds')
      if (sinceLast !== null && Math.abs(sinceLast) < SHORTEST_STEP.seconds) {
        throw new Refusal('stage.refusals.too_soon')
      }
      const { length } = await stepsOf(stage, trx)
      const from = Math.min(stage.step, length - 1)
      stage.step = move === 'next' ? Math.min(from + 1, length - 1) : Math.max(from - 1, 0)
      stage.merge({ cue: cue + 1, steppedAt: now() })
    })
  }

  /** Takes the real reveal back to its start, without showing where it was left. */
  rewind(cue: number): Promise<void> {
    return Stage.change(this.periodId, async (stage) => {
      if (cue !== stage.cue) throw new Refusal('stage.refusals.moved_on')
      stage.merge({ revealStep: 0, cue: cue + 1 })
    })
  }

  /** What is added is announced first, or just before the better places, so that the crown stays last. */
  arrange(key: string, edit: (typeof EDITS)[number], act: Act): Promise<void> {
    return Stage.change(this.periodId, async (stage, trx) => {
      if (stage.revealStep > 0) throw new Refusal('stage.refusals.under_way')
      const { items, leftOut } = await runningOrderOf(stage, trx)
      const item = (edit === 'add' ? leftOut : items).find((it) => it.key === key)
      if (!item) throw new Refusal('stage.refusals.order_changed')

      const order = items.filter((it) => it !== item)
      const better = order.findIndex(({ place }) => place && place < item.place!)
      const at = items.indexOf(item)
      const added = item.place ? (better < 0 ? order.length : better) : 0
      if (edit !== 'remove')
        order.splice({ up: Math.max(at - 1, 0), down: at + 1, add: added }[edit], 0, item)

      stage.merge({ runningOrder: order.map((it) => it.key), rehearsalStep: 0, cue: stage.cue + 1 })
      await Change.record(trx, stage.period, { ...act, action: 'stage.arrange' })
    })
  }
}
