import vine from '@vinejs/vine'
import { SCENES } from '#models/stage/stage'
import { EDITS, MOVES } from '#services/stage/director'

export const sceneValidator = vine.create({ scene: vine.enum(SCENES) })

export const stepValidator = vine.create({ move: vine.enum(MOVES), cue: vine.number() })

export const cueValidator = vine.create({ cue: vine.number() })

export const orderEditValidator = vine.create({ item: vine.string(), edit: vine.enum(EDITS) })
