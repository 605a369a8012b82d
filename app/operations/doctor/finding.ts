/** A warning may be what the operator means. A failure keeps the contest from running. */
export type Finding = {
  status: 'ok' | 'warning' | 'failed' | 'skipped'
  message: string
  fix?: string
}

export type Check = () => AsyncGenerator<Finding>

export function ok(message: string): Finding {
  return { status: 'ok', message }
}

export function warning(message: string, fix: string): Finding {
  return { status: 'warning', message, fix }
}

export function failed(message: string, fix: string): Finding {
  return { status: 'failed', message, fix }
}

export function skipped(message: string): Finding {
  return { status: 'skipped', message }
}
