/** Spacing, letter case and character width do not make another name. */
export function comparableName(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s/g, '')
}
