import type { NormalizeConstructor } from '@adonisjs/core/types/helpers'
import type { BaseModel } from '@adonisjs/lucid/orm'
import type { ModelObject } from '@adonisjs/lucid/types/model'

/**
 * For a model that is made in every request and has no array or JSON column. Lucid would take each
 * value through the model's proxy several times, and then copy them all in depth.
 */
export function withQuickLoading<Model extends NormalizeConstructor<typeof BaseModel>>(
  superclass: Model
) {
  return class extends superclass {
    $consumeAdapterResult(row: ModelObject): void {
      const { $keys, $columnsDefinitions } = this.constructor as typeof BaseModel
      const { $attributes, $extras } = this
      for (const column in row) {
        const name = $keys.columnsToAttributes.get(column)
        const consume = name && $columnsDefinitions.get(name)!.consume
        if (!name) $extras[column] = row[column]
        else $attributes[name] = consume ? consume(row[column], name, this) : row[column]
      }
    }

    $hydrateOriginals(): void {
      this.$original = { ...this.$attributes }
    }
  }
}
