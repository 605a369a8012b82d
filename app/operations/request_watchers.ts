import type { HttpContext } from '@adonisjs/core/http'

type Watcher = (ctx: HttpContext, milliseconds: number) => void

/** The framework has an event for this, which costs a small page a twentieth of its time. */
export const requestWatchers: Watcher[] = []

/** Tells every watcher once the answer has gone, or the asker has. */
export function watchRequest(ctx: HttpContext): void {
  if (requestWatchers.length === 0) return
  const began = performance.now()
  ctx.response.response.on('close', () => {
    for (const watcher of requestWatchers) watcher(ctx, performance.now() - began)
  })
}
