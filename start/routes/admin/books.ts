import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { staffArea } from '#start/routes/stacks'

const { BalanceReadings, JournalEntries, Payouts } = controllers.admin.books

export default function booksRoutes(): void {
  router
    .group(() => {
      router.get('journal', [JournalEntries, 'index'])
      router.get('payouts', [Payouts, 'index'])
      router.post('payouts/readings', [BalanceReadings, 'store'])
      router.get('payouts/:id', [Payouts, 'show']).where('id', /^\w{1,255}$/)
    })
    .use(staffArea('money'))
}
