import { HttpRequest } from '@adonisjs/core/http'

/**
 * The framework believes any `_method`, in the body too, and fails on one that is no text. A POST
 * could so pass for a GET once it has been routed. Only a form's address may name another verb.
 */
export function narrowMethodSpoofing(): void {
  HttpRequest.macro('method', function (this: HttpRequest) {
    const [sent, meant] = [this.intended(), this.qs()._method]
    return sent === 'POST' && ['PUT', 'PATCH', 'DELETE'].includes(meant) ? meant : sent
  })
}
