import type { Account } from '#sandbox/stripe/account'
import { ApiError } from '#sandbox/stripe/api_error'

/** A permission is a resource and `_read` or `_write`. A key that may not read may not write. */
export function requirePermission(account: Account, permission: string): void {
  const needed = [permission, permission.replace(/_write$/, '_read')]
  if (!account.settings.denied.some((it) => needed.includes(it))) return
  throw new ApiError(`This key needs the 'rak_${permission}' permission for this request.`, {
    status: 403,
  })
}

export function readingOf(kind: string): string {
  return `${kind.replace('radar.', '').replace('.', '_')}_read`
}
