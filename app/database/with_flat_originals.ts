import type { NormalizeConstructor } from '@adonisjs/core/types/helpers'
import type { BaseModel } from '@adonisjs/lucid/orm'

/** For a model made in every request that has no array or JSON column: Lucid would copy it in depth. */
export function withFlatOriginals<Model extends NormalizeConstructor<typeof BaseModel>>(
  superclass: Model
) {
  return class extends superclass {
    $hydrateOriginals(): void {
      this.$original = { ...this.$attributes }
    }
  }
}
