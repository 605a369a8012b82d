import { defineConfig } from '@adonisjs/shield'

/** Shield checks CSRF tokens only. Headers come from middleware that cached pages pass too. */
export default defineConfig({
  csrf: {
    enabled: true,
    enableXsrfCookie: false,
    // Shield would believe a `_method=GET` field in a POST's body, so exempt by the real verb.
    methods: [],
    exceptRoutes: ({ request }) => ['GET', 'HEAD', 'OPTIONS'].includes(request.intended()),
  },
})
