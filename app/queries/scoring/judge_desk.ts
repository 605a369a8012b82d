import type Judge from '#models/scoring/judge'
import Score from '#models/scoring/score'
import { partsOf, type Part } from '#models/scoring/scoring'
import { mainPhotosOf, type Photo } from '#queries/photos'
import { runningOrderOf, type Runner } from '#queries/scoring/running_order'

type HerPart = Part & {
  state: 'open' | 'closed' | 'submitted' | 'certified'
  receiptCode?: string
}

type Line = Runner & {
  photo?: Photo
  isRecused: boolean
  /** Her own scores for this candidate, by part key. */
  scores: Map<string, { value: number; isCorrected: boolean }>
}

/** All that a judge may see: her parts, the running order and her own scores. */
export default class JudgeDesk {
  readonly parts: HerPart[]

  /** `judge` comes with her period and submissions. */
  constructor(private judge: Judge) {
    this.parts = partsOf(judge.period, 'judged')
      .filter(({ key }) => judge.judges(key))
      .map((part) => this.#asHers(part))
  }

  /** Differs whenever staff open, close or change a part of hers, or recuse her. */
  get state(): string {
    const parts = this.parts.map(({ key, max, state }) => `${key}:${max}:${state}`)
    return [...parts, ...this.judge.recusedFrom].join()
  }

  /** The one that she asks for, or else the one that she has to do next. */
  part(key?: unknown): HerPart | undefined {
    const inState = (wanted: string) => this.parts.find(({ state }) => state === wanted)
    const asked = this.parts.find((part) => part.key === key)
    return asked ?? inState('open') ?? inState('closed') ?? this.parts[0]
  }

  /** Nobody, until the period is public. */
  async lines(): Promise<Line[]> {
    const { id: judgeId, periodId, period } = this.judge
    const runners = period.isPublic ? await runningOrderOf(periodId) : []
    const photos = await mainPhotosOf(runners.map(({ candidateId }) => candidateId))
    const given = Map.groupBy(await Score.current({ periodId, judgeId }), (it) => it.candidateId)
    return runners.map((runner) => ({
      ...runner,
      photo: photos.get(runner.candidateId),
      isRecused: this.judge.isRecusedFrom(runner.candidateId),
      scores: new Map(
        given
          .get(runner.candidateId)
          ?.map(({ part, hundredths, isCorrected }) => [
            part,
            { value: hundredths / 100, isCorrected },
          ])
      ),
    }))
  }

  #asHers(part: Part): HerPart {
    const { period, submissions } = this.judge
    const receiptCode = submissions.find((it) => it.part === part.key)?.receiptCode
    if (period.isCertified) return { ...part, receiptCode, state: 'certified' }
    if (receiptCode) return { ...part, receiptCode, state: 'submitted' }
    return { ...part, state: period.openParts?.includes(part.key) ? 'open' : 'closed' }
  }
}
