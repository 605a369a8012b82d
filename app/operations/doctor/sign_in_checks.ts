import { offeredProviders, providers } from '#config/ally'
import { appUrl, isLive } from '#config/app'
import { failed, ok, warning, type Finding } from '#operations/doctor/finding'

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
