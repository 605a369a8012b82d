import type { I18n } from '@adonisjs/i18n'
import type { Part } from '#models/scoring/scoring'
import type VotingPeriod from '#models/voting_period'
import { resultOf, type ResultRow } from '#queries/scoring/result'
import { localized, type Names } from '#support/language/locale'
import type { Cell } from '#support/spreadsheets/csv'

/** A period's true result as a header and rows: each part's figure and points, ties and titles. */
export async function resultSheetOf(period: VotingPeriod, i18n: I18n): Promise<Cell[][]> {
  const { scoring, rows } = await resultOf(period)
  const named = (it?: Names | Part | null) => it && localized(it, 'name', i18n.locale)
  const word = (key: string, name?: string | null) => i18n.t(`season.result.${key}`, { name })
  const numeric = (text?: string | null) => (text ? Number(text) : null)
  const tieOf = ({ tie }: ResultRow) =>
    [tie?.brokenBy && word('broken_by', named(tie.brokenBy)), tie?.isShared && word('shared')]
      .filter(Boolean)
      .join(' / ')

  const scored = (scoring?.parts ?? []).flatMap((part, at): Column[] => [
    [
      word(`figure_of.${part.kind}`, named(part)),
      (row) => numeric(row.parts[at].figure?.toFixed(6)),
    ],
    [word('points_of', named(part)), (row) => numeric(row.parts[at].points?.toFixed(6))],
  ])
  const columns: Column[] = [
    [word('rank'), (row) => row.rank],
    [i18n.t('candidate_fields.number'), (row) => row.number],
    [i18n.t('candidate_fields.name'), named],
    [i18n.t('candidate_fields.division'), (row) => named(row.division)],
    [word('division_rank'), (row) => row.divisionRank],
    ...scored,
    scoring
      ? [word('score'), (row) => numeric(row.shownScore)]
      : [word('votes'), (row) => row.votes],
    [word('tie'), tieOf],
    [i18n.t('season.tabs.titles'), (row) => row.titles.map(named).join(' / ')],
    [word('standing'), () => word(period.isCertified ? 'certified' : 'provisional')],
  ]
  return [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  ]
}

type Column = [heading: string, cellOf: (row: ResultRow) => Cell]
