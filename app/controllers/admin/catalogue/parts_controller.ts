import type { HttpContext } from '@adonisjs/core/http'
import {
  fieldTime,
  fieldTimeBeside,
  savingForm,
  versioned,
} from '#controllers/admin/shared/catalogue_forms'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { requireUnedited } from '#controllers/admin/shared/editing'
import { previewOf, requireAsShown } from '#models/confirmation'
import { findEventOrFail } from '#queries/catalogue/event_details'
import { listingChoices } from '#queries/catalogue/listings'
import Casting from '#services/catalogue/casting'
import CatalogueEdit from '#services/catalogue/catalogue_edit'
import type { PartList, SessionDocument } from '#services/catalogue/documents'
import EventParts from '#services/catalogue/event_parts'
import { readPart, ticksValidator } from '#validators/catalogue/documents'

type Part = Partial<SessionDocument>

/** The sessions and the timeline items of an event: `params.list` says which. */
export default class PartsController {
  async create(ctx: HttpContext): Promise<string> {
    const parts = await partsOf(ctx)
    return this.#form(ctx, parts, { part: parts.suggestion })
  }

  async store(ctx: HttpContext): Promise<void> {
    await savingForm(ctx, readPart[ctx.params.list as PartList], {}, async (part, edit) => {
      const parts = await partsOf(ctx, edit)
      await parts.add(edit, await withTicked(ctx, edit, part))
    })
    backToEvent(ctx)
  }

  async edit(ctx: HttpContext): Promise<string> {
    const parts = await partsOf(ctx)
    const part = parts.findOrFail(ctx.params.partKey)
    return this.#form(ctx, parts, { part, record: versioned(part), preview: previewOf(part) })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { list, partKey: key } = ctx.params
    await savingForm(ctx, readPart[list as PartList], { key }, async (part, edit) => {
      const parts = await partsOf(ctx, edit)
      const stored = parts.findOrFail(key)
      requireUnedited(ctx, versioned(stored))
      await parts.replace(edit, await withTicked(ctx, edit, part, stored))
    })
    backToEvent(ctx)
  }

  async destroy(ctx: HttpContext): Promise<void> {
    await CatalogueEdit.run(ctx.staff.actor, async (edit) => {
      const parts = await partsOf(ctx, edit)
      requireAsShown(previewOf(parts.findOrFail(ctx.params.partKey)), confirmed(ctx))
      await parts.remove(edit, ctx.params.partKey)
    })
    ctx.notify(ctx.i18n.t('admin.deleted'))
    backToEvent(ctx)
  }

  async #form(
    { view }: HttpContext,
    { event, list }: EventParts,
    state: { part: Part; record?: object; preview?: object }
  ): Promise<string> {
    const casting = list === 'sessions' && (await Casting.load())
    const lineUp = casting && {
      choices: await listingChoices(),
      cast: casting.formOf(state.part.casts),
    }
    return view.render('pages/admin/events/part', {
      ...state,
      ...lineUp,
      event,
      list,
      fieldTime,
      fieldTimeBeside,
    })
  }
}

async function partsOf({ params }: HttpContext, edit?: CatalogueEdit): Promise<EventParts> {
  return new EventParts(await findEventOrFail(params.key, edit?.trx), params.list)
}

/** A session's cast is its form's rows and the candidates that are ticked. */
async function withTicked<T extends Part>(
  { request }: HttpContext,
  edit: CatalogueEdit,
  part: T,
  stored?: Part
): Promise<T> {
  if (!part.casts) return part
  const { candidates = {}, everyCandidate = false } = await request.validateUsing(ticksValidator)
  const candidateIds = Object.keys(candidates).map((name) => Number(name.replace('id', '')))
  const casting = await Casting.load(edit.trx)
  const ticks = { candidateIds, isEveryone: everyCandidate }
  return { ...part, casts: await casting.castsOf(edit, part.casts, ticks, stored?.casts) }
}

function backToEvent({ params, pathTo, response }: HttpContext): void {
  response.redirect(pathTo('admin.events.edit', { key: params.key }))
}
