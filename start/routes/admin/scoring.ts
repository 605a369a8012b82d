import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId, uuid } from '#start/routes/matchers'
import { staffArea } from '#start/routes/stacks'

const {
  Corrections,
  DivisionMembers,
  Divisions,
  JudgeLinks,
  Judges,
  PaperSheets,
  PartOpenings,
  Recusals,
  ResultExports,
  Results,
  ScoreExports,
  ScoreImports,
  Scores,
  ScoringExamples,
  ScoringRemovals,
  Scorings,
  SeasonDeletions,
  SeasonMoves,
  Titles,
} = controllers.admin.scoring

export default function scoringRoutes(): void {
  router
    .group(() => {
      router.group(setUpRoutes).use(staffArea('periods'))
      router.group(scoreRoutes).use(staffArea('results'))
      router
        .post('scores/import', [ScoreImports, 'store'])
        .use(staffArea('results', { uploadMegabytes: 10 }))
    })
    .prefix('periods/:id')
    .where('id', numericId)
    .where('row', numericId)
}

function setUpRoutes(): void {
  router.get('scoring', [Scorings, 'edit'])
  router.put('scoring', [Scorings, 'update'])
  router.get('scoring/example', [ScoringExamples, 'show'])
  router.get('scoring/removal', [ScoringRemovals, 'create'])
  router.post('scoring/removal', [ScoringRemovals, 'store'])

  router.get('divisions', [Divisions, 'index'])
  router.post('divisions', [Divisions, 'store'])
  router.put('divisions/members', [DivisionMembers, 'update'])
  router.get('divisions/:row', [Divisions, 'edit'])
  router.put('divisions/:row', [Divisions, 'update'])

  router.get('judges', [Judges, 'index'])
  router.post('judges', [Judges, 'store'])
  router.get('judges/:row', [Judges, 'edit'])
  router.put('judges/:row', [Judges, 'update'])
  router.get('judges/:row/recusals', [Recusals, 'edit'])
  router.put('judges/:row/recusals', [Recusals, 'update'])
  router.post('judges/:row/link', [JudgeLinks, 'store'])
  router.delete('judges/:row/link', [JudgeLinks, 'destroy'])
  router.post('opening', [PartOpenings, 'store'])
  router.delete('opening', [PartOpenings, 'destroy'])

  router.get('titles', [Titles, 'index'])
  router.post('titles', [Titles, 'store'])
  router.get('titles/:row', [Titles, 'edit'])
  router.put('titles/:row', [Titles, 'update'])

  router.post(':list/:row/move', [SeasonMoves, 'store']).where('list', /^(divisions|titles)$/)
  router
    .group(() => {
      router.get(':list/:row/deletion', [SeasonDeletions, 'create'])
      router.post(':list/:row/deletion', [SeasonDeletions, 'store'])
    })
    .where('list', /^(divisions|judges|titles)$/)
}

function scoreRoutes(): void {
  router.get('scores', [Scores, 'index'])
  router.get('scores/entry', [Corrections, 'create'])
  router.post('scores/entry', [Corrections, 'store'])
  router.get('scores/paper', [PaperSheets, 'show'])
  router.get('scores/export', [ScoreExports, 'show'])
  router.get('scores/import/:sheet', [ScoreImports, 'show']).where('sheet', uuid)
  router.put('scores/import/:sheet', [ScoreImports, 'update']).where('sheet', uuid)
  router.get('result', [Results, 'show'])
  router.get('result/export', [ResultExports, 'show'])
}
