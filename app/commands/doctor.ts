import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'
import type { Result } from '#operations/doctor/examination'

const COLOURS = { ok: 'green', warning: 'yellow', failed: 'red', skipped: 'dim' } as const

export default class Doctor extends TiaraCommand {
  static commandName = 'doctor'
  static description =
    'Check that everything is ready for a contest, and say how to fix what is not'

  @flags.boolean({ description: 'Print JSON' })
  declare json?: boolean

  async run(): Promise<void> {
    const { examine } = await import('#operations/doctor/examination')
    const results: Result[] = []
    for await (const result of examine()) {
      results.push(result)
      if (!this.json) this.#print(result)
    }
    if (this.json) this.logger.log(JSON.stringify(results, null, 2))

    const failures = results.filter(({ status }) => status === 'failed').length
    if (failures) this.fail(`Failures to put right: ${failures}.`)
  }

  #print({ status, check, message, fix }: Result): void {
    const mark = this.colors[COLOURS[status]](status.padEnd(8))
    this.logger.log(`${mark} ${check.padEnd(11)} ${message}`)
    if (fix) this.logger.log(`${' '.repeat(20)} Fix: ${fix}`)
  }
}
