import app from '@adonisjs/core/services/app'
import { ExceptionHandler, type HttpContext } from '@adonisjs/core/http'
import type { HttpError } from '@adonisjs/core/types/http'
import { errors as vineErrors } from '@vinejs/vine'
import HinderedException from '#exceptions/hindered_exception'
import Refusal from '#exceptions/refusal'
import UnavailableException from '#exceptions/unavailable_exception'
import SiteFrame from '#queries/site/site_frame'
import { returnToForm } from '#support/http/forms'
import { prefersJson } from '#support/http/prefers_json'

const PAGES_BY_CODE: Record<string, string> = {
  E_BAD_CSRF_TOKEN: 'expired_form',
  E_NO_ACTIVE_PERIOD: 'no_period',
}

const PAGES_BY_STATUS: Record<number, string> = {
  403: 'forbidden',
  404: 'not_found',
  413: 'too_large',
  429: 'too_many_requests',
  503: 'unavailable',
}

const RETRY_AFTER_SECONDS = 5

const OUTAGE_LOG_EVERY_MS = 1000

let outageLoggedAt = -Infinity

type FieldError = { field: string; message: string }

export default class HttpExceptionHandler extends ExceptionHandler {
  protected debug = app.inDev

  protected shouldReport(error: HttpError): boolean {
    return error.status >= 500 && error.code !== 'E_NO_ACTIVE_PERIOD'
  }

  /** An outage fails thousands of requests a second in the same way, and one of them says it all. */
  async report(thrown: unknown, ctx: HttpContext): Promise<void> {
    if (thrown instanceof UnavailableException) {
      if (performance.now() - outageLoggedAt < OUTAGE_LOG_EVERY_MS) return
      outageLoggedAt = performance.now()
    }
    return super.report(thrown, ctx)
  }

  async handle(thrown: unknown, ctx: HttpContext): Promise<void> {
    const error = this.toHttpError(thrown)
    ctx.response.header('Cache-Control', 'no-store')
    if (error.code === 'E_TOO_MANY_REQUESTS') {
      ctx.response.header('Retry-After', (error as any).response.availableIn)
    }
    if (error.status === 503) ctx.response.header('Retry-After', RETRY_AFTER_SECONDS)

    if (wantsJson(ctx)) return this.#answerInJson(error, ctx)
    if (error instanceof UnavailableException) return this.#showOutagePage(error, ctx)
    if (isFormPost(ctx) && error instanceof Refusal) {
      const message = error.messageIn(ctx.i18n)
      return returnToForm(ctx, message, error.field ? [{ field: error.field, message }] : [])
    }
    if (isFormPost(ctx) && error instanceof vineErrors.E_VALIDATION_ERROR) {
      return returnToForm(ctx, ctx.i18n.t('errors.check_form'), error.messages)
    }
    if (this.debug && this.shouldReport(error)) return this.renderErrorAsHTML(error, ctx)
    return this.#showErrorPage(error, ctx)
  }

  #answerInJson(error: HttpError, ctx: HttpContext): void {
    const page = pageFor(error)
    const [invalid] = fieldErrorsOf(error)
    const code = this.shouldReport(error) || !error.code ? page : error.code
    ctx.response.status(invalid && isApi(ctx) ? 400 : error.status).json({
      error: {
        code: invalid ? 'invalid_parameter' : code.replace(/^E_/, '').toLowerCase(),
        message: explanationOf(error, ctx) ?? ctx.i18n.t(`errors.${page}.title`),
      },
    })
  }

  async #showErrorPage(error: HttpError, ctx: HttpContext): Promise<void> {
    // It must render even when the error is that the database is away.
    ctx.view.share({ i18n: ctx.i18n, site: await SiteFrame.current().catch(() => new SiteFrame()) })
    const html = await ctx.view.render('pages/error', {
      kind: pageFor(error),
      status: error.status,
      explanation: explanationOf(error, ctx),
      backPath: backPathOf(ctx),
    })
    ctx.response.status(error.status).type('html').send(html)
  }

  async #showOutagePage(error: UnavailableException, ctx: HttpContext): Promise<void> {
    const isRead = ctx.request.intended() === 'GET'
    const html = await ctx.view.share({ i18n: ctx.i18n }).render('pages/unavailable', {
      // An empty address is the page itself.
      retryPath: isRead ? '' : backPathOf(ctx),
      words:
        !isRead && error instanceof HinderedException ? 'outage.unsaved' : 'errors.unavailable',
    })
    ctx.response.status(503).type('html').send(html)
  }
}

function backPathOf(ctx: HttpContext): string {
  return ctx.formPage ?? ctx.request.getPreviousUrl([], ctx.pathTo('home'))
}

function pageFor({ code, status }: HttpError): string {
  const general = status < 500 ? 'bad_request' : 'server_error'
  return PAGES_BY_CODE[code ?? ''] ?? PAGES_BY_STATUS[status] ?? general
}

/** Only refusals and validation speak for themselves. Other messages may hold internals. */
function explanationOf(error: HttpError, ctx: HttpContext): string | undefined {
  if (error instanceof Refusal) return error.messageIn(ctx.i18n)
  const [invalid] = fieldErrorsOf(error)
  return invalid && `${invalid.field}: ${invalid.message}`
}

function fieldErrorsOf(error: HttpError): FieldError[] {
  return error instanceof vineErrors.E_VALIDATION_ERROR ? error.messages : []
}

function isApi({ request }: HttpContext): boolean {
  return request.url().startsWith('/api/') || request.url().startsWith('/webhooks/')
}

function wantsJson(ctx: HttpContext): boolean {
  return isApi(ctx) || prefersJson(ctx.request)
}

function isFormPost({ request, session }: HttpContext): boolean {
  return session !== undefined && !['GET', 'HEAD'].includes(request.intended())
}
