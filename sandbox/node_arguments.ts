import { extname, join } from 'node:path'

/** How another Node process runs one of our entry points: compiled if this one is, else as source. */
export function nodeArgumentsFor(entry: string): string[] {
  const extension = extname(import.meta.filename)
  const path = join(import.meta.dirname, '..', entry + extension)
  return extension === '.ts' ? ['--import', import.meta.resolve('@poppinss/ts-exec'), path] : [path]
}
