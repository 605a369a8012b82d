import { BY, loading } from './loading.js'

// The demo contest, and its crowd.
await loading(async (voters) => {
  const { DEMO_CANDIDATES } = await import('#database/demo/candidates')
  const { default: DemoContest } = await import('#database/demo/demo_contest')
  const { seedDemoProgramme } = await import('#database/demo/programme')
  const { seedStarterPackages } = await import('#services/payments/starter_packages')
  const { addVoters } = await import('./voters.js')

  await seedStarterPackages(BY)
  await new DemoContest(BY).add()
  await seedDemoProgramme(BY)
  await addVoters(voters, DEMO_CANDIDATES.length)
})
