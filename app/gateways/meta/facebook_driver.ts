import { createHmac } from 'node:crypto'
import type { ApiRequest } from '@adonisjs/ally'
import { FacebookDriver as AllyFacebookDriver } from '@adonisjs/ally/drivers/facebook'

/** Ally's driver, with `appsecret_proof` and only the fields that today's Graph API gives. */
export class FacebookDriver extends AllyFacebookDriver {
  protected userFields = ['id', 'name', 'email']

  /** The state is kept by `sign_in_state.ts`, since Ally's serves only one tab at a time. */
  protected isStateless = true

  protected loadState(): void {}

  protected getAuthenticatedRequest(url: string, token: string): ApiRequest {
    const proof = createHmac('sha256', this.config.clientSecret).update(token).digest('hex')
    return super.getAuthenticatedRequest(url, token).param('appsecret_proof', proof)
  }
}
