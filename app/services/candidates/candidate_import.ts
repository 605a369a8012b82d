import type { I18n } from '@adonisjs/i18n'
import Refusal from '#exceptions/refusal'
import type { Act, Actor } from '#models/change'
import { ChangedSinceShownException, previewOf, requireAsShown } from '#models/confirmation'
import type UploadedSheet from '#models/uploaded_sheet'
import type { Answers } from '#models/uploaded_sheet'
import type VotingPeriod from '#models/voting_period'
import { saveDivisions } from '#services/candidates/divisions'
import Findings, { ImportProblemsException } from '#services/candidates/findings'
import PhotoFolder, { type FolderOptions, type NewPhoto } from '#services/candidates/photo_folder'
import Plan, { doesSomething, type Step } from '#services/candidates/plan'
import { saveSteps } from '#services/candidates/saving'
import CandidateSheet from '#services/candidates/sheet'
import { placePhotos } from '#services/photos/placing'
import type { Transaction } from '#support/database/transaction'

type Options = { i18n: I18n; answers?: Answers; photos?: FolderOptions }

type Counts = Record<'added' | 'returning' | 'changed' | 'unchanged' | 'photos', number>

/** A sheet, and perhaps a folder of photos, that has been checked and can be saved into a period. */
export default class CandidateImport {
  /**
   * Changes no candidate. Throws a `Refusal` for the whole file, or every problem with its place.
   * Photos are slow, so they are looked at only when no question is open.
   */
  static async prepare(
    bytes: Buffer,
    period: VotingPeriod,
    { i18n, answers = {}, photos }: Options
  ): Promise<CandidateImport> {
    const findings = new Findings(i18n)
    const sheet = await CandidateSheet.read(bytes, findings)
    const steps = await Plan.stepsFor(sheet, period, { findings, answers })
    findings.stopAtProblems()

    const prepared = new CandidateImport(sheet, period, findings, answers, steps)
    if (photos && prepared.questions.length === 0) {
      prepared.photos = await new PhotoFolder(photos, findings).newPhotosFor(steps)
      findings.stopAtProblems()
    }
    return prepared
  }

  /** Saves exactly what the preview showed, or else nothing. */
  static async confirm(sheet: UploadedSheet, i18n: I18n, act: Act): Promise<CandidateImport> {
    const { content, period, answers } = sheet
    try {
      const prepared = await this.prepare(content, period, { i18n, answers })
      requireAsShown(prepared, act)
      await prepared.save(act.by, (trx) => sheet.markImported(trx))
      return prepared
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof ImportProblemsException)) throw error
      const { importedAt } = await sheet.refresh()
      if (importedAt) throw new Refusal('sheets.refusals.already_imported')
      throw error instanceof Refusal ? error : new ChangedSinceShownException()
    }
  }

  photos: NewPhoto[] = []

  private constructor(
    private sheet: CandidateSheet,
    private period: VotingPeriod,
    private findings: Findings,
    private answers: Answers,
    private steps: Step[]
  ) {}

  /** The rows that may be someone from another period. Nothing is saved until each is answered. */
  get questions(): Step[] {
    return this.steps.filter(({ entering }) => entering?.isOpen)
  }

  /** The other rows that add, enter or change a candidate. */
  get changes(): Step[] {
    return this.steps.filter((step) => doesSomething(step) && !step.entering?.isOpen)
  }

  get counts(): Counts {
    const { changes, steps, photos } = this
    const count = (kind: string) => changes.filter((step) => kindOf(step) === kind).length
    return {
      added: count('added'),
      returning: count('returning'),
      changed: count('changed'),
      unchanged: steps.filter((step) => !doesSomething(step)).length,
      photos: photos.length,
    }
  }

  get customLabels(): Map<string, string> {
    return this.sheet.customLabels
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
  async save(by: Actor, alongside?: (trx: Transaction) => Promise<void>): Promise<void> {
    if (this.questions.length > 0) throw new Refusal('sheets.refusals.open_questions')
    await this.period.withGateShut(async (trx) => {
      const findings = new Findings(this.findings.i18n)
      const { sheet, period, answers } = this
      const steps = await Plan.stepsFor(sheet, period, { findings, answers, trx })
      findings.stopAtProblems()
      requireAsShown(previewOf({ steps }), { by, shown: this.digest })

      const idsByNumber = await saveSteps(steps, period.id, by, trx)
      await saveDivisions(steps, period, by, trx)
      const placements = this.photos.map(({ number, position, uploadedPhotoId }) => ({
        candidateId: idsByNumber.get(number)!,
        uploadedPhotoId: uploadedPhotoId!,
        position,
      }))
      await placePhotos(placements, by, trx)
      await alongside?.(trx)
    })
  }
}

function kindOf({ current, entering }: Step): 'added' | 'returning' | 'changed' {
  return !current ? 'added' : entering ? 'returning' : 'changed'
}
