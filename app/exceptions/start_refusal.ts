/** Why Tiara will not run as it is set up, and what to change. Shown without a stack trace. */
export default class StartRefusal extends Error {
  constructor(
    readonly problem: string,
    readonly fix: string
  ) {
    super(`${problem} ${fix}`)
  }
}
