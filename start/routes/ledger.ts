import { unescape } from 'node:querystring'
import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { ledgerDownloadsPerAddress } from '#start/limiter'
import { numericId } from '#start/routes/matchers'
import { publicData, publicPage, waitsItsTurn } from '#start/routes/stacks'

const { Audits, Certificates, Checkpoints, Downloads, Proofs, Receipts, RecountScripts } =
  controllers.ledger

/** The router leaves a code typed in full-width letters or with spaces percent-encoded. */
const typedCode = { cast: unescape }

router.get('/audit', [Audits, 'show']).as('audit.show').use(publicPage())
router.get('/audit/recount.mjs', [RecountScripts, 'show']).as('audit.script')

router
  .group(() => {
    router.get('audit', [Audits, 'show']).as('audit').use(publicPage())
    router.get('certificate', [Certificates, 'show']).as('certificate').use(publicPage())
    router.get('checkpoint.json', [Checkpoints, 'show']).as('checkpoint').use(publicData())
    router
      .get('ledger.jsonl', [Downloads, 'show'])
      .as('ledger')
      .use([waitsItsTurn(), ledgerDownloadsPerAddress])
  })
  .prefix('/periods/:id')
  .where('id', numericId)
  .as('periods')

router
  .get('/receipts', [Receipts, 'index'])
  .as('receipts.index')
  .use(publicPage({ parameters: ['code'] }))
router
  .get('/receipts/:code', [Receipts, 'show'])
  .where('code', typedCode)
  .as('receipts.show')
  .use(publicPage())
router
  .get('/receipts/:code/proof.json', [Proofs, 'show'])
  .where('code', typedCode)
  .as('receipts.proof')
  .use(waitsItsTurn())
