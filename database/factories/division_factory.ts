import factory from '@adonisjs/lucid/factories'
import Division from '#models/division'

let serial = 0

/** Takes a `periodId`. */
export const DivisionFactory = factory
  .define(Division, () => ({ name: `第${++serial}ブロック`, nameEn: null, displayOrder: serial }))
  .build()
