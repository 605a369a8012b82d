import type { I18n } from '@adonisjs/i18n'
import type { Act, Actor } from '#models/change'
import { ChangedSinceShownException, previewOf, requireAsShown } from '#models/confirmation'
import type UploadedSheet from '#models/uploaded_sheet'
import type VotingPeriod from '#models/voting_period'
import Findings, { ImportProblemsException } from '#services/candidates/findings'
import PhotoFolder, { savePhotos } from '#services/candidates/photo_folder'
import type { NewPhoto, Progress } from '#services/candidates/photo_folder'
import Plan, { type Step } from '#services/candidates/plan'
import { saveSteps } from '#services/candidates/saving'
import CandidateSheet from '#services/candidates/sheet'

type Options = { i18n: I18n; photoFolder?: string; onPhoto?: Progress }

/** A sheet, and perhaps a folder of photos, that has been checked and can be saved into a period. */
export default class CandidateImport {
  /** Changes nothing. Throws a `Refusal` for the whole file, or every problem with its place. */
  static async prepare(
    bytes: Buffer,
    period: VotingPeriod,
    { i18n, photoFolder, onPhoto }: Options
  ): Promise<CandidateImport> {
    const findings = new Findings(i18n)
    const sheet = await CandidateSheet.read(bytes, findings)
    const steps = await Plan.stepsFor(sheet, period, findings)
    findings.stopAtProblems()

    const folder = photoFolder === undefined ? undefined : new PhotoFolder(photoFolder, findings)
    const photos = (await folder?.newPhotosFor(steps, onPhoto)) ?? []
    findings.stopAtProblems()
    return new CandidateImport(sheet, period, findings, steps, photos)
  }

  /** Saves exactly what the preview showed, or else nothing. */
  static async confirm(sheet: UploadedSheet, i18n: I18n, act: Act): Promise<CandidateImport> {
    try {
      const prepared = await this.prepare(sheet.content, sheet.period, { i18n })
      requireAsShown(prepared, act)
      await prepared.save(act.by)
      await sheet.delete()
      return prepared
    } catch (error) {
      throw error instanceof ImportProblemsException ? new ChangedSinceShownException() : error
    }
  }

  private constructor(
    private sheet: CandidateSheet,
    private period: VotingPeriod,
    private findings: Findings,
    private steps: Step[],
    readonly photos: NewPhoto[]
  ) {}

  /** The rows that add or change a candidate. */
  get changes(): Step[] {
    return this.steps.filter(({ changes }) => Object.keys(changes).length > 0)
  }

  get counts(): { added: number; changed: number; unchanged: number; photos: number } {
    const { changes, steps, photos } = this
    const added = changes.filter(({ current }) => !current).length
    const unchanged = steps.length - changes.length
    return { added, changed: changes.length - added, unchanged, photos: photos.length }
  }

  get warnings(): string[] {
    return this.findings.warnings
  }

  /** The same for two imports only if they would do the same. */
  get digest(): string {
    return previewOf({ steps: this.steps }).digest
  }

  /**
   * All or nothing. The rows are matched again with no vote in flight, since a first vote or
   * another import may have come in the meantime.
   */
  save(by: Actor): Promise<void> {
    return this.period.withGateShut(async (trx) => {
      const findings = new Findings(this.findings.i18n)
      const steps = await Plan.stepsFor(this.sheet, this.period, findings, trx)
      findings.stopAtProblems()
      requireAsShown(previewOf({ steps }), { by, shown: this.digest })

      const idsByNumber = await saveSteps(steps, this.period.id, by, trx)
      await savePhotos(this.photos, idsByNumber, by, trx)
    })
  }
}
