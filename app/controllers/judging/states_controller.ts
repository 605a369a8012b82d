import type { HttpContext } from '@adonisjs/core/http'
import JudgeDesk from '#queries/scoring/judge_desk'

export default class StatesController {
  /** Her page asks for this now and then, to follow staff as they open and close parts. */
  show({ judge }: HttpContext): { state: string } {
    return { state: new JudgeDesk(judge).state }
  }
}
