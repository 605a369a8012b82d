import router from '@adonisjs/core/services/router'
import server from '@adonisjs/core/services/server'

server.errorHandler(() => import('#exceptions/handler'))

/** For every request, before it is routed. */
server.use([
  () => import('#middleware/in_step_middleware'),
  () => import('#middleware/request_log_middleware'),
  () => import('#middleware/loopback_only_middleware'),
  () => import('#middleware/locale_middleware'),
  () => import('#middleware/security_headers_middleware'),
  () => import('#middleware/readiness_middleware'),
])

/**
 * Nothing runs for every route, since a cached page must come before the session. Routes take these
 * in the stacks of `routes/stacks.ts`.
 */
export const middleware = router.named({
  pageCache: () => import('#middleware/page_cache_middleware'),
  anyOrigin: () => import('#middleware/any_origin_middleware'),
  frameable: () => import('#middleware/frameable_middleware'),
  secretAddress: () => import('#middleware/secret_address_middleware'),
  videoPlayers: () => import('#middleware/video_players_middleware'),
  plainBody: () => import('#middleware/plain_body_middleware'),
  bodyParser: () => import('@adonisjs/core/bodyparser_middleware'),
  doubleTap: () => import('#middleware/double_tap_middleware'),
  shield: () => import('@adonisjs/shield/shield_middleware'),
  siteFrame: () => import('#middleware/site_frame_middleware'),

  shedding: () => import('#middleware/shedding_middleware'),
  voterSession: () => import('#middleware/voter_session_middleware'),
  initializeAuth: () => import('@adonisjs/auth/initialize_auth_middleware'),
  silentAuth: () => import('#middleware/silent_auth_middleware'),
  signedIn: () => import('#middleware/signed_in_middleware'),
  offeredProvider: () => import('#middleware/offered_provider_middleware'),
  judgeLink: () => import('#middleware/judge_link_middleware'),

  allowedAddress: () => import('#middleware/admin/allowed_address_middleware'),
  staffSession: () => import('@adonisjs/session/session_middleware'),
  staffSignedIn: () => import('#middleware/admin/staff_signed_in_middleware'),
  can: () => import('#middleware/admin/can_middleware'),
  uploads: () => import('#middleware/admin/uploads_middleware'),
  longTimeout: () => import('#middleware/admin/long_timeout_middleware'),
})
