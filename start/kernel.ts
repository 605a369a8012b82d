import { HttpRequest } from '@adonisjs/core/http'
import router from '@adonisjs/core/services/router'
import server from '@adonisjs/core/services/server'
import { isLive } from '#config/app'

// The framework's own believes any `_method`, in the body too, and fails on one that is no text.
HttpRequest.macro('method', function (this: HttpRequest) {
  const [sent, meant] = [this.intended(), this.qs()._method]
  return sent === 'POST' && ['PUT', 'PATCH', 'DELETE'].includes(meant) ? meant : sent
})

server.errorHandler(() => import('#exceptions/handler'))

if (!isLive) server.use([() => import('#middleware/loopback_only_middleware')])

server.use([
  () => import('#middleware/locale_middleware'),
  () => import('#middleware/security_headers_middleware'),
  () => import('#middleware/plain_body_middleware'),
  () => import('#middleware/current_schema_middleware'),
  () => import('#middleware/shedding_middleware'),
])

/** No middleware runs for every route: each takes what it needs, so that cached ones stay cheap. */
export const middleware = router.named({
  publicPage: () => import('#middleware/public_page_middleware'),
  publicData: () => import('#middleware/public_data_middleware'),
  voterSession: () => import('#middleware/voter_session_middleware'),
  signedIn: () => import('#middleware/signed_in_middleware'),
  bodyParser: () => import('@adonisjs/core/bodyparser_middleware'),
})
