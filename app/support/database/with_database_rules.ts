import type { NormalizeConstructor } from '@adonisjs/core/types/helpers'
import type { BaseModel } from '@adonisjs/lucid/orm'

type Explain = (rule: string) => Error | undefined | Promise<Error | undefined>

/** Runs `work`, and throws what `explain` gives when PostgreSQL refuses it by a named rule. */
export async function explainingRefusals<T>(explain: Explain, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    const rule = (error as { constraint?: string }).constraint
    throw (rule && (await explain(rule))) || error
  }
}

/**
 * Hooks check a rule first, but a race can beat them. PostgreSQL then refuses, and `refusalFor`
 * turns the name of its constraint into the exception that the hook would have thrown.
 */
export function withDatabaseRules<Model extends NormalizeConstructor<typeof BaseModel>>(
  superclass: Model
) {
  return class extends superclass {
    refusalFor(_rule: string): ReturnType<Explain> {
      return undefined
    }

    save(): Promise<this> {
      return explainingRefusals(
        (rule) => this.refusalFor(rule),
        () => super.save()
      )
    }

    delete(): Promise<void> {
      return explainingRefusals(
        (rule) => this.refusalFor(rule),
        () => super.delete()
      )
    }
  }
}
