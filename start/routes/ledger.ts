import { unescape } from 'node:querystring'
import router from '@adonisjs/core/services/router'
import limiter from '@adonisjs/limiter/services/main'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'
import { numericId } from '#start/routes/matchers'

const { Audits, Certificates, Checkpoints, Downloads, Proofs, Receipts, RecountScripts } =
  controllers.ledger

/** The router leaves a code typed in full-width letters or with spaces percent-encoded. */
const typedCode = { cast: unescape }

const downloadLimit = limiter.define('ledger_download', () =>
  limiter.allowRequests(30).every('1 minute').store('memory')
)

router.get('/audit', [Audits, 'show']).as('audit.show').use(middleware.publicPage())
router.get('/audit/recount.mjs', [RecountScripts, 'show']).as('audit.script')

router
  .group(() => {
    router.get('audit', [Audits, 'show']).as('audit').use(middleware.publicPage())
    router.get('certificate', [Certificates, 'show']).as('certificate').use(middleware.publicPage())
    router
      .get('checkpoint.json', [Checkpoints, 'show'])
      .as('checkpoint')
      .use(middleware.publicData())
    router.get('ledger.jsonl', [Downloads, 'show']).as('ledger').use(downloadLimit)
  })
  .prefix('/periods/:id')
  .where('id', numericId)
  .as('periods')

router
  .get('/receipts', [Receipts, 'index'])
  .as('receipts.index')
  .use(middleware.publicPage({ parameters: ['code'] }))
router
  .get('/receipts/:code', [Receipts, 'show'])
  .where('code', typedCode)
  .as('receipts.show')
  .use(middleware.publicPage())
router
  .get('/receipts/:code/proof.json', [Proofs, 'show'])
  .where('code', typedCode)
  .as('receipts.proof')
