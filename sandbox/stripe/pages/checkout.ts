import { setTimeout as sleep } from 'node:timers/promises'
import { Hono, type Context } from 'hono'
import { html } from 'hono/html'
import type { Account } from '#sandbox/stripe/account'
import { decline, instantMethodOf, pay, payLater, settle } from '#sandbox/stripe/checkout_steps'
import { voucherUrlOf } from '#sandbox/stripe/objects'
import {
  frame,
  japanTime,
  languageOf,
  productOf,
  sameOrigin,
  yen,
  type Html,
} from '#sandbox/stripe/pages/frame'
import { WORDS, type Language } from '#sandbox/stripe/pages/words'
import type { Payment } from '#sandbox/stripe/payment'

const STEPS = { pay, decline, pay_later: payLater }
type Outcome = keyof typeof STEPS

/** Checkout keeps the buyer this long for the site's answer to its webhook. */
const WEBHOOK_WAIT_MS = 10_000

export function checkoutRoutes(account: Account): Hono {
  return new Hono().on(['GET', 'POST'], '/c/:page{pay|voucher}/:id', sameOrigin, async (c) => {
    const { outcome } = await c.req.parseBody()
    const id = c.req.param('id')
    if (account.row(id)?.kind !== 'checkout.session') {
      const language = languageOf(c)
      return c.html(
        frame(language, 'checkout', html`<p class="note bad">${WORDS[language].notFound}</p>`),
        404
      )
    }

    account.catchUp()
    const payment = account.payment(id)
    if (c.req.method === 'POST') return submit(c, account, payment, outcome as string)
    return c.html(checkoutPage(payment, languageOf(c, payment.order.parameters.locale), account))
  })
}

async function submit(
  c: Context,
  account: Account,
  payment: Payment,
  outcome: string
): Promise<Response> {
  const { id, parameters } = payment.order
  if (outcome === 'cancel') return c.redirect(parameters.cancel_url ?? account.options.appUrl, 303)

  if (payment.stage === 'open') {
    if (!outcomesOf(payment).includes(outcome as Outcome)) {
      return c.text(`outcome must be one of ${outcomesOf(payment).join(', ')}, cancel`, 400)
    }
    const delivered = account.commit(STEPS[outcome as Outcome](payment, account.now))
    await Promise.race([delivered, sleep(WEBHOOK_WAIT_MS, undefined, { ref: false })])
  }
  if (payment.stage === 'waiting' && outcome === 'settle') await account.commit(settle(payment))
  if (account.payment(id).stage === 'waiting')
    return c.redirect(voucherUrlOf(account, payment), 303)

  const isPaid = outcome === 'pay' && account.payment(id).stage === 'paid'
  return c.redirect(isPaid ? successUrlOf(payment) : c.req.url, 303)
}

function outcomesOf(payment: Payment): Outcome[] {
  const outcomes: Outcome[] = instantMethodOf(payment) ? ['pay', 'decline'] : []
  return payment.order.methods.includes('konbini') ? [...outcomes, 'pay_later'] : outcomes
}

function successUrlOf({ order }: Payment): string {
  return order.parameters.success_url.replaceAll('{CHECKOUT_SESSION_ID}', order.id)
}

function checkoutPage(payment: Payment, language: Language, account: Account): Html {
  const words = WORDS[language]
  const { stage, order, voucher } = payment
  const deadline = stage === 'open' ? order.expiresAt : stage === 'waiting' && voucher!.expiresAt
  const back = voucher || stage === 'paid' ? successUrlOf(payment) : order.parameters.cancel_url

  return frame(
    language,
    voucher ? 'voucher' : 'checkout',
    html` <section class="card">
        <h2>${productOf(payment)}</h2>
        <p class="total">${yen(payment.amount)}</p>
        <p class="quiet">${order.parameters.line_items[0].price_data.product_data.description}</p>
        ${deadline && html`<p class="quiet">${words.payBy} ${japanTime(deadline)}</p>`}
        ${
          stage === 'open'
            ? outcomeForm(payment, language)
            : html`<p class="note ${stage}" role="status">${words.endings[stage]}</p>
                ${stage === 'waiting' && tillForm(language)}
                <a href="${back ?? account.options.appUrl}">${words.backToSite}</a>`
        }
      </section>
      <section class="card">
        <p class="quiet">${words.consoleHint}</p>
        <a href="/console?lang=${language}" target="_blank">${words.openConsole}</a>
      </section>`
  )
}

function tillForm(language: Language): Html {
  return html`<form method="post" class="stack">
    <button name="outcome" value="settle" class="main">${WORDS[language].payAtTill}</button>
  </form>`
}

function outcomeForm(payment: Payment, language: Language): Html {
  const words = WORDS[language]
  const { submit: above, after_submit: below } = payment.order.parameters.custom_text ?? {}
  const buttons = outcomesOf(payment).map(
    (outcome, index) =>
      html`<button name="outcome" value="${outcome}" class="${index ? '' : 'main'}">
        ${words[outcome]}
      </button>`
  )
  return html`<form method="post" class="stack" aria-label="${words.choose}">
    ${payment.charges.length > 0 && html`<p class="note bad" role="alert">${words.declined}</p>`}
    ${above && html`<p class="note quiet">${above.message}</p>`} ${buttons}
    <button name="outcome" value="cancel" class="plain">${words.cancel}</button>
    ${below && html`<p class="quiet">${below.message}</p>`}
  </form>`
}
