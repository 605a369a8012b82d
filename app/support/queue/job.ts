/**
 * Background work. Each file in app/jobs default-exports one, and the queue finds it there.
 * A job may run twice, so it must be safe to repeat.
 */
export type Job<Payload extends object = object> = {
  name: string
  /** Recurs this often across all servers, and never overlaps itself. */
  everySeconds?: number
  /** Recurs by a cron expression, in contest time. */
  cron?: string
  /** Payloads are stored, so they hold ids and never personal details. */
  run(payload: Payload): Promise<unknown>
}

export function defineJob<Payload extends object | void = void>(
  job: Omit<Job, 'run'> & { run(payload: Payload): Promise<unknown> }
): typeof job {
  return job
}
