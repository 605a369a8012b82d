import ace from '@adonisjs/core/services/ace'

/** Runs a command inside the test's own process, and gives what it printed. */
export async function runCommand(name, ...args) {
  ace.ui.switchMode('raw')
  const wasTerminal = process.stdin.isTTY
  process.stdin.isTTY = false
  try {
    const command = await ace.exec(name, args)
    const printed = (stream) =>
      ace.ui.logger
        .getLogs()
        .filter((log) => log.stream === stream)
        .map(({ message }) => message)
        .join('\n')
    return { exitCode: command.exitCode, stdout: printed('stdout'), stderr: printed('stderr') }
  } finally {
    process.stdin.isTTY = wasTerminal
    ace.ui.switchMode('normal')
  }
}
