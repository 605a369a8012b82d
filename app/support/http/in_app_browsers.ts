import type { HttpRequest } from '@adonisjs/core/http'

/** Facebook Login does not work in Android's WebViews, except that of Facebook's own app. */
export function isRefusedByFacebook(request: HttpRequest): boolean {
  const agent = request.header('user-agent') ?? ''
  return agent.includes('Android') && /; wv\)| Line\//.test(agent) && !agent.includes('FB_IAB/FB4A')
}

/** A link that leaves the app for the phone's own browser. `address` has a query string. */
export function outsideAddressOf(address: string, request: HttpRequest): string {
  if (request.header('user-agent')?.includes(' Line/')) return `${address}&openExternalBrowser=1`
  const [, scheme, rest] = /^(https?):(.*)$/.exec(address)!
  return `intent:${rest}#Intent;scheme=${scheme};end`
}
