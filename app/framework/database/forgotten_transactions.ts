import { AsyncLocalStorage } from 'node:async_hooks'
import { QueryClient } from '@adonisjs/lucid/database'
import { BaseModel } from '@adonisjs/lucid/orm'
import type { Transaction } from '#support/database/transaction'

/** The transaction whose callback, or whose row's hooks, the running code was called from. */
const enclosing = new AsyncLocalStorage<Transaction>()

/** For whatever is about to take a connection of its own. */
export function refuseInsideTransaction(what: string): void {
  if (enclosing.getStore()?.isCompleted !== false) return
  throw new Error(`${what} inside a transaction was not given that transaction, and could hang`)
}

/**
 * A query that forgets its transaction waits for ever on the embedded database, and can stall the
 * pool on a real one. No time limit tells it from one that waits its turn, but its caller does.
 * Lucid has no hook around a transaction.
 */
export function refuseForgottenTransactions(dialect: { acquireConnection(): unknown }): void {
  const { acquireConnection } = dialect
  dialect.acquireConnection = async () => {
    refuseInsideTransaction('A query')
    return acquireConnection.call(dialect)
  }

  const { transaction } = QueryClient.prototype
  QueryClient.prototype.transaction = function (work?: any, options?: any): Promise<any> {
    // Async, so that a query that the callback only returns is run in there too.
    const enclosed = (trx: Transaction) => enclosing.run(trx, async () => work(trx))
    return Reflect.apply(transaction, this, [typeof work === 'function' ? enclosed : work, options])
  }

  // `createMany`, relations and factories open theirs with no callback.
  const { save } = BaseModel.prototype
  BaseModel.prototype.save = function () {
    return this.$trx ? enclosing.run(this.$trx, () => save.call(this)) : save.call(this)
  }
}
