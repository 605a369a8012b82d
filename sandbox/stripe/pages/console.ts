import { Hono, type Context } from 'hono'
import { html } from 'hono/html'
import type { Account, Row } from '#sandbox/stripe/account'
import { ApiError } from '#sandbox/stripe/api_error'
import { expire, lapse, settle } from '#sandbox/stripe/checkout_steps'
import { adjustment } from '#sandbox/stripe/funds'
import {
  frame,
  japanTime,
  languageOf,
  productOf,
  sameOrigin,
  yen,
  type Html,
} from '#sandbox/stripe/pages/frame'
import { WORDS, type Language, type Words } from '#sandbox/stripe/pages/words'
import {
  hasFailed,
  openDispute,
  paidCharge,
  refundedAmount,
  withdrawnAmount,
  type Payment,
  type Refund,
  type Step,
} from '#sandbox/stripe/payment'
import {
  closeDispute,
  dispute,
  endRefund,
  escalate,
  isDisputable,
  refund,
  warnOfFraud,
} from '#sandbox/stripe/reversal_steps'

type Action = keyof Words['actions']
type Given = { id: string; now: number; available: number; amount?: number }

const PAGE_SIZE = 20

const STEPS: Record<Action, (payment: Payment, given: Given) => Step> = {
  refund: (payment, { now, amount, available }) => refund(payment, now, { amount }, available),
  complete_refund: (payment, { id }) => endRefund(payment, id, 'succeeded'),
  fail_refund: (payment, { id }) => endRefund(payment, id, 'failed'),
  dispute: (payment, { now }) => dispute(payment, now),
  inquiry: (payment, { now }) => dispute(payment, now, { inquiry: true }),
  dismiss: (payment) => closeDispute(payment, 'won'),
  won: (payment) => closeDispute(payment, 'won'),
  lost: (payment) => closeDispute(payment, 'lost'),
  warn: (payment, { now }) => warnOfFraud(payment, now),
  escalate,
  settle,
  lapse,
  expire,
}

const FUNDS_ACTIONS: Record<keyof Words['funds'], (account: Account) => void> = {
  pay_out: (account) => account.commitToFunds(account.funds.payOut(account.now)),
  top_up: (account) => account.commitToFunds(adjustment('topup', 100_000, account.now)),
  hold_refunds: (account) => account.configure({ refundsNeedBalance: true }),
  overdraw: (account) => account.configure({ refundsNeedBalance: false }),
}

/** Stands in for Stripe's Dashboard, the buyer's bank and the konbini's till. */
export function consoleRoutes(account: Account): Hono {
  return new Hono()
    .get('/', (c) => c.redirect('/console'))
    .get('/console', (c) => c.html(consolePage(c, account)))
    .post('/console', sameOrigin, (c) =>
      act(c, account, FUNDS_ACTIONS, (action) => action(account))
    )
    .post('/console/:id', sameOrigin, (c) =>
      act(c, account, STEPS, (step, amount) => {
        const id = c.req.param('id')
        const given = { id, now: account.now, available: account.refundableYen, amount }
        return account.commit(step(account.payment(id), given))
      })
    )
}

/** Runs the one of `actions` that the form names, and goes back to the console with the result. */
async function act<T>(
  c: Context,
  account: Account,
  actions: Record<string, T>,
  run: (action: T, amount?: number) => unknown
): Promise<Response> {
  const { action, amount } = await c.req.parseBody()
  let result = 'done'
  try {
    if (!Object.hasOwn(actions, action as string)) throw new ApiError('No such action.')
    account.catchUp()
    await run(actions[action as string], amount ? Number(amount) : undefined)
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    result = 'refused'
  }
  const query = { lang: languageOf(c), q: c.req.param('id') ?? '', result }
  return c.redirect(`/console?${new URLSearchParams(query)}`, 303)
}

function consolePage(c: Context, account: Account): Html {
  account.catchUp()
  const language = languageOf(c)
  const words = WORDS[language]
  const { q = '', before = '', result } = c.req.query()
  const sessions = account.list('checkout.session')
  const end = account.row(before)?.position ?? sessions.length
  const latest = sessions.slice(Math.max(0, end - PAGE_SIZE), end).reverse()
  const rows = q ? ([account.row(q.trim())].filter((row) => row?.sessionId) as Row[]) : latest
  const fundsActions = [
    'pay_out',
    'top_up',
    account.settings.refundsNeedBalance ? 'overdraw' : 'hold_refunds',
  ] as const

  return frame(
    language,
    'console',
    html` ${result === 'done' && html`<p class="note paid" role="status">${words.done}</p>`}
      ${result === 'refused' && html`<p class="note bad" role="alert">${words.notPossible}</p>`}
      <section class="card">
        <dl class="row">
          <div>
            <dt>${words.held}</dt>
            <dd class="total" data-balance>${yen(account.heldYen)}</dd>
          </div>
          <div>
            <dt>${words.available}</dt>
            <dd class="total">${yen(account.funds.balanceAt(account.now).available)}</dd>
          </div>
          <div>
            <dt>${words.count}</dt>
            <dd class="total">${sessions.length.toLocaleString('en')}</dd>
          </div>
        </dl>
        <form method="post" action="/console?lang=${language}" class="buttons">
          ${fundsActions.map((it) => html`<button name="action" value="${it}">${words.funds[it]}</button>`)}
        </form>
        <a href="${account.options.appUrl}">${words.backToSite}</a>
      </section>
      ${rows.map(({ id }) => paymentCard(account.payment(id), language))}
      ${!rows.length && html`<p class="note">${q ? words.notFound : words.empty}</p>`}
      <nav class="row" aria-label="${words.all}">
        ${Boolean(q || before) && html`<a href="/console?lang=${language}">${words.all}</a>`}
        ${!q && end > PAGE_SIZE && html`<a href="/console?lang=${language}&before=${rows.at(-1)!.id}">${words.older}</a>`}
      </nav>
      <form class="buttons" action="/console" role="search">
        <input type="hidden" name="lang" value="${language}" />
        <label class="grow">${words.search}<input name="q" value="${q}" /></label>
        <button>${words.find}</button>
      </form>`
  )
}

function paymentCard(payment: Payment, language: Language): Html {
  const words = WORDS[language]
  const { order, stage, amount } = payment
  const method = paidCharge(payment)?.method
  const left = amount - refundedAmount(payment)
  const isRefundable = stage === 'paid' && left > 0 && !withdrawnAmount(payment)
  const actions = actionsOf(payment)

  return html`<article class="card" data-payment="${order.id}">
    <div class="row">
      <p class="sum">${yen(amount)}</p>
      <p class="badge ${left ? stage : ''}">${left ? words.stages[stage] : words.refunded}</p>
    </div>
    <div>
      <h2>${productOf(payment)}</h2>
      <p class="quiet">${japanTime(order.created)} ${method && `· ${words.methods[method]}`}</p>
      <a href="/c/pay/${order.id}?lang=${language}"><code>${order.id}</code></a>
    </div>
    <ul>
      ${payment.refunds.map((it) => html`<li class="row">${words.refunds[it.status]} ${yen(it.amount)} ${actionForm(it.id, refundActionsOf(it), language)}</li>`)}
      ${payment.disputes.map((it) => html`<li class="row">${words.disputes[it.status]} ${yen(it.amount)}</li>`)}
    </ul>
    ${
      isRefundable &&
      html`<form method="post" action="/console/${order.id}?lang=${language}" class="buttons">
        <label
          >${words.amount}<input type="number" name="amount" min="1" max="${left}" value="${left}"
        /></label>
        <button name="action" value="refund" class="main">${words.actions.refund}</button>
      </form>`
    }
    ${actionForm(order.id, actions, language)}
  </article>`
}

function actionsOf(payment: Payment): Action[] {
  if (payment.stage === 'open') return ['expire']
  if (payment.stage === 'waiting') return ['settle', 'lapse']
  if (isDisputable(payment))
    return ['dispute', 'inquiry', ...(payment.fraudWarning ? [] : (['warn'] as const))]
  const open = openDispute(payment)
  if (!open) return []
  return open.status === 'needs_response' ? ['won', 'lost'] : ['escalate', 'dismiss']
}

function refundActionsOf(made: Refund): Action[] {
  if (hasFailed(made)) return []
  return made.status === 'succeeded' ? ['fail_refund'] : ['complete_refund', 'fail_refund']
}

function actionForm(id: string, actions: Action[], language: Language): Html | false {
  const labels = WORDS[language].actions
  return (
    actions.length > 0 &&
    html`<form method="post" action="/console/${id}?lang=${language}" class="buttons">
      ${actions.map((action) => html`<button name="action" value="${action}">${labels[action]}</button>`)}
    </form>`
  )
}
