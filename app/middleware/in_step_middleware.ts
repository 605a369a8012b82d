import { setImmediate } from 'node:timers/promises'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'

let allRead: Promise<void> | undefined

/**
 * Holds a request until the event loop has read the others that have already arrived, which makes a
 * lone one wait for nothing. They then take each step together: its code is fetched into the CPU's
 * cache once for all, they share statements, and their answers wake the proxy once.
 */
export default class InStepMiddleware {
  handle(_ctx: HttpContext, next: NextFn): Promise<void> {
    allRead ??= setImmediate().then(() => (allRead = undefined))
    return allRead.then(next)
  }
}
