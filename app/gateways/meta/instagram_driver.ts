import { Oauth2Driver, type RedirectRequest } from '@adonisjs/ally'
import type { AllyUserContract, ApiRequestContract, Oauth2DriverConfig } from '@adonisjs/ally/types'
import type { HttpContext } from '@adonisjs/core/http'
import { parseWithExactIds } from '#gateways/meta/exact_json'

type Scope = 'instagram_business_basic'
type Token = { token: string; type: 'bearer' }
type Config = Oauth2DriverConfig & {
  authorizeUrl: string
  accessTokenUrl: string
  userInfoUrl: string
}

/** The Instagram API with Instagram Login, which is for professional accounts and has no email. */
export class InstagramDriver extends Oauth2Driver<Token, Scope> {
  protected authorizeUrl: string
  protected accessTokenUrl: string
  protected codeParamName = 'code'
  protected errorParamName = 'error'
  protected stateParamName = 'state'
  /** The state is kept by `sign_in_state.ts`, since Ally's serves only one tab at a time. */
  protected isStateless = true
  protected stateCookieName = ''
  protected scopeParamName = 'scope'
  protected scopesSeparator = ','

  constructor(
    ctx: HttpContext,
    public config: Config
  ) {
    super(ctx, config)
    this.authorizeUrl = config.authorizeUrl
    this.accessTokenUrl = config.accessTokenUrl
  }

  accessDenied(): boolean {
    return this.getError() === 'access_denied'
  }

  async user(): Promise<AllyUserContract<Token>> {
    const { token } = await this.accessToken()
    return this.userFromToken(token)
  }

  async userFromToken(token: string): Promise<AllyUserContract<Token>> {
    const reply = await this.httpClient(this.config.userInfoUrl)
      .param('fields', 'id,user_id,username,name')
      .param('access_token', token)
      .get()
    const profile = unwrap(reply)
    return {
      id: profile.id,
      name: profile.name || profile.username,
      nickName: profile.username,
      email: null,
      emailVerificationState: 'unsupported',
      avatarUrl: null,
      original: profile,
      token: { token, type: 'bearer' },
    }
  }

  protected configureRedirectRequest(request: RedirectRequest<Scope>): void {
    request.scopes(['instagram_business_basic']).param('response_type', 'code')
  }

  protected configureAccessTokenRequest(request: ApiRequestContract): void {
    request.parseAs('text')
  }

  protected processClientResponse(_request: ApiRequestContract, reply: string): unknown {
    return unwrap(reply)
  }
}

/** Instagram's replies come either flat or as the only item of `data`. */
function unwrap(reply: string): any {
  const body = parseWithExactIds(reply)
  return body.data?.[0] ?? body
}
