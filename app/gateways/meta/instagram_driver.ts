import { Oauth2Driver, type RedirectRequest } from '@adonisjs/ally'
import type { AllyUserContract, ApiRequestContract, Oauth2DriverConfig } from '@adonisjs/ally/types'
import type { HttpContext } from '@adonisjs/core/http'
import { parseWithExactIds } from '#gateways/meta/exact_json'
import { stateFor } from '#support/http/sign_in_destination'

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
  protected stateCookieName = 'instagram_oauth_state'
  protected scopeParamName = 'scope'
  protected scopesSeparator = ','

  constructor(
    ctx: HttpContext,
    public config: Config
  ) {
    super(ctx, config)
    this.authorizeUrl = config.authorizeUrl
    this.accessTokenUrl = config.accessTokenUrl
    this.loadState()
  }

  /** The state that this browser was sent off with. */
  get issuedState(): string | undefined {
    return this.stateCookieValue
  }

  getState(): string {
    return stateFor(this.ctx)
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
