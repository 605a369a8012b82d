type Dialect = {
  transaction(container: (trx: KnexTransaction) => unknown, ...options: unknown[]): unknown
}

type KnexTransaction = {
  client: Dialect
  executionPromise: Promise<unknown>
  commit(value?: unknown): Promise<{ response?: { command: string } } | undefined>
  isCompleted(): boolean
}

/**
 * Knex reports a failed BEGIN or COMMIT only through a promise that Lucid never looks at. Left so,
 * `db.transaction()` would resolve with nothing saved, and a lost payment be acknowledged.
 */
export function makeTransactionsStrict(dialect: Dialect): void {
  const transaction = dialect.transaction.bind(dialect)
  dialect.transaction = (container, ...options) =>
    transaction(
      (trx) => {
        // BEGIN has failed, and Knex is about to reject with the reason.
        if (trx.isCompleted()) return
        makeCommitStrict(trx)
        makeTransactionsStrict(trx.client)
        return container(trx)
      },
      ...options
    )
}

function makeCommitStrict(trx: KnexTransaction): void {
  const { commit } = trx
  trx.commit = async (value) => {
    const outcome = await commit(value)
    await trx.executionPromise
    // PostgreSQL's answer when a statement has failed and its error was caught.
    if (outcome?.response?.command === 'ROLLBACK') {
      throw new Error('The transaction was rolled back, since one of its statements had failed')
    }
    return outcome
  }
}
