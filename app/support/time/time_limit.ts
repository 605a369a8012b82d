/** Stops waiting after `ms`, for the sake of a person. The work itself goes on to its end. */
export function withTimeLimit<T>(work: Promise<T>, ms: number, error: () => Error): Promise<T> {
  const { promise: tooLate, reject } = Promise.withResolvers<never>()
  const timer = setTimeout(() => reject(error()), ms)
  return Promise.race([work, tooLate]).finally(() => clearTimeout(timer))
}
