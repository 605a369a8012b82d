import type { I18n } from '@adonisjs/i18n'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import type { Act } from '#models/change'
import { ChangedSinceShownException, previewOf, requireAsShown } from '#models/confirmation'
import Judge from '#models/scoring/judge'
import type UploadedSheet from '#models/uploaded_sheet'
import type VotingPeriod from '#models/voting_period'
import ScoreGrid from '#queries/scoring/score_grid'
import Findings, { ImportProblemsException } from '#services/candidates/findings'
import ScoreBook from '#services/scoring/score_book'
import ScoreLines, { type ScoreLine } from '#services/scoring/score_lines'
import ScoreSheet from '#services/scoring/score_sheet'
import type { Transaction } from '#support/database/transaction'

/** A judge whom the sheet adds, or puts on more parts. `parts` holds all her keys. */
type Appointment = { name: string; parts: string[]; judge?: Judge }

/** A sheet of scores that has been checked, and can be saved into a period. */
export default class ScoreImport {
  /** Changes nothing. Throws a `Refusal` for the whole file, or every problem with its place. */
  static async prepare(bytes: Buffer, period: VotingPeriod, i18n: I18n): Promise<ScoreImport> {
    if (period.isCertified) throw new PeriodCertifiedException()
    if (!period.isPublic) throw new Refusal('scoring_rules.scores_once_public')
    const grid = await ScoreGrid.of(period)
    if (grid.parts.length === 0) throw new Refusal('season.scores.no_parts')

    const findings = new Findings(i18n)
    const prepared = new ScoreImport(await ScoreSheet.read(bytes, findings), period, findings)
    await prepared.#match(grid)
    for (const { name, judge } of prepared.#appointments) {
      findings.warn(judge ? 'judge_on_more_parts' : 'new_judge', { name })
    }
    return prepared
  }

  /** Saves exactly what the preview showed, or else nothing. */
  static async confirm(upload: UploadedSheet, i18n: I18n, act: Act): Promise<ScoreImport> {
    if (upload.importedAt) throw new Refusal('sheets.refusals.already_imported')
    try {
      const prepared = await this.prepare(upload.content, upload.period, i18n)
      await prepared.save(act, (trx) => upload.markImported(trx))
      return prepared
    } catch (error) {
      throw error instanceof ImportProblemsException ? new ChangedSinceShownException() : error
    }
  }

  #lines: ScoreLine[] = []
  #appointments: Appointment[] = []

  private constructor(
    private sheet: ScoreSheet,
    private period: VotingPeriod,
    private findings: Findings
  ) {}

  /** Corrections first, since they are what most needs a look. */
  get changes(): ScoreLine[] {
    return this.#lines
      .filter(({ score, was }) => score !== was)
      .sort((a, b) => Number(a.was === undefined) - Number(b.was === undefined))
  }

  get counts(): Record<'added' | 'corrected' | 'unchanged' | 'judges', number> {
    const added = this.#lines.filter(({ was }) => was === undefined).length
    const changed = this.changes.length
    const judges = this.#appointments.filter(({ judge }) => !judge).length
    return { added, corrected: changed - added, unchanged: this.#lines.length - changed, judges }
  }

  get warnings(): string[] {
    return this.findings.warnings
  }

  /** The same for two imports only if they would do the same. */
  get digest(): string {
    const lines = this.changes.map((it) => [
      it.candidate.candidateId,
      it.part.key,
      it.judge,
      it.was,
      it.score,
    ])
    return previewOf({ lines, judges: this.#appointments.map(({ name }) => name) }).digest
  }

  /** All or nothing. The rows are matched again, since a judge may have scored in the meantime. */
  save(act: Act, alongside?: (trx: Transaction) => Promise<void>): Promise<void> {
    const { period } = this
    const { by, shown = this.digest } = act
    return period.withGateShut(async (trx) => {
      await this.#match(await ScoreGrid.of(period, trx))
      requireAsShown(this, { by, shown })

      for (const { judge, ...appointment } of this.#appointments) {
        await (judge?.useTransaction(trx).revise(appointment, { by }) ??
          Judge.add(period, appointment, { by }))
      }
      const judges = await Judge.of(period.id, trx)
      const scores = this.changes.map(({ candidate, part, judge, score }) => ({
        candidateId: candidate.candidateId,
        part: part.key,
        judgeId: judges.find(({ name }) => name === judge)?.id ?? null,
        score,
      }))
      await new ScoreBook(period).record(scores, act)
      await alongside?.(trx)
    })
  }

  async #match(grid: ScoreGrid): Promise<void> {
    this.#lines = await new ScoreLines(this.sheet, grid).all()
    this.findings.stopAtProblems()
    this.#appointments = [...Map.groupBy(this.#lines, ({ judge }) => judge)].flatMap(
      ([name, lines]) => {
        const judge = grid.judges.find((it) => it.name === name)
        const scored = new Set(lines.map(({ part }) => part.key))
        if (!name || scored.values().every((key) => judge?.judges(key))) return []
        const parts = grid.parts.filter(
          ({ key, kind }) => kind === 'judged' && (scored.has(key) || judge?.judges(key))
        )
        return { name, judge, parts: parts.map(({ key }) => key) }
      }
    )
  }
}
