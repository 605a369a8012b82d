import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { waitsItsTurn } from '#start/routes/stacks'
import '#start/routes/voting'
import '#start/routes/operations'
import '#start/routes/photos'
import '#start/routes/accounts'
import '#start/routes/payments'
import '#start/routes/site'
import '#start/routes/sharing'
import '#start/routes/catalogue'
import '#start/routes/ledger'
import '#start/routes/judging'
import '#start/routes/stage'
import '#start/routes/admin'

// Here, since they must be the last and the files above are evaluated in no fixed order.
router.any('/api/*', [controllers.api.Fallbacks, 'show']).as('api.fallback').use(waitsItsTurn())
router.get('/*', [controllers.site.NotFound, 'show']).use(waitsItsTurn())
