import { BaseCommand } from '@adonisjs/core/ace'
import { Exception } from '@adonisjs/core/exceptions'
import type { CommandOptions } from '@adonisjs/core/types/ace'
import type { Actor } from '#models/change'
import { plainCauseOf } from '#operations/outages'

export default abstract class TiaraCommand extends BaseCommand {
  static options: CommandOptions = { startApp: true }

  /** How the change log names this command. */
  protected get actor(): Actor {
    return { kind: 'command', name: this.commandName }
  }

  /** Ace gives a repeated flag as a list, whatever type it was declared with. */
  prepare(): void {
    const [repeated] = Object.entries(this.parsed.flags).find(([, it]) => Array.isArray(it)) ?? []
    if (repeated) throw new Exception(`Give --${repeated} only once.`, { status: 400 })
  }

  /** Shows `lines` and asks, only on a terminal and not with `--force`. A "no" fails the command. */
  protected async confirmed(
    question: string,
    force: boolean | undefined,
    lines: string[] = []
  ): Promise<boolean> {
    if (force || !process.stdin.isTTY) return true
    for (const line of lines) this.logger.logError(line)
    if (await this.prompt.confirm(question)) return true
    this.fail('Nothing was changed.')
    return false
  }

  protected fail(message: string): void {
    this.logger.logError(message)
    this.exitCode = 1
  }

  /** What a person can put right gets one clear line. A fault keeps its stack trace. */
  async completed(): Promise<boolean> {
    const { code, status, message, messages } = this.error ?? {}
    const outage = plainCauseOf(this.error)
    if (!(outage || status < 500 || code === 'E_NO_ACTIVE_PERIOD')) return false

    const invalid: { field: string; message: string }[] | undefined = messages
    this.fail(outage ?? invalid?.map((it) => `${it.field}: ${it.message}`).join('\n') ?? message)
    return true
  }
}
