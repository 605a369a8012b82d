import type { HttpContext } from '@adonisjs/core/http'
import { returnToList } from '#controllers/admin/shared/content_lists'
import { editing } from '#controllers/admin/shared/editing'
import CustomField from '#models/custom_field'
import { saveCustomField } from '#services/candidates/custom_fields'
import { customFieldValidator } from '#validators/candidates'

export default class CustomFieldsController {
  async index({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/custom_fields/index', { rows: await CustomField.inOrder() })
  }

  create({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/custom_fields/form', { row: new CustomField() })
  }

  async store(ctx: HttpContext): Promise<void> {
    const names = await ctx.request.validateUsing(customFieldValidator)
    await saveCustomField(new CustomField(), names, { by: ctx.staff.actor })
    returnToList(ctx, 'custom_fields', 'admin.saved')
  }

  async edit({ view, params }: HttpContext): Promise<string> {
    const row = await CustomField.findOrFail(params.id)
    return view.render('pages/admin/custom_fields/form', { row })
  }

  async update(ctx: HttpContext): Promise<void> {
    const field = await CustomField.findOrFail(ctx.params.id)
    const names = await ctx.request.validateUsing(customFieldValidator)
    await editing(ctx, field, () => saveCustomField(field, names, { by: ctx.staff.actor }))
    returnToList(ctx, 'custom_fields', 'admin.saved')
  }
}
