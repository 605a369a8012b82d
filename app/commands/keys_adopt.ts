import { args, flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

const EFFECTS = {
  APP_KEY: [
    'Servers that have the old key stop serving until they are restarted with this one.',
    'Everyone is signed out, and staff need a recovery code or a reset.',
  ],
  LEDGER_SIGNING_KEY: [
    'Servers that have the old key run no jobs until they are restarted with this one.',
    'Unless the old key has handed over (ledger:handover), every recount warns of the change.',
  ],
}

export default class KeysAdopt extends TiaraCommand {
  static commandName = 'keys:adopt'
  static description = "Make the APP_KEY or LEDGER_SIGNING_KEY that is set here the site's own"

  @args.string({ description: 'APP_KEY or LEDGER_SIGNING_KEY: the name, not the key' })
  declare setting: string

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  async run(): Promise<void> {
    const { default: Installation } = await import('#models/installation')
    const { default: RecordedKeys, KEY_NAMES } = await import('#operations/recorded_keys')
    const name = KEY_NAMES.find((it) => it === this.setting.trim().toUpperCase())
    if (!name) return this.fail(`Name the key to adopt: ${KEY_NAMES.join(' or ')}.`)

    const keys = new RecordedKeys(await Installation.current())
    if (keys.isRecorded(name)) return this.logger.log(`This ${name} is the site's already.`)
    if (!(await this.confirmed(`Change the site's ${name}?`, this.force, EFFECTS[name]))) return

    await keys.adopt(name, this.actor)
    this.logger.log(`This ${name} is now the site's. Set it on every server and restart them.`)
  }
}
