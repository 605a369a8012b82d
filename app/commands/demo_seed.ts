import TiaraCommand from '#commands/_tiara_command'

export default class DemoSeed extends TiaraCommand {
  static commandName = 'demo:seed'
  static description = 'Add a fictional contest in progress (local mode only)'

  async run(): Promise<void> {
    const { isLive } = await import('#config/app')
    if (isLive) return this.fail('demo:seed adds fictional votes, so live mode refuses it.')

    const { default: DemoContest } = await import('#database/demo/demo_contest')
    if (await DemoContest.exists()) return this.logger.log('The demo contest is already there.')

    const { seedDemoProgramme } = await import('#database/demo/programme')
    const { addDemoPurchases } = await import('#database/demo/purchases')
    const { default: Ledger } = await import('#services/ledger/ledger')
    const { period, votes } = await new DemoContest(this.actor).add()
    await seedDemoProgramme(this.actor)
    const purchases = await addDemoPurchases(period, this.actor).catch((error) => {
      // The demo is of use without them, so a slow sandbox must not stop a first start.
      if (error.code !== 'E_STRIPE_UNAVAILABLE') throw error
      return 'only some of its'
    })
    await Ledger.sealAll()
    this.logger.log(
      `Added ten fictional candidates, ${votes} free votes and ${purchases} purchases to “${period.name}”.`
    )
  }
}
