import type { HttpContext } from '@adonisjs/core/http'
import payments from '#config/payments'
import Refusal from '#exceptions/refusal'
import { claimedAmong } from '#models/payments/free_claims'
import type { Order } from '#models/payments/purchase'
import { orderFor } from '#queries/payments/order_for'
import { purchasesOf } from '#queries/payments/purchases_of'
import { mainPhotosOf } from '#queries/photos'
import PublicResults from '#queries/public_results'
import { decisionOf } from '#queries/scoring/decision'
import Checkout from '#services/payments/checkout'
import { purchaseState } from '#services/payments/purchase_state'
import { lastOwnChange, noteOwnChange } from '#support/http/own_changes'
import { localizePath, type Locale } from '#support/language/locale'
import { now } from '#support/time/clock'
import { orderValidator, packageChoiceValidator, purchaseListValidator } from '#validators/payments'

export default class PurchasesController {
  async index({ auth, request, view }: HttpContext): Promise<string> {
    const { page } = await request.validateUsing(purchaseListValidator)
    return view.render('pages/purchases/index', {
      purchases: await purchasesOf(auth.getUserOrFail(), page),
    })
  }

  /** The final confirmation. */
  async create(ctx: HttpContext): Promise<string | void> {
    const choice = await ctx.request.validateUsing(packageChoiceValidator)
    const order = await this.#order(ctx, choice.package)
    if (order instanceof Refusal) return this.#turnBack(ctx, order)

    const { buyer, entry, creditPackage, terms } = order
    const claimed = await claimedAmong([creditPackage], buyer, entry.periodId)
    if (claimed.length > 0)
      return this.#turnBack(ctx, new Refusal('payments.refusals.already_claimed'))

    const photos = await mainPhotosOf([entry.candidateId])
    return ctx.view.render('pages/purchases/create', {
      entry,
      creditPackage,
      terms,
      decision: await decisionOf(entry.period),
      photo: photos.get(entry.candidateId),
      methods: await new Checkout(order).methods(),
    })
  }

  async store(ctx: HttpContext): Promise<string | void> {
    const { request, response, params, pathTo } = ctx
    const shown = await request.validateUsing(orderValidator)
    ctx.formPage = pathTo('purchases.create', { id: params.id }, { qs: { package: shown.package } })
    const order = await this.#order(ctx, shown.package)
    if (order instanceof Refusal) return this.#turnBack(ctx, order)

    const url = await new Checkout(order).place(shown)
    if (url.startsWith('/') || URL.parse(url)?.origin === payments.checkoutOrigin)
      return response.redirect(url)

    // Our policy lets no form lead to an account's custom domain, but a page may send her on.
    response.header('Refresh', `0; url=${url}`)
    return ctx.view.render('pages/purchases/onward', { url })
  }

  /** Where Checkout sends her back to, paid or not. */
  async show(ctx: HttpContext): Promise<string> {
    const buyer = ctx.auth.getUserOrFail()
    const { purchase, situation, url } = await purchaseState(buyer, ctx.params.id)
    // A webhook may have cast her votes, in a request that could not note it for her.
    if (purchase.updatedAt > now().minus({ minutes: 1 })) noteOwnChange(ctx)

    const results = await PublicResults.ofPeriodOrFail(purchase.periodId, lastOwnChange(ctx))
    const photos = await results.mainPhotos()
    return ctx.view.render('pages/purchases/show', {
      purchase,
      situation,
      url,
      standing: results.find(purchase.candidateId),
      canBuy: results.period.isOpen,
      photo: photos.get(purchase.candidateId),
    })
  }

  #order({ auth, i18n, params }: HttpContext, packageId: number): Promise<Order | Refusal> {
    const locale = i18n.locale as Locale
    return orderFor({ buyer: auth.getUserOrFail(), candidateId: params.id, packageId, locale })
  }

  #turnBack({ notify, i18n, params, response }: HttpContext, refusal: Refusal): void {
    notify(refusal.messageIn(i18n), 'error')
    response.redirect(localizePath(`/candidates/${params.id}`, i18n.locale))
  }
}
