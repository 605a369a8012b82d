import { Hono } from 'hono'
import { ApiError } from '#sandbox/stripe/api_error'
import type { StripeSandbox } from '#sandbox/stripe/stripe_sandbox'

const NAMES = {
  stripe:
    'pay decline payLater settle lapse expire refund completeRefund failRefund cancelRefund warnOfFraud sellElsewhere payOut failPayout topUp chargeFee configure funds balanceTransactions payouts dispute escalate closeDispute session sessions refunds events paramsOf balance requests tick reset',
  webhooks: 'hold held release deliver drop delay duplicate resume retry idle attempts',
  faults: 'add clear',
}

type Control = (...values: unknown[]) => unknown

/** The controls for another process: `POST /control/stripe/webhooks.delay` with the JSON `[500]`. */
export function controlRoutes(stripe: StripeSandbox): Hono {
  const controls = new Map<string, Control>()
  const owners = { stripe, webhooks: stripe.webhooks, faults: stripe.faults }
  for (const [group, owner] of Object.entries(owners)) {
    for (const name of NAMES[group as keyof typeof NAMES].split(' ')) {
      controls.set(
        owner === stripe ? name : `${group}.${name}`,
        Reflect.get(owner, name).bind(owner)
      )
    }
  }

  return new Hono().post('/control/stripe/:name', async (c) => {
    try {
      // Only a browser sends this header, and no web page has any business here.
      if (c.req.header('origin'))
        throw new ApiError('Controls are not for web pages.', { status: 403 })
      const control = controls.get(c.req.param('name'))
      if (!control) throw ApiError.missing('control', c.req.param('name'))
      const values = JSON.parse((await c.req.text()) || '[]')
      if (!Array.isArray(values)) throw new ApiError('Send the arguments as a JSON array.')
      return Response.json({ result: (await control(...values)) ?? null })
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(String(error))
      return Response.json(refusal.body, { status: refusal.status })
    }
  })
}
