import { createHmac } from 'node:crypto'
import type { ApiRequest } from '@adonisjs/ally'
import { FacebookDriver as AllyFacebookDriver } from '@adonisjs/ally/drivers/facebook'
import { stateFor } from '#support/http/sign_in_destination'

/** Ally's driver, with `appsecret_proof` and only the fields that today's Graph API gives. */
export class FacebookDriver extends AllyFacebookDriver {
  protected userFields = ['id', 'name', 'email']

  /** The state that this browser was sent off with. */
  get issuedState(): string | undefined {
    return this.stateCookieValue
  }

  getState(): string {
    return stateFor(this.ctx)
  }

  protected getAuthenticatedRequest(url: string, token: string): ApiRequest {
    const proof = createHmac('sha256', this.config.clientSecret).update(token).digest('hex')
    return super.getAuthenticatedRequest(url, token).param('appsecret_proof', proof)
  }
}
