import edge, { Template } from 'edge.js'

/**
 * Stands in for Edge's renderer, which lists every component as it is made and copies in depth all
 * that is shared with it. The session and Shield share values even in a request that only redirects.
 */
export default class View {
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
