import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'

router.get('/healthz', [controllers.operations.Liveness, 'show'])
router.get('/readyz', [controllers.operations.Readiness, 'show'])
