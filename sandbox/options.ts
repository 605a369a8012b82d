export type SandboxOptions = {
  /** Where the sandbox itself answers, such as `http://127.0.0.1:3334`. */
  url: string
  /** The site that is registered with the providers and gets the webhooks. */
  appUrl: string
  /** Where state outlives a restart. Without it, state is kept in memory only. */
  dataDir?: string
  /** The time in epoch milliseconds. */
  now: () => number
}
