import type { Edge } from 'edge.js'

/**
 * Even with its cache on, Edge lists the components on disk for every request, and reads and compiles
 * a partial every time that it is included. That is most of a page's time, and no setting stops it.
 */
export function compileOnce(edge: Edge): void {
  edge.configure({ cache: true })

  // Making a renderer is what lists them. Cloning one does not.
  const createRenderer = edge.createRenderer.bind(edge)
  let blank: ReturnType<typeof createRenderer> | undefined
  edge.createRenderer = () => (blank ??= firstRenderer()).clone()

  function firstRenderer(): ReturnType<typeof createRenderer> {
    // This runs the plugins. Every page copies the globals, which V8 does quickly only from a copy.
    createRenderer()
    edge.globals = { ...edge.globals }
    return createRenderer()
  }

  const compile = edge.asyncCompiler.compile.bind(edge.asyncCompiler)
  const compiled = new Map<string, ReturnType<typeof compile>>()
  edge.asyncCompiler.compile = (path, variables) => {
    const key = variables ? `${path} ${variables}` : path
    if (!compiled.has(key)) compiled.set(key, compile(path, variables))
    return compiled.get(key)!
  }
}
