import { DeadlineChangeSchema } from '#database/schema'

/** A move of a public period's end. Its reason is shown to everyone. */
export default class DeadlineChange extends DeadlineChangeSchema {}
