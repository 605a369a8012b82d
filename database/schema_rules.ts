import type { ColumnInfo, SchemaRules } from '@adonisjs/lucid/types/schema_generator'

function typed(tsType: string): ColumnInfo {
  return { tsType, imports: [], decorators: [{ name: '@column' }] }
}

/** Narrower types, such as a set of statuses, are declared on the model. */
export default {
  // config/database.ts has pg read these two as a number and as `2026-04-30`.
  types: { bigint: typed('number'), date: typed('string'), ARRAY: typed('string[]') },
  primaryKey: (_table, [columnName], columns) =>
    columnName
      ? {
          columnName,
          columnInfo: {
            ...typed(/int/.test(columns[columnName].type) ? 'number' : 'string'),
            decorators: [{ name: '@column', args: { isPrimary: true } }],
          },
        }
      : undefined,
} satisfies SchemaRules
