import CreditPackage from '#models/payments/credit_package'
import SiteSettings from '#models/site/site_settings'
import VotingPeriod from '#models/voting_period'
import { lineUpOf } from '#queries/admin/line_up'

/** `name` is a key under `dashboard.set_up.steps`, and `path` is where the step is taken. */
export type SetUpStep = { name: string; isDone: boolean; path: string }

/** The way from an empty database to a first vote. Empty once a period has been public. */
export async function setUpSteps(): Promise<SetUpStep[]> {
  const periods = await VotingPeriod.query().orderBy(['startsAt', 'id'])
  if (periods.some((period) => period.isPublic)) return []

  const first = periods.at(0)
  const settings = await SiteSettings.current()
  const isNamed = settings.contestName !== SiteSettings.defaults().contestName
  const onSale = await CreditPackage.findBy('isActive', true)
  const { standing, withoutPhoto } = await lineUpOf(first)

  // The last four steps need a period, so they all lead to its form until there is one.
  const period = first ? `/admin/periods/${first.id}` : '/admin/periods/create'
  const roster = first ? `/admin/candidates?period=${first.id}` : period
  return [
    { name: 'name', isDone: isNamed, path: '/admin/settings' },
    { name: 'seller', isDone: settings.hasSellerDetails, path: '/admin/settings/seller' },
    { name: 'packages', isDone: onSale !== null, path: '/admin/packages' },
    { name: 'period', isDone: first !== undefined, path: period },
    { name: 'candidates', isDone: standing > 0, path: roster },
    { name: 'photos', isDone: standing > 0 && withoutPhoto === 0, path: roster },
    { name: 'activation', isDone: Boolean(first?.scheduledAt), path: period },
  ]
}
