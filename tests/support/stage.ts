import { travel } from '#tests/support/clock'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

/** An owner with the director's page on her phone, and a screen on the link that she issued. */
export class Hall {
  static async of(period) {
    const hall = Object.assign(new Hall(), {
      owner: await staffVisitor(),
      path: `/en/admin/periods/${period.id}/stage`,
    })
    await hall.owner.get(`${hall.path}/edit`)
    const page = await hall.owner.submit('form[action$="/link"]')
    hall.link = page.textOf('[data-stage-link]')
    return hall
  }

  screen() {
    return new Visitor().get(this.link)
  }

  /** What the audience reads. */
  async words() {
    return (await this.screen()).textOf('.slide')
  }

  async show(scene) {
    await this.owner.get(this.path)
    return this.owner.submit(`[data-scene=${scene}]`)
  }

  tap(move = 'next') {
    travel({ seconds: 2 })
    return this.owner.submit(`[data-move=${move}]`)
  }

  /** The words of each step from this one to the last. */
  async runThrough() {
    const steps = [await this.words()]
    while (this.owner.page.$('[data-move=next]:enabled').length) {
      await this.tap()
      steps.push(await this.words())
    }
    return steps
  }
}
