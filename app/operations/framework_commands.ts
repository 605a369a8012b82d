import { ListLoader } from '@adonisjs/core/ace'
import * as core from '@adonisjs/core/commands'
import type { CommandMetaData } from '@adonisjs/core/types/ace'
import * as lucid from '@adonisjs/lucid/commands'
import MigrationRun from '#operations/commands/migration_run'
import refusedCommands from '#operations/commands/refused_commands'

const FOR_EVERYONE = /^(db:seed|migration:status|list:routes|repl)$/
const FOR_SOURCE = /^(make:.*|schema:generate|codegen|serve|add|configure)$/

const isSource = import.meta.filename.endsWith('.ts')

// Not in app/commands: they must load while database/schema.ts is out of date.
const replacements = new ListLoader([MigrationRun, ...refusedCommands])

/** An ace loader: the framework's commands that suit Tiara, and ours in place of the unsafe ones. */
export async function getMetaData(): Promise<CommandMetaData[]> {
  const all: CommandMetaData[] = [...(await core.getMetaData()), ...(await lucid.getMetaData())]
  const offered = all.filter(
    ({ commandName }) =>
      FOR_EVERYONE.test(commandName) || (isSource && FOR_SOURCE.test(commandName))
  )
  return [...offered, ...(await replacements.getMetaData())]
}

export async function getCommand(command: CommandMetaData): Promise<any> {
  return (
    (await replacements.getCommand(command)) ??
    (await core.getCommand(command)) ??
    lucid.getCommand(command)
  )
}
