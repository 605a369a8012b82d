import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

export default function ledgerRoutes(): void {
  const { Certifications, LedgerChecks, Ledgers, UntimelyVoidings, WholeLedgers } =
    controllers.admin.ledger

  router
    .group(() => {
      router.get('ledger', [Ledgers, 'index'])
      router.get('ledger/:id/ledger.jsonl', [WholeLedgers, 'show'])
      router.post('ledger/:id/checks', [LedgerChecks, 'store'])
      router.get('ledger/:id/voiding/new', [UntimelyVoidings, 'create'])
      router.post('ledger/:id/voiding', [UntimelyVoidings, 'store'])
      router.get('ledger/:id/certification/new', [Certifications, 'create'])
      router.post('ledger/:id/certification', [Certifications, 'store'])
      router.get('ledger/:id/certification', [Certifications, 'show'])
    })
    .where('id', numericId)
    .use(staffArea('ledger'))
}
