export type Locale = 'ja' | 'en'

/** Japanese pages are at the root and English ones under `/en`, so that caches need not guess. */
export function localizePath(path: string, locale: string): string {
  if (locale !== 'en') return path
  return path === '/' ? '/en' : `/en${path}`
}

export function splitLocale(path: string): { locale: Locale; path: string } {
  if (path !== '/en' && !path.startsWith('/en/')) return { locale: 'ja', path }
  return { locale: 'en', path: path.slice(3) || '/' }
}

/** The English twin of a field (`nameEn` for `name`) where it is wanted and filled in. */
export function localized<T extends object, K extends keyof T & string>(
  record: T,
  field: K,
  locale: string
): T[K] {
  const english = (record as Record<string, any>)[`${field}En`]
  return locale === 'en' && english?.length ? english : record[field]
}

export type Names = { name: string; nameEn: string | null }

/** A record's names alone, for a message whose language is not yet known. */
export function namesOf({ name, nameEn }: Names): Names {
  return { name, nameEn }
}

/** `localized` in SQL, for a column such as `candidates.name`. */
export function localizedColumn(column: string, locale: string): string {
  return locale === 'en' ? `coalesce(nullif(${column}_en, ''), ${column})` : column
}
