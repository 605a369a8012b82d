import type { Performer, Venue } from '#queries/catalogue/catalogue_event'

export function project(performer?: Performer): object {
  const { key = '', name = '', imageUrl = '' } = performer ?? {}
  return { id: performer ? `${performer.kind}:${key}` : '', key, name, imageUrl }
}

export function group(performer?: Performer): object {
  return { ...project(performer), imageColor: performer?.imageColor ?? '' }
}

export function headline({ key, name, kind, imageColor = '', imageUrl = '' }: Performer): object {
  return { key, name, kind, imageColor, imageUrl }
}

export function venue(place?: Venue): object {
  const { key = '', name = '', area = '', city = '' } = place ?? {}
  return { key, name, area, city }
}
