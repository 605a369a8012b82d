import i18nManager from '@adonisjs/i18n/services/main'
import db from '@adonisjs/lucid/services/db'
import { QuestionSchema } from '#database/schema'
import Change, { type Act, type Actor } from '#models/change'
import { addLast, moveInOrder, type Direction } from '#models/display_order'
import { lockUntilCommit } from '#support/database/locks'

const USUAL = [
  'free',
  'account',
  'change',
  'paid',
  'missing',
  'refund',
  'withdrawal',
  'name',
  'hidden',
  'check',
]

/** A question and its answer on the how-to-vote page. While there are none, the usual ones show. */
export default class Question extends QuestionSchema {
  static async shown(): Promise<Question[]> {
    const own = await this.query().orderBy('displayOrder').orderBy('id')
    return own.length > 0 ? own : this.usual()
  }

  static usual(): Question[] {
    const [ja, en] = ['ja', 'en'].map((locale) => i18nManager.locale(locale))
    return USUAL.map((name, index) =>
      new Question().merge({
        question: ja.t(`guide.usual.${name}.question`),
        questionEn: en.t(`guide.usual.${name}.question`),
        answer: ja.t(`guide.usual.${name}.answer`),
        answerEn: en.t(`guide.usual.${name}.answer`),
        displayOrder: index + 1,
      })
    )
  }

  /** Saves the usual ones, so that staff can edit them. It does nothing once there are any. */
  static adoptUsual(by: Actor): Promise<void> {
    return db.transaction(async (trx) => {
      await lockUntilCommit(trx, 'siteContent')
      if (await this.query({ client: trx }).first()) return
      for (const question of this.usual()) {
        await Change.saving(question.useTransaction(trx), { by, action: 'question.create' })
      }
    })
  }

  /** Puts a new one after those that are shown. */
  async add(act: Act): Promise<void> {
    await Question.adoptUsual(act.by)
    await addLast(this, { ...act, action: 'question.create' })
  }

  revise(values: Partial<Question>, act: Act): Promise<void> {
    return Change.saving(Object.assign(this, values), { ...act, action: 'question.update' })
  }

  move(direction: Direction, act: Act): Promise<void> {
    return moveInOrder(this, direction, { ...act, action: 'question.move' })
  }

  remove(act: Act): Promise<void> {
    return Change.deleting(this, { ...act, action: 'question.delete' })
  }
}
