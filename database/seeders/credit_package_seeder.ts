import { BaseSeeder } from '@adonisjs/lucid/seeders'
import { seedStarterPackages } from '#services/payments/starter_packages'

export default class CreditPackageSeeder extends BaseSeeder {
  run(): Promise<void> {
    return seedStarterPackages({ kind: 'command', name: 'db:seed' })
  }
}
