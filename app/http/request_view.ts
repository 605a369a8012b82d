import edge, { Template } from 'edge.js'

/**
 * `ctx.view`. The session and Shield share values with it on every request, and Edge's own renderer
 * copies each in depth and lists every component, even for a request that only redirects.
 */
export default class RequestView {
  constructor(private locals: Record<string, unknown>) {}

  share(values: Record<string, unknown>): this {
    Object.assign(this.locals, values)
    return this
  }

  async render(template: string, state: Record<string, unknown> = {}): Promise<string> {
    const { asyncCompiler, globals, processor } = edge
    return new Template(asyncCompiler, globals, this.locals, processor).render(template, state)
  }
}
