import { HttpRequest } from '@adonisjs/core/http'
import router from '@adonisjs/core/services/router'
import server from '@adonisjs/core/services/server'

// The framework's own believes any `_method`, in the body too, and fails on one that is no text.
HttpRequest.macro('method', function (this: HttpRequest) {
  const [sent, meant] = [this.intended(), this.qs()._method]
  return sent === 'POST' && ['PUT', 'PATCH', 'DELETE'].includes(meant) ? meant : sent
})

server.errorHandler(() => import('#exceptions/handler'))

server.use([() => import('#middleware/every_request_middleware')])

/** Nothing else runs for every route: each takes what it needs, so that cached ones stay cheap. */
export const middleware = router.named({
  publicPage: () => import('#middleware/public_page_middleware'),
  publicData: () => import('#middleware/public_data_middleware'),
  voterSession: () => import('#middleware/voter_session_middleware'),
  signedIn: () => import('#middleware/signed_in_middleware'),
  bodyParser: () => import('@adonisjs/core/bodyparser_middleware'),
})
