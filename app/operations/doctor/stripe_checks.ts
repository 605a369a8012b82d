import Stripe from 'stripe'
import { appUrl, isLive } from '#config/app'
import payments from '#config/payments'
import { StripeUnavailableException } from '#exceptions/payments'
import { activeMethodsOf } from '#gateways/stripe/account'
import { askingStripe, unlessForbidden } from '#gateways/stripe/client'
import { FRAUD_WARNING_EVENT, WEBHOOK_EVENTS } from '#gateways/stripe/events'
import { missingAmong, PERMISSIONS } from '#gateways/stripe/permissions'
import { atOnce } from '#gateways/stripe/request_budget'
import { failed, ok, warning, type Finding } from '#operations/doctor/finding'
import { clockAgainst } from '#operations/doctor/system_checks'

const WEBHOOK_URL = `${appUrl}/webhooks/stripe`

export async function* stripe(): AsyncGenerator<Finding> {
  if (!payments.isConnected) {
    return yield warning(
      'Stripe is not set up, so there are free votes only.',
      'Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.'
    )
  }
  try {
    // The budget is kept in the database, which may be what is broken.
    yield* await atOnce(() => askingStripe((client) => Array.fromAsync(findingsFrom(client))))
  } catch (error) {
    if (!(error instanceof StripeUnavailableException)) throw error
    const { statusCode, type } = error.cause as Stripe.errors.StripeError
    yield statusCode === 401
      ? failed('Stripe refuses the key.', "Copy the secret key again from Stripe's Dashboard.")
      : failed(`Stripe did not answer (${type}).`, 'Let this machine reach api.stripe.com.')
  }
}

async function* findingsFrom(client: Stripe): AsyncGenerator<Finding> {
  const account = await unlessForbidden(client.accounts.retrieveCurrent())
  if (account) yield* accountFindings(account)
  yield* permissionFindings()

  const list = client.webhookEndpoints.list({ limit: 100 })
  const endpoints = await unlessForbidden(list.autoPagingToArray({ limit: 100 }))
  if (endpoints) yield* webhookFindings(endpoints)
}

function* accountFindings(account: Stripe.Response<Stripe.Account>): Generator<Finding> {
  yield account.charges_enabled || !payments.takesRealMoney
    ? ok(`Stripe accepts the key, for the account ${account.id}.`)
    : failed(
        'The account cannot take payments yet.',
        "Finish its activation in Stripe's Dashboard."
      )

  const active = activeMethodsOf(account) ?? payments.methods
  const inactive = payments.methods.filter((method) => !active.includes(method))
  if (inactive.length > 0) {
    yield warning(
      `Buyers are not offered ${inactive.join(' or ')}, which the account does not have.`,
      "Turn it on in Stripe's Dashboard, or take it out of PAYMENT_METHODS."
    )
  }

  const { date } = account.lastResponse.headers
  const drift = isLive && date && clockAgainst('Stripe', new Date(date))
  if (drift) yield drift
}

async function* permissionFindings(): AsyncGenerator<Finding> {
  const missing = await missingAmong(PERMISSIONS)
  if (missing.length === 0) yield ok('The key has every permission that is needed.')
  for (const { name, neededFor, rank } of missing) {
    const effect = rank === 'reading' ? ' Nothing is sold without it.' : ''
    yield (rank === 'extra' ? warning : failed)(
      `The key lacks a permission that is needed for ${neededFor}.${effect}`,
      `In Stripe's Dashboard, give the key ${name}.`
    )
  }
}

export function* webhookFindings(endpoints: Stripe.WebhookEndpoint[]): Generator<Finding> {
  const endpoint = endpoints.find(({ url, status }) => url === WEBHOOK_URL && status === 'enabled')
  if (!endpoint) {
    return yield failed(
      `Stripe has no enabled webhook endpoint for ${WEBHOOK_URL}.`,
      `Add one with the events ${[...WEBHOOK_EVENTS, FRAUD_WARNING_EVENT].join(', ')}, and set STRIPE_WEBHOOK_SECRET.`
    )
  }
  const isSent = (event: string): boolean =>
    ['*', event].some((it) => endpoint.enabled_events.includes(it))
  if (!isSent(FRAUD_WARNING_EVENT)) {
    yield warning(
      'Early fraud warnings are found up to an hour late.',
      `Add ${FRAUD_WARNING_EVENT} to the webhook endpoint.`
    )
  }
  const missing = WEBHOOK_EVENTS.filter((it) => !isSent(it))
  yield missing.length
    ? failed('The webhook endpoint lacks events.', `Add ${missing.join(', ')}.`)
    : ok(`${WEBHOOK_URL} gets every event that it needs.`)

  if (endpoint.api_version !== Stripe.API_VERSION) {
    yield warning(
      `Its events come in API version ${endpoint.api_version ?? "(the account's default)"}.`,
      `Create the endpoint again with version ${Stripe.API_VERSION}.`
    )
  }
}
