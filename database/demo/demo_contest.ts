import db from '@adonisjs/lucid/services/db'
import { DEMO_CANDIDATES, type DemoCandidate } from '#database/demo/candidates'
import EarlierRound, { type Contender } from '#database/demo/earlier_round'
import { addVotingHistory } from '#database/demo/history'
import { drawPortraits } from '#database/demo/portraits'
import Candidate from '#models/candidate'
import CandidateImage from '#models/candidate_image'
import Change, { type Actor } from '#models/change'
import Entry from '#models/entry'
import Announcement from '#models/site/announcement'
import SiteSettings from '#models/site/site_settings'
import VotingPeriod from '#models/voting_period'
import Rotation from '#services/periods/rotation'
import type { Transaction } from '#support/database/transaction'
import { preparePhoto, type PreparedPhoto } from '#support/images/prepared_photo'
import { now } from '#support/time/clock'

/** Clear of the numbers in a sheet that someone imports next. */
const FIRST_NUMBER = 101

const FICTIONAL = ['（デモ用の架空の人物です。）', '(A fictional person, made up for the demo.)']

const WELCOME = {
  title: '投票の受付を開始しました（デモ）',
  titleEn: 'Voting has opened (demo)',
  body: 'このサイトの候補者、投票者、イベントはすべて架空のものです。\n\nログインも決済も模擬ですので、自由にお試しください。',
  bodyEn:
    'Every candidate, voter and event here is fictional.\n\nSign-in and payments are simulated, so try anything you like.',
}

/** A fictional contest in progress, for trying the site. */
export default class DemoContest {
  constructor(private by: Actor) {}

  static async exists(): Promise<boolean> {
    return (await Change.findBy('action', 'demo.seed')) !== null
  }

  /**
   * It joins the active period if that is open, and otherwise starts one, after a semi-final if the
   * site has no past of its own. If it is cut short, it can be run again.
   */
  async add(): Promise<{ period: VotingPeriod; votes: number }> {
    const contenders = await this.#addCandidates()
    const period = await this.#openPeriod(contenders)

    return db.transaction(async (trx) => {
      for (const { candidateId, number } of contenders) {
        await Entry.create({ periodId: period.id, candidateId, number }, { client: trx })
      }
      const votes = await addVotingHistory(period, contenders, trx)
      await Announcement.create({ ...WELCOME, publishedAt: period.startsAt }, { client: trx })
      await Change.record(trx, period, { by: this.by, action: 'demo.seed', after: { votes } })
      return { period, votes }
    })
  }

  async #addCandidates(): Promise<Contender[]> {
    const portraits = await Promise.all(DEMO_CANDIDATES.map(prepareIllustrations))
    return db.transaction(async (client) => {
      const contenders: Contender[] = []
      for (const [index, person] of DEMO_CANDIDATES.entries()) {
        const number = FIRST_NUMBER + index
        const profile = { ...profileOf(person), displayOrder: number }
        const { name, message } = profile
        const her = await Candidate.firstOrCreate({ name, message }, profile, { client })
        for (const photo of her.$isLocal ? portraits[index] : []) {
          await CandidateImage.add(her.id, photo, { by: this.by, client })
        }
        contenders.push({ candidateId: her.id, number, appeal: person.appeal })
      }
      await nameTheContest(client)
      return contenders
    })
  }

  async #openPeriod(contenders: Contender[]): Promise<VotingPeriod> {
    const active = await VotingPeriod.active()
    if (active?.isOpen) return active

    const today = now().startOf('day')
    const period = new VotingPeriod().merge({
      name: 'ファイナリスト投票',
      nameEn: 'Finalists’ vote',
      startsAt: today.minus({ days: 13 }),
      endsAt: today.plus({ days: 30, seconds: -1 }),
    })
    if (!active) {
      // Saved first, so that the round in progress is period 1.
      await period.save()
      await new EarlierRound(contenders, { by: this.by }).holdBefore(period.startsAt)
    }
    return new Rotation(period, { carry: 'none', by: this.by }).run()
  }
}

export async function nameTheContest(trx: Transaction): Promise<void> {
  const settings = await SiteSettings.current(trx)
  if (settings.$isPersisted) return
  settings.useTransaction(trx).merge({
    contestName: 'Miss Tiara Demo',
    sellerName: '架空ページェント事務局 (fictional)',
    sellerRepresentative: '架空の代表者 (fictional)',
    sellerAddress: '東京都架空区見本町1-2-3',
    sellerPhone: '03-0000-0000',
    sellerEmail: 'office@example.com',
    invoiceRegistrationNumber: 'T0000000000000',
  })
  await settings.save()
}

async function prepareIllustrations(
  { look }: DemoCandidate,
  seed: number
): Promise<PreparedPhoto[]> {
  const files = await drawPortraits(look, seed)
  return Promise.all(files.map((file) => preparePhoto(file, { x: 50, y: 38 })))
}

export function profileOf(person: DemoCandidate): Partial<Candidate> {
  const { name, age, heightCm, hometown, occupation, hobbies, achievements, motto, dream } = person
  const message = person.message.map((text, language) => `${text}\n\n${FICTIONAL[language]}`)
  return {
    name: name[0],
    reading: name[1],
    nameEn: name[2],
    age,
    heightCm,
    hometown: hometown[0],
    hometownEn: hometown[1],
    occupation: occupation[0],
    occupationEn: occupation[1],
    hobbies: hobbies[0].split('/'),
    hobbiesEn: hobbies[1].split('/'),
    achievements: achievements[0].split('/'),
    achievementsEn: achievements[1].split('/'),
    motto: motto[0],
    mottoEn: motto[1],
    dream: dream[0],
    dreamEn: dream[1],
    message: message[0],
    messageEn: message[1],
  }
}
