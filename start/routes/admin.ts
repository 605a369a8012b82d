import router from '@adonisjs/core/services/router'
import { BriskRoute, Route, type HttpContext, type RouteGroup } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import ForbiddenException from '#exceptions/forbidden_exception'
import NotFoundException from '#exceptions/not_found_exception'
import { withLongTimeout } from '#framework/database/timeouts'
import accountsRoutes from '#start/routes/admin/accounts'
import candidatesRoutes from '#start/routes/admin/candidates'
import catalogueRoutes from '#start/routes/admin/catalogue'
import fraudRoutes from '#start/routes/admin/fraud'
import { can, staffForm, staffSession, staffSignedIn } from '#start/routes/admin/guards'
import ledgerRoutes from '#start/routes/admin/ledger'
import paymentsRoutes from '#start/routes/admin/payments'
import periodsRoutes from '#start/routes/admin/periods'
import reportsRoutes from '#start/routes/admin/reports'
import siteRoutes from '#start/routes/admin/site'
import staffRoutes, { doorRoutes } from '#start/routes/admin/staff'

router.group(doorRoutes).prefix('/admin').as('admin').use([staffSession(), staffForm()])

const guarded = router
  .group(() => {
    reportsRoutes()
    paymentsRoutes()
    candidatesRoutes()
    periodsRoutes()
    accountsRoutes()
    fraudRoutes()
    ledgerRoutes()
    catalogueRoutes()
    siteRoutes()
    staffRoutes()
    router.get('*', unknownPage).as('unknown').use(can('account'))
  })
  .prefix('/admin')
  .as('admin')
  .use([staffSession(), staffSignedIn()])

// These come after a route's own middleware, so that no body is read for someone who is refused.
for (const route of routesIn(guarded))
  route.use([refuseUnlessPermitted, staffForm(), allowLongWork])

/** A route that names no area with `can()` is closed to everyone. */
function refuseUnlessPermitted(ctx: HttpContext, next: NextFn): Promise<void> {
  if (!ctx.permittedArea) throw new ForbiddenException()
  return next()
}

function allowLongWork(_: HttpContext, next: NextFn): Promise<void> {
  return withLongTimeout(next)
}

/** A route, so that a mistyped address is behind the same door and in the same frame as the rest. */
function unknownPage(): never {
  throw new NotFoundException()
}

function routesIn(node: RouteGroup['routes'][number]): Route[] {
  if (node instanceof Route) return [node]
  if (node instanceof BriskRoute) return [node.route!]
  return node.routes.flatMap(routesIn)
}
