import { hash } from 'node:crypto'
import type { I18n } from '@adonisjs/i18n'
import { appUrl } from '#config/app'
import type { Palette } from '#models/site/palette'
import type VotingPeriod from '#models/voting_period'
import type { Candidacy } from '#queries/candidacy'
import type PublicResults from '#queries/public_results'
import SiteFrame from '#queries/site/site_frame'
import { formatsFor } from '#support/language/formats'
import { localized, localizePath } from '#support/language/locale'

/** Raise it when a layout or the font changes, so that every image gets a new address. */
const EDITION = 2

export const KIT_FORMATS = ['story', 'square', 'flyer'] as const

export type CandidateFormat = 'card' | (typeof KIT_FORMATS)[number]

export type ContestPage = 'home' | 'ranking'

type Common = { palette: Palette; contest: string; deadline: string }

export type CandidateDesign = Common & {
  format: CandidateFormat
  photo: { id: number; folder: string } | null
  /** Her name in this language, and then the one to fall back on if the font lacks a letter of it. */
  names: string[]
  number: string
  call: string
  hashtag: string
  address: string
}

export type ContestDesign = Common & {
  format: 'contest'
  keyVisual: { id: number; src: string } | null
  title: string
}

/**
 * One image that can be asked for. Its design is all that it shows, so it holds no total, and the
 * digest in its address changes exactly when the image does.
 */
export default class Artwork {
  readonly digest: string

  static async ofCandidate(
    { results, standing }: Candidacy,
    format: CandidateFormat,
    i18n: I18n
  ): Promise<Artwork> {
    const { candidate, entry } = standing
    const { settings, palette } = await SiteFrame.current()
    const [photo] = await results.photosOf(candidate.id)
    const isRunning = isCampaigning({ results, standing })
    const page = appUrl + localizePath(`/candidates/${candidate.id}`, i18n.locale)
    const design = {
      format,
      palette,
      contest: localized(settings, 'contestName', i18n.locale),
      photo: photo ? { id: photo.id, folder: photo.folder } : null,
      names: [localized(candidate, 'name', i18n.locale), candidate.nameEn ?? candidate.name],
      number: `No. ${entry.number}`,
      call: isRunning ? i18n.t('sharing.images.call') : '',
      deadline: isRunning ? deadlineOf(results.period, i18n) : '',
      hashtag: settings.hashtag ? `#${settings.hashtag}` : '',
      // LINE's scanner would open its own browser, which cannot sign in with Facebook.
      address: `${page}?openExternalBrowser=1`,
    }
    return new Artwork(`candidates/${candidate.id}`, format, i18n.locale, design, candidate.id)
  }

  static async ofContest(
    { period }: PublicResults,
    page: ContestPage,
    i18n: I18n
  ): Promise<Artwork> {
    const { settings, palette, hero } = await SiteFrame.current()
    const round = localized(period, 'name', i18n.locale)
    return new Artwork(`periods/${period.id}`, page, i18n.locale, {
      format: 'contest',
      palette,
      contest: localized(settings, 'contestName', i18n.locale),
      keyVisual: hero && { id: hero.id, src: hero.src },
      title: page === 'home' ? round : i18n.t('sharing.images.ranking', { period: round }),
      deadline: period.phase === 'closed' ? '' : deadlineOf(period, i18n),
    })
  }

  private constructor(
    private subject: string,
    readonly name: string,
    private locale: string,
    readonly design: CandidateDesign | ContestDesign,
    readonly candidateId: number | null = null
  ) {
    this.digest = hash('sha256', JSON.stringify([EDITION, design])).slice(0, 16)
  }

  /** The same for every version of this image. */
  get slot(): string {
    return `${this.subject}/${this.name}/${this.locale}`
  }

  /** Where anyone may fetch a link preview. */
  get path(): string {
    return this.pathIn(`/share/${this.subject}`)
  }

  pathIn(folder: string): string {
    return localizePath(`${folder}/${this.digest}/${this.name}.jpg`, this.locale)
  }
}

/** Whether it is true to ask for votes for her. */
export function isCampaigning({ results, standing }: Candidacy): boolean {
  return results.period.phase !== 'closed' && !standing.entry.isWithdrawn
}

function deadlineOf({ endsAt }: VotingPeriod, i18n: I18n): string {
  return i18n.t('sharing.images.deadline', { at: formatsFor(i18n.locale).zonedTime(endsAt) })
}
