import Stripe from 'stripe'
import { offeredProviders, providers } from '#config/ally'
import { appUrl, isLive } from '#config/app'
import payments from '#config/payments'
import { stripeClient } from '#gateways/stripe/client'
import { WEBHOOK_EVENTS } from '#gateways/stripe/events'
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
    const account = await stripeClient().accounts.retrieveCurrent()
    yield account.charges_enabled || !payments.takesRealMoney
      ? ok(`Stripe accepts the key, for the account ${account.id}.`)
      : failed(
          'The account cannot take payments yet.',
          "Finish its activation in Stripe's Dashboard."
        )

    const { date } = account.lastResponse.headers
    const drift = isLive && date && clockAgainst('Stripe', new Date(date))
    if (drift) yield drift

    const endpoints = stripeClient().webhookEndpoints.list({ limit: 100 })
    yield* webhookFindings(await endpoints.autoPagingToArray({ limit: 100 }))
  } catch (error) {
    if (!(error instanceof Stripe.errors.StripeError)) throw error
    yield error.statusCode === 401 || error.statusCode === 403
      ? failed('Stripe refuses the key.', "Copy the secret key again from Stripe's Dashboard.")
      : failed(`Stripe did not answer (${error.type}).`, 'Let this machine reach api.stripe.com.')
  }
}

export function* webhookFindings(endpoints: Stripe.WebhookEndpoint[]): Generator<Finding> {
  const endpoint = endpoints.find(({ url, status }) => url === WEBHOOK_URL && status === 'enabled')
  if (!endpoint) {
    return yield failed(
      `Stripe has no enabled webhook endpoint for ${WEBHOOK_URL}.`,
      `Add one with the events ${WEBHOOK_EVENTS.join(', ')}, and set STRIPE_WEBHOOK_SECRET.`
    )
  }
  const sent = endpoint.enabled_events
  const missing = sent.includes('*') ? [] : WEBHOOK_EVENTS.filter((it) => !sent.includes(it))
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

/** Meta does not tell what is registered with it, so this checks our half and prints the rest. */
export async function* signIn(): AsyncGenerator<Finding> {
  if (offeredProviders().length === 0) {
    yield failed('Nobody can sign in.', 'Set FACEBOOK_CLIENT_ID and FACEBOOK_CLIENT_SECRET.')
  }
  for (const name of offeredProviders()) {
    const { callbackUrl } = providers[name]
    const start = `${appUrl}/auth/${name}`
    const answer = await fetch(start, {
      redirect: 'manual',
      signal: AbortSignal.timeout(5000),
    }).catch((error) => String(error.cause?.code ?? error.name))
    if (typeof answer === 'string' || answer.status >= 500) {
      const cause = typeof answer === 'string' ? answer : answer.status
      const report = isLive ? failed : warning
      yield report(
        `${start} cannot be reached (${cause}), so neither can ${callbackUrl}.`,
        'Start the server, and check the DNS name, the certificate and the proxy.'
      )
      continue
    }
    const sent = URL.parse(answer.headers.get('location') ?? '')?.searchParams.get('redirect_uri')
    yield sent === callbackUrl
      ? ok(`${name} returns to ${callbackUrl}, which its app must list exactly.`)
      : failed(
          `${start} answers ${answer.status} and does not ask to return to ${callbackUrl}.`,
          'Restart every server with these settings, and have the proxy pass /auth on unchanged.'
        )
  }
}
