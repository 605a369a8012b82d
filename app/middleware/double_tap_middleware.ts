import { setTimeout as sleep } from 'node:timers/promises'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import Submission, { LONGEST_WORK, type Answer } from '#support/submission'

const ASK_EVERY_MS = 100

/**
 * Gives a repeat of one submission the first one's answer, on any server. It comes before the CSRF
 * check, since the first may have ended the session, as deleting an account does.
 */
export default class DoubleTapMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const submission = Submission.of(ctx.request)
    if (!submission) return next()

    for (let waited = 0; waited < LONGEST_WORK.seconds * 1000; waited += ASK_EVERY_MS) {
      // A stranger, who has no session, must not be able to fill the table.
      const isStranger = ctx.session.isEmpty
      if (!isStranger && (await submission.claim())) return this.#carryOut(ctx, next, submission)

      const answer = await submission.firstAnswer()
      if (answer) return this.#repeat(ctx, answer)
      if (isStranger) break
      await sleep(ASK_EVERY_MS)
    }
    return next()
  }

  async #carryOut(ctx: HttpContext, next: NextFn, submission: Submission): Promise<void> {
    await next()
    const { logger, response, session } = ctx
    const location = response.getHeader('Location') as string | undefined
    const noting = location
      ? submission.keep({
          location,
          flash: session.responseFlashMessages.all(),
          values: session.all(),
          isNewSession: session.hasRegeneratedSession,
        })
      : submission.release()
    // The work is done, so she must be told of that and not of this.
    await noting.catch((error) => logger.warn({ err: error }, 'A submission was not noted'))
  }

  #repeat({ response, session }: HttpContext, answer: Answer): void {
    session.clear()
    if (answer.isNewSession) session.regenerate()
    for (const [name, value] of Object.entries(answer.values)) session.put(name, value as string)
    session.flash(answer.flash as Record<string, string>)
    response.status(302).header('Location', answer.location).send('')
  }
}
