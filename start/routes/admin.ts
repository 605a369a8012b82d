import router from '@adonisjs/core/services/router'
import NotFoundException from '#exceptions/not_found_exception'
import { middleware } from '#start/kernel'
import accountsRoutes from '#start/routes/admin/accounts'
import booksRoutes from '#start/routes/admin/books'
import candidatesRoutes from '#start/routes/admin/candidates'
import catalogueRoutes from '#start/routes/admin/catalogue'
import fraudRoutes from '#start/routes/admin/fraud'
import ledgerRoutes from '#start/routes/admin/ledger'
import paymentsRoutes from '#start/routes/admin/payments'
import periodsRoutes from '#start/routes/admin/periods'
import reportsRoutes from '#start/routes/admin/reports'
import sharingRoutes from '#start/routes/admin/sharing'
import scoringRoutes from '#start/routes/admin/scoring'
import siteRoutes from '#start/routes/admin/site'
import staffRoutes, { doorRoutes } from '#start/routes/admin/staff'
import stageRoutes from '#start/routes/admin/stage'
import { readsBody, staffArea } from '#start/routes/stacks'

router
  .group(() => {
    router.group(doorRoutes).use([...readsBody(), middleware.doubleTap(), middleware.shield()])

    router
      .group(() => {
        reportsRoutes()
        paymentsRoutes()
        booksRoutes()
        candidatesRoutes()
        periodsRoutes()
        scoringRoutes()
        accountsRoutes()
        fraudRoutes()
        ledgerRoutes()
        stageRoutes()
        catalogueRoutes()
        sharingRoutes()
        siteRoutes()
        staffRoutes()
        router.get('*', unknownPage).as('unknown').use(staffArea('account'))
      })
      .use(middleware.staffSignedIn())
  })
  .prefix('/admin')
  .as('admin')
  .use([middleware.allowedAddress(), middleware.siteFrame(), middleware.staffSession()])

/** A route, so that a mistyped address is behind the same door and in the same frame as the rest. */
function unknownPage(): never {
  throw new NotFoundException()
}
