import type { HttpContext } from '@adonisjs/core/http'
import type { Area } from '#policies/abilities'

type MenuEntry = { name: string; path: string; isCurrent: boolean }

const SECTIONS: Record<string, Record<string, Area>> = {
  contest: { dashboard: 'dashboard', candidates: 'candidates', periods: 'periods' },
  sales: {
    packages: 'money',
    purchases: 'money',
    journal: 'money',
    payouts: 'money',
    exports: 'money',
  },
  fairness: { voters: 'voters', fraud: 'fraud', ledger: 'ledger' },
  site: {
    events: 'events',
    announcements: 'site',
    pages: 'site',
    questions: 'site',
    settings: 'site',
  },
  team: { staff: 'staff', changes: 'changes' },
}

const PARTS_OF_CANDIDATES = ['entries', 'photos']

/** The entries that she may read, by section. */
export async function menuFor({
  bouncer,
  request,
}: HttpContext): Promise<Record<string, MenuEntry[]>> {
  const segment = request.url().split('/')[2] || 'dashboard'
  const current = PARTS_OF_CANDIDATES.includes(segment) ? 'candidates' : segment
  const menu: Record<string, MenuEntry[]> = {}
  for (const [section, entries] of Object.entries(SECTIONS)) {
    for (const [name, area] of Object.entries(entries)) {
      if (await bouncer.denies('read', area)) continue
      const path = name === 'dashboard' ? '/admin' : `/admin/${name}`
      menu[section] = [...(menu[section] ?? []), { name, path, isCurrent: name === current }]
    }
  }
  return menu
}
