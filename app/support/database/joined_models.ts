import type { LucidModel, ModelObject } from '@adonisjs/lucid/types/model'

/** A select list for reading several models in one statement, where preloading takes one each. */
export function columnsOf(...models: LucidModel[]): string {
  const aliased = (model: LucidModel) =>
    namesOf(model).map((name) => `${model.table}.${name} as "${model.table}.${name}"`)
  return models.flatMap(aliased).join(', ')
}

/** One model's part of such a row, or null if an outer join found none. */
export function modelIn<Model extends LucidModel>(
  row: ModelObject,
  model: Model
): InstanceType<Model> | null {
  if (row[`${model.table}.id`] === null) return null
  const values = namesOf(model).map((name) => [name, row[`${model.table}.${name}`]])
  return model.$createFromAdapterResult(Object.fromEntries(values))
}

function namesOf(model: LucidModel): string[] {
  return [...model.$columnsDefinitions.values()].map(({ columnName }) => columnName)
}
