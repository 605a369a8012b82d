import '@adonisjs/core/types/http'

type ParamValue = string | number | bigint | boolean

export type ScannedRoutes = {
  ALL: {
    'liveness.show': { paramsTuple?: []; params?: {} }
    'readiness.show': { paramsTuple?: []; params?: {} }
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'purchases.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'purchases.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'purchases.index': { paramsTuple?: []; params?: {} }
    'purchases.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'invoices.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'invoices.addressed': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'legal_pages.show': { paramsTuple: [ParamValue]; params: {'name': ParamValue} }
    'stripe_webhooks.store': { paramsTuple?: []; params?: {} }
    'guides.show': { paramsTuple?: []; params?: {} }
    'announcements.index': { paramsTuple?: []; params?: {} }
    'announcements.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'pages.show': { paramsTuple: [ParamValue]; params: {'slug': ParamValue} }
    'sponsor_visits.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'palettes.show': { paramsTuple: [ParamValue]; params: {'colours': ParamValue} }
    'site_images.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'width': ParamValue} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'cards.candidate': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'digest': ParamValue} }
    'cards.period': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'digest': ParamValue,'name': ParamValue} }
    'kits.show': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'kit_images.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'token': ParamValue,'digest': ParamValue,'name': ParamValue} }
    'ranking_embeds.show': { paramsTuple?: []; params?: {} }
    'candidate_embeds.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'oembeds.show': { paramsTuple?: []; params?: {} }
    'reminders.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'sitemaps.show': { paramsTuple?: []; params?: {} }
    'robots.show': { paramsTuple?: []; params?: {} }
    'judging.card': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'judging.state': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'judging.score': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'judging.submit': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'screens.show': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'events.index': { paramsTuple?: []; params?: {} }
    'events.feed': { paramsTuple?: []; params?: {} }
    'events.ranking': { paramsTuple?: []; params?: {} }
    'events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'events.calendar': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'events.wish': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'events.unwish': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'api.events.index': { paramsTuple?: []; params?: {} }
    'api.events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'api.event_sessions.index': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_sessions.show': { paramsTuple: [ParamValue,ParamValue]; params: {'eventKey': ParamValue,'sessionKey': ParamValue} }
    'api.timeline_items.index': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_cards.index': { paramsTuple?: []; params?: {} }
    'api.event_profiles.show': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_rankings.show': { paramsTuple?: []; params?: {} }
    'api.references.show': { paramsTuple?: []; params?: {} }
    'api.reference': { paramsTuple?: []; params?: {} }
    'home': { paramsTuple?: []; params?: {} }
    'rankings.show': { paramsTuple?: []; params?: {} }
    'periods.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.index': { paramsTuple?: []; params?: {} }
    'results.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'candidates.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'free_votes.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'supporters.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'api.ranking': { paramsTuple?: []; params?: {} }
    'api.result': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
    'auth.start': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'auth.callback': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'me.show': { paramsTuple?: []; params?: {} }
    'me.nickname.update': { paramsTuple?: []; params?: {} }
    'me.deletion.create': { paramsTuple?: []; params?: {} }
    'me.deletion.store': { paramsTuple?: []; params?: {} }
    'logout': { paramsTuple?: []; params?: {} }
    'deletion_requests.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'deauthorizations.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'deletion_requests.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'audit.show': { paramsTuple?: []; params?: {} }
    'audit.script': { paramsTuple?: []; params?: {} }
    'periods.audit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.certificate': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.checkpoint': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.ledger': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'receipts.index': { paramsTuple?: []; params?: {} }
    'receipts.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'receipts.proof': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'admin.login': { paramsTuple?: []; params?: {} }
    'admin.staff_sessions.store': { paramsTuple?: []; params?: {} }
    'admin.setups.create': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'admin.setups.store': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'admin.dashboard.show': { paramsTuple?: []; params?: {} }
    'admin.exports.index': { paramsTuple?: []; params?: {} }
    'admin.exports.show': { paramsTuple: [ParamValue]; params: {'name': ParamValue} }
    'admin.changes.index': { paramsTuple?: []; params?: {} }
    'admin.change_exports.show': { paramsTuple?: []; params?: {} }
    'admin.packages.index': { paramsTuple?: []; params?: {} }
    'admin.packages.create': { paramsTuple?: []; params?: {} }
    'admin.packages.store': { paramsTuple?: []; params?: {} }
    'admin.packages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.packages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.packages.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.package_deletions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.package_positions.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.package_sales.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.bulk_refunds.index': { paramsTuple?: []; params?: {} }
    'admin.bulk_refunds.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.bulk_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.bulk_refunds.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.refunds.index': { paramsTuple?: []; params?: {} }
    'admin.fraud_warnings.index': { paramsTuple?: []; params?: {} }
    'admin.payments.index': { paramsTuple?: []; params?: {} }
    'admin.payments.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_refunds.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.repayments.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.repayments.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_dismissals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_dismissals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchases.index': { paramsTuple?: []; params?: {} }
    'admin.purchases.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.agreed_terms.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchase_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchase_refunds.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.journal_entries.index': { paramsTuple?: []; params?: {} }
    'admin.payouts.index': { paramsTuple?: []; params?: {} }
    'admin.balance_readings.store': { paramsTuple?: []; params?: {} }
    'admin.payouts.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.index': { paramsTuple?: []; params?: {} }
    'admin.candidates.create': { paramsTuple?: []; params?: {} }
    'admin.candidates.store': { paramsTuple?: []; params?: {} }
    'admin.candidates.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.preview': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.deletion.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.deletion.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.takedown.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.takedown.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.takedown.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sheets.export': { paramsTuple?: []; params?: {} }
    'admin.sheets.create': { paramsTuple?: []; params?: {} }
    'admin.sheets.show': { paramsTuple: [ParamValue]; params: {'sheet': ParamValue} }
    'admin.sheets.update': { paramsTuple: [ParamValue]; params: {'sheet': ParamValue} }
    'admin.sheets.answers': { paramsTuple: [ParamValue]; params: {'sheet': ParamValue} }
    'admin.photo_uploads.create': { paramsTuple?: []; params?: {} }
    'admin.photo_uploads.thumbnail': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photo_uploads.show': { paramsTuple: [ParamValue]; params: {'upload': ParamValue} }
    'admin.photo_uploads.update': { paramsTuple: [ParamValue]; params: {'upload': ParamValue} }
    'admin.photo_uploads.destroy': { paramsTuple: [ParamValue]; params: {'upload': ParamValue} }
    'admin.entries.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.position': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.withdrawal.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.withdrawal.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.withdrawal.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.position': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.file.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'admin.sheets.store': { paramsTuple?: []; params?: {} }
    'admin.photos.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photo_uploads.store': { paramsTuple?: []; params?: {} }
    'admin.photos.file.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.periods.index': { paramsTuple?: []; params?: {} }
    'admin.periods.create': { paramsTuple?: []; params?: {} }
    'admin.periods.store': { paramsTuple?: []; params?: {} }
    'admin.periods.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.periods.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.periods.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_activations.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_activations.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_activations.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_line_ups.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_line_ups.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_displays.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_displays.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_reveals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_reveals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_pauses.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_pauses.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_resumptions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_resumptions.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_closures.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_closures.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_deletions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_deletions.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scorings.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scorings.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_examples.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_removals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_removals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.division_members.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.divisions.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.judges.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.judges.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.judges.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.judges.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.recusals.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.recusals.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.judge_links.store': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.judge_links.destroy': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.part_openings.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.part_openings.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.titles.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.titles.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.titles.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.titles.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.season_moves.store': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'list': ParamValue,'row': ParamValue} }
    'admin.season_deletions.create': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'list': ParamValue,'row': ParamValue} }
    'admin.season_deletions.store': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'list': ParamValue,'row': ParamValue} }
    'admin.scores.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.corrections.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.corrections.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.paper_sheets.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_exports.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_imports.show': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'sheet': ParamValue} }
    'admin.score_imports.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'sheet': ParamValue} }
    'admin.results.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.result_exports.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_imports.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.index': { paramsTuple?: []; params?: {} }
    'admin.voters.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.ban.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.ban.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.ban.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.nickname.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.nickname.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.anonymisation.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.anonymisation.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_groups.index': { paramsTuple?: []; params?: {} }
    'admin.fraud_groups.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_verdicts.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_verdicts.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_dismissals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_dismissals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_scans.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.ledgers.index': { paramsTuple?: []; params?: {} }
    'admin.whole_ledgers.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.ledger_checks.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.untimely_voidings.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.untimely_voidings.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stages.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_steps.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_steps.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_orders.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_links.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_links.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_cards.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.events.index': { paramsTuple?: []; params?: {} }
    'admin.events.create': { paramsTuple?: []; params?: {} }
    'admin.events.store': { paramsTuple?: []; params?: {} }
    'admin.events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.edit': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.update': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.destroy': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.files.create': { paramsTuple?: []; params?: {} }
    'admin.events.files.show': { paramsTuple?: []; params?: {} }
    'admin.events.parts.create': { paramsTuple: [ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue} }
    'admin.events.parts.store': { paramsTuple: [ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue} }
    'admin.events.parts.edit': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue,'partKey': ParamValue} }
    'admin.events.parts.update': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue,'partKey': ParamValue} }
    'admin.events.parts.destroy': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue,'partKey': ParamValue} }
    'admin.events.listings.index': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.listings.create': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.listings.store': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.listings.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'table': ParamValue,'key': ParamValue} }
    'admin.events.listings.update': { paramsTuple: [ParamValue,ParamValue]; params: {'table': ParamValue,'key': ParamValue} }
    'admin.events.listings.destroy': { paramsTuple: [ParamValue,ParamValue]; params: {'table': ParamValue,'key': ParamValue} }
    'admin.events.files.store': { paramsTuple?: []; params?: {} }
    'admin.kit_lists.show': { paramsTuple?: []; params?: {} }
    'admin.kit_lists.store': { paramsTuple?: []; params?: {} }
    'admin.kit_links.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.kit_links.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.kit_revocations.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.kit_revocations.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sharing_settings.edit': { paramsTuple?: []; params?: {} }
    'admin.sharing_settings.update': { paramsTuple?: []; params?: {} }
    'admin.branding_images.index': { paramsTuple?: []; params?: {} }
    'admin.branding_images.update': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.branding_images.confirm': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.branding_images.destroy': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.sponsors.index': { paramsTuple?: []; params?: {} }
    'admin.sponsors.create': { paramsTuple?: []; params?: {} }
    'admin.sponsors.store': { paramsTuple?: []; params?: {} }
    'admin.sponsors.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sponsors.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.settings.edit': { paramsTuple?: [ParamValue?]; params?: {'part'?: ParamValue} }
    'admin.settings.update': { paramsTuple: [ParamValue]; params: {'part': ParamValue} }
    'admin.framings.update': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.announcements.index': { paramsTuple?: []; params?: {} }
    'admin.announcements.create': { paramsTuple?: []; params?: {} }
    'admin.announcements.store': { paramsTuple?: []; params?: {} }
    'admin.announcements.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.announcements.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.pages.index': { paramsTuple?: []; params?: {} }
    'admin.pages.create': { paramsTuple?: []; params?: {} }
    'admin.pages.store': { paramsTuple?: []; params?: {} }
    'admin.pages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.pages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.custom_fields.index': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.create': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.store': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.custom_fields.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.questions.index': { paramsTuple?: []; params?: {} }
    'admin.questions.create': { paramsTuple?: []; params?: {} }
    'admin.questions.store': { paramsTuple?: []; params?: {} }
    'admin.questions.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.questions.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.usual_questions.store': { paramsTuple?: []; params?: {} }
    'admin.content_deletions.create': { paramsTuple: [ParamValue,ParamValue]; params: {'list': ParamValue,'id': ParamValue} }
    'admin.content_deletions.store': { paramsTuple: [ParamValue,ParamValue]; params: {'list': ParamValue,'id': ParamValue} }
    'admin.content_moves.store': { paramsTuple: [ParamValue,ParamValue]; params: {'list': ParamValue,'id': ParamValue} }
    'admin.logout': { paramsTuple?: []; params?: {} }
    'admin.account': { paramsTuple?: []; params?: {} }
    'admin.own_accounts.edit': { paramsTuple: [ParamValue]; params: {'part': ParamValue} }
    'admin.own_accounts.update': { paramsTuple: [ParamValue]; params: {'part': ParamValue} }
    'admin.staff_members.index': { paramsTuple?: []; params?: {} }
    'admin.staff_members.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_members.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_removals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_removals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_resets.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_resets.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.invitations.store': { paramsTuple?: []; params?: {} }
    'admin.invitations.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.unknown': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
    'not_found.show': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
  GET: {
    'liveness.show': { paramsTuple?: []; params?: {} }
    'readiness.show': { paramsTuple?: []; params?: {} }
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'purchases.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'purchases.index': { paramsTuple?: []; params?: {} }
    'purchases.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'invoices.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'legal_pages.show': { paramsTuple: [ParamValue]; params: {'name': ParamValue} }
    'guides.show': { paramsTuple?: []; params?: {} }
    'announcements.index': { paramsTuple?: []; params?: {} }
    'announcements.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'pages.show': { paramsTuple: [ParamValue]; params: {'slug': ParamValue} }
    'sponsor_visits.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'palettes.show': { paramsTuple: [ParamValue]; params: {'colours': ParamValue} }
    'site_images.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'width': ParamValue} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'cards.candidate': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'digest': ParamValue} }
    'cards.period': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'digest': ParamValue,'name': ParamValue} }
    'kits.show': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'kit_images.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'token': ParamValue,'digest': ParamValue,'name': ParamValue} }
    'ranking_embeds.show': { paramsTuple?: []; params?: {} }
    'candidate_embeds.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'oembeds.show': { paramsTuple?: []; params?: {} }
    'reminders.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'sitemaps.show': { paramsTuple?: []; params?: {} }
    'robots.show': { paramsTuple?: []; params?: {} }
    'judging.card': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'judging.state': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'screens.show': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'events.index': { paramsTuple?: []; params?: {} }
    'events.feed': { paramsTuple?: []; params?: {} }
    'events.ranking': { paramsTuple?: []; params?: {} }
    'events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'events.calendar': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'api.events.index': { paramsTuple?: []; params?: {} }
    'api.events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'api.event_sessions.index': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_sessions.show': { paramsTuple: [ParamValue,ParamValue]; params: {'eventKey': ParamValue,'sessionKey': ParamValue} }
    'api.timeline_items.index': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_cards.index': { paramsTuple?: []; params?: {} }
    'api.event_profiles.show': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_rankings.show': { paramsTuple?: []; params?: {} }
    'api.references.show': { paramsTuple?: []; params?: {} }
    'api.reference': { paramsTuple?: []; params?: {} }
    'home': { paramsTuple?: []; params?: {} }
    'rankings.show': { paramsTuple?: []; params?: {} }
    'periods.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.index': { paramsTuple?: []; params?: {} }
    'results.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'candidates.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'supporters.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'api.ranking': { paramsTuple?: []; params?: {} }
    'api.result': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
    'auth.start': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'auth.callback': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'me.show': { paramsTuple?: []; params?: {} }
    'me.deletion.create': { paramsTuple?: []; params?: {} }
    'deletion_requests.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'audit.show': { paramsTuple?: []; params?: {} }
    'audit.script': { paramsTuple?: []; params?: {} }
    'periods.audit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.certificate': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.checkpoint': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.ledger': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'receipts.index': { paramsTuple?: []; params?: {} }
    'receipts.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'receipts.proof': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'admin.login': { paramsTuple?: []; params?: {} }
    'admin.setups.create': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'admin.dashboard.show': { paramsTuple?: []; params?: {} }
    'admin.exports.index': { paramsTuple?: []; params?: {} }
    'admin.exports.show': { paramsTuple: [ParamValue]; params: {'name': ParamValue} }
    'admin.changes.index': { paramsTuple?: []; params?: {} }
    'admin.change_exports.show': { paramsTuple?: []; params?: {} }
    'admin.packages.index': { paramsTuple?: []; params?: {} }
    'admin.packages.create': { paramsTuple?: []; params?: {} }
    'admin.packages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.package_deletions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.bulk_refunds.index': { paramsTuple?: []; params?: {} }
    'admin.bulk_refunds.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.bulk_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.refunds.index': { paramsTuple?: []; params?: {} }
    'admin.fraud_warnings.index': { paramsTuple?: []; params?: {} }
    'admin.payments.index': { paramsTuple?: []; params?: {} }
    'admin.payments.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.repayments.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_dismissals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchases.index': { paramsTuple?: []; params?: {} }
    'admin.purchases.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.agreed_terms.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchase_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.journal_entries.index': { paramsTuple?: []; params?: {} }
    'admin.payouts.index': { paramsTuple?: []; params?: {} }
    'admin.payouts.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.index': { paramsTuple?: []; params?: {} }
    'admin.candidates.create': { paramsTuple?: []; params?: {} }
    'admin.candidates.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.preview': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.deletion.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.takedown.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sheets.export': { paramsTuple?: []; params?: {} }
    'admin.sheets.create': { paramsTuple?: []; params?: {} }
    'admin.sheets.show': { paramsTuple: [ParamValue]; params: {'sheet': ParamValue} }
    'admin.photo_uploads.create': { paramsTuple?: []; params?: {} }
    'admin.photo_uploads.thumbnail': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photo_uploads.show': { paramsTuple: [ParamValue]; params: {'upload': ParamValue} }
    'admin.entries.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.withdrawal.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.file.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'admin.periods.index': { paramsTuple?: []; params?: {} }
    'admin.periods.create': { paramsTuple?: []; params?: {} }
    'admin.periods.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.periods.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_activations.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_line_ups.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_displays.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_reveals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_pauses.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_resumptions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_closures.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_deletions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scorings.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_examples.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_removals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.judges.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.judges.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.recusals.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.titles.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.titles.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.season_deletions.create': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'list': ParamValue,'row': ParamValue} }
    'admin.scores.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.corrections.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.paper_sheets.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_exports.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_imports.show': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'sheet': ParamValue} }
    'admin.results.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.result_exports.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.index': { paramsTuple?: []; params?: {} }
    'admin.voters.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.ban.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.nickname.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.anonymisation.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_groups.index': { paramsTuple?: []; params?: {} }
    'admin.fraud_groups.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_verdicts.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_dismissals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.ledgers.index': { paramsTuple?: []; params?: {} }
    'admin.whole_ledgers.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.untimely_voidings.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stages.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_cards.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.events.index': { paramsTuple?: []; params?: {} }
    'admin.events.create': { paramsTuple?: []; params?: {} }
    'admin.events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.edit': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.files.create': { paramsTuple?: []; params?: {} }
    'admin.events.files.show': { paramsTuple?: []; params?: {} }
    'admin.events.parts.create': { paramsTuple: [ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue} }
    'admin.events.parts.edit': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue,'partKey': ParamValue} }
    'admin.events.listings.index': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.listings.create': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.listings.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'table': ParamValue,'key': ParamValue} }
    'admin.kit_lists.show': { paramsTuple?: []; params?: {} }
    'admin.kit_links.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.kit_revocations.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sharing_settings.edit': { paramsTuple?: []; params?: {} }
    'admin.branding_images.index': { paramsTuple?: []; params?: {} }
    'admin.branding_images.confirm': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.sponsors.index': { paramsTuple?: []; params?: {} }
    'admin.sponsors.create': { paramsTuple?: []; params?: {} }
    'admin.sponsors.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.settings.edit': { paramsTuple?: [ParamValue?]; params?: {'part'?: ParamValue} }
    'admin.announcements.index': { paramsTuple?: []; params?: {} }
    'admin.announcements.create': { paramsTuple?: []; params?: {} }
    'admin.announcements.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.pages.index': { paramsTuple?: []; params?: {} }
    'admin.pages.create': { paramsTuple?: []; params?: {} }
    'admin.pages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.custom_fields.index': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.create': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.questions.index': { paramsTuple?: []; params?: {} }
    'admin.questions.create': { paramsTuple?: []; params?: {} }
    'admin.questions.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.content_deletions.create': { paramsTuple: [ParamValue,ParamValue]; params: {'list': ParamValue,'id': ParamValue} }
    'admin.account': { paramsTuple?: []; params?: {} }
    'admin.own_accounts.edit': { paramsTuple: [ParamValue]; params: {'part': ParamValue} }
    'admin.staff_members.index': { paramsTuple?: []; params?: {} }
    'admin.staff_members.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_removals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_resets.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.unknown': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
    'not_found.show': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
  HEAD: {
    'liveness.show': { paramsTuple?: []; params?: {} }
    'readiness.show': { paramsTuple?: []; params?: {} }
    'photos.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'purchases.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'purchases.index': { paramsTuple?: []; params?: {} }
    'purchases.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'invoices.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'legal_pages.show': { paramsTuple: [ParamValue]; params: {'name': ParamValue} }
    'guides.show': { paramsTuple?: []; params?: {} }
    'announcements.index': { paramsTuple?: []; params?: {} }
    'announcements.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'pages.show': { paramsTuple: [ParamValue]; params: {'slug': ParamValue} }
    'sponsor_visits.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'palettes.show': { paramsTuple: [ParamValue]; params: {'colours': ParamValue} }
    'site_images.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'width': ParamValue} }
    'assets.show': { paramsTuple: [ParamValue,ParamValue]; params: {'digest': ParamValue,'name': ParamValue} }
    'cards.candidate': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'digest': ParamValue} }
    'cards.period': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'digest': ParamValue,'name': ParamValue} }
    'kits.show': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'kit_images.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'token': ParamValue,'digest': ParamValue,'name': ParamValue} }
    'ranking_embeds.show': { paramsTuple?: []; params?: {} }
    'candidate_embeds.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'oembeds.show': { paramsTuple?: []; params?: {} }
    'reminders.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'sitemaps.show': { paramsTuple?: []; params?: {} }
    'robots.show': { paramsTuple?: []; params?: {} }
    'judging.card': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'judging.state': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'screens.show': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'events.index': { paramsTuple?: []; params?: {} }
    'events.feed': { paramsTuple?: []; params?: {} }
    'events.ranking': { paramsTuple?: []; params?: {} }
    'events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'events.calendar': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'api.events.index': { paramsTuple?: []; params?: {} }
    'api.events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'api.event_sessions.index': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_sessions.show': { paramsTuple: [ParamValue,ParamValue]; params: {'eventKey': ParamValue,'sessionKey': ParamValue} }
    'api.timeline_items.index': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_cards.index': { paramsTuple?: []; params?: {} }
    'api.event_profiles.show': { paramsTuple: [ParamValue]; params: {'eventKey': ParamValue} }
    'api.event_rankings.show': { paramsTuple?: []; params?: {} }
    'api.references.show': { paramsTuple?: []; params?: {} }
    'api.reference': { paramsTuple?: []; params?: {} }
    'home': { paramsTuple?: []; params?: {} }
    'rankings.show': { paramsTuple?: []; params?: {} }
    'periods.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.index': { paramsTuple?: []; params?: {} }
    'results.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'candidates.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'supporters.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'api.ranking': { paramsTuple?: []; params?: {} }
    'api.result': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'login': { paramsTuple?: []; params?: {} }
    'auth.start': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'auth.callback': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'me.show': { paramsTuple?: []; params?: {} }
    'me.deletion.create': { paramsTuple?: []; params?: {} }
    'deletion_requests.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'audit.show': { paramsTuple?: []; params?: {} }
    'audit.script': { paramsTuple?: []; params?: {} }
    'periods.audit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.certificate': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.checkpoint': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'periods.ledger': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'receipts.index': { paramsTuple?: []; params?: {} }
    'receipts.show': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'receipts.proof': { paramsTuple: [ParamValue]; params: {'code': ParamValue} }
    'admin.login': { paramsTuple?: []; params?: {} }
    'admin.setups.create': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'admin.dashboard.show': { paramsTuple?: []; params?: {} }
    'admin.exports.index': { paramsTuple?: []; params?: {} }
    'admin.exports.show': { paramsTuple: [ParamValue]; params: {'name': ParamValue} }
    'admin.changes.index': { paramsTuple?: []; params?: {} }
    'admin.change_exports.show': { paramsTuple?: []; params?: {} }
    'admin.packages.index': { paramsTuple?: []; params?: {} }
    'admin.packages.create': { paramsTuple?: []; params?: {} }
    'admin.packages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.package_deletions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.bulk_refunds.index': { paramsTuple?: []; params?: {} }
    'admin.bulk_refunds.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.bulk_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.refunds.index': { paramsTuple?: []; params?: {} }
    'admin.fraud_warnings.index': { paramsTuple?: []; params?: {} }
    'admin.payments.index': { paramsTuple?: []; params?: {} }
    'admin.payments.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.repayments.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_dismissals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchases.index': { paramsTuple?: []; params?: {} }
    'admin.purchases.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.agreed_terms.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchase_refunds.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.journal_entries.index': { paramsTuple?: []; params?: {} }
    'admin.payouts.index': { paramsTuple?: []; params?: {} }
    'admin.payouts.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.index': { paramsTuple?: []; params?: {} }
    'admin.candidates.create': { paramsTuple?: []; params?: {} }
    'admin.candidates.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.preview': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.deletion.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.takedown.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sheets.export': { paramsTuple?: []; params?: {} }
    'admin.sheets.create': { paramsTuple?: []; params?: {} }
    'admin.sheets.show': { paramsTuple: [ParamValue]; params: {'sheet': ParamValue} }
    'admin.photo_uploads.create': { paramsTuple?: []; params?: {} }
    'admin.photo_uploads.thumbnail': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photo_uploads.show': { paramsTuple: [ParamValue]; params: {'upload': ParamValue} }
    'admin.entries.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.withdrawal.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.file.show': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'version': ParamValue,'name': ParamValue} }
    'admin.periods.index': { paramsTuple?: []; params?: {} }
    'admin.periods.create': { paramsTuple?: []; params?: {} }
    'admin.periods.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.periods.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_activations.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_line_ups.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_displays.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_reveals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_pauses.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_resumptions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_closures.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_deletions.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scorings.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_examples.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_removals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.judges.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.judges.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.recusals.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.titles.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.titles.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.season_deletions.create': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'list': ParamValue,'row': ParamValue} }
    'admin.scores.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.corrections.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.paper_sheets.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_exports.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_imports.show': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'sheet': ParamValue} }
    'admin.results.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.result_exports.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.index': { paramsTuple?: []; params?: {} }
    'admin.voters.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.ban.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.nickname.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.anonymisation.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_groups.index': { paramsTuple?: []; params?: {} }
    'admin.fraud_groups.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_verdicts.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_dismissals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.ledgers.index': { paramsTuple?: []; params?: {} }
    'admin.whole_ledgers.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.untimely_voidings.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stages.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_cards.index': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.events.index': { paramsTuple?: []; params?: {} }
    'admin.events.create': { paramsTuple?: []; params?: {} }
    'admin.events.show': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.edit': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.files.create': { paramsTuple?: []; params?: {} }
    'admin.events.files.show': { paramsTuple?: []; params?: {} }
    'admin.events.parts.create': { paramsTuple: [ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue} }
    'admin.events.parts.edit': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue,'partKey': ParamValue} }
    'admin.events.listings.index': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.listings.create': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.listings.edit': { paramsTuple: [ParamValue,ParamValue]; params: {'table': ParamValue,'key': ParamValue} }
    'admin.kit_lists.show': { paramsTuple?: []; params?: {} }
    'admin.kit_links.show': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.kit_revocations.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sharing_settings.edit': { paramsTuple?: []; params?: {} }
    'admin.branding_images.index': { paramsTuple?: []; params?: {} }
    'admin.branding_images.confirm': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.sponsors.index': { paramsTuple?: []; params?: {} }
    'admin.sponsors.create': { paramsTuple?: []; params?: {} }
    'admin.sponsors.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.settings.edit': { paramsTuple?: [ParamValue?]; params?: {'part'?: ParamValue} }
    'admin.announcements.index': { paramsTuple?: []; params?: {} }
    'admin.announcements.create': { paramsTuple?: []; params?: {} }
    'admin.announcements.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.pages.index': { paramsTuple?: []; params?: {} }
    'admin.pages.create': { paramsTuple?: []; params?: {} }
    'admin.pages.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.custom_fields.index': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.create': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.questions.index': { paramsTuple?: []; params?: {} }
    'admin.questions.create': { paramsTuple?: []; params?: {} }
    'admin.questions.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.content_deletions.create': { paramsTuple: [ParamValue,ParamValue]; params: {'list': ParamValue,'id': ParamValue} }
    'admin.account': { paramsTuple?: []; params?: {} }
    'admin.own_accounts.edit': { paramsTuple: [ParamValue]; params: {'part': ParamValue} }
    'admin.staff_members.index': { paramsTuple?: []; params?: {} }
    'admin.staff_members.edit': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_removals.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_resets.create': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.unknown': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
    'not_found.show': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
  POST: {
    'purchases.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'invoices.addressed': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'stripe_webhooks.store': { paramsTuple?: []; params?: {} }
    'judging.score': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'judging.submit': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'events.wish': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'free_votes.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'me.nickname.update': { paramsTuple?: []; params?: {} }
    'me.deletion.store': { paramsTuple?: []; params?: {} }
    'logout': { paramsTuple?: []; params?: {} }
    'deletion_requests.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'deauthorizations.store': { paramsTuple: [ParamValue]; params: {'provider': ParamValue} }
    'admin.staff_sessions.store': { paramsTuple?: []; params?: {} }
    'admin.setups.store': { paramsTuple: [ParamValue]; params: {'token': ParamValue} }
    'admin.packages.store': { paramsTuple?: []; params?: {} }
    'admin.bulk_refunds.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_refunds.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.repayments.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.payment_dismissals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.purchase_refunds.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.balance_readings.store': { paramsTuple?: []; params?: {} }
    'admin.candidates.store': { paramsTuple?: []; params?: {} }
    'admin.candidates.deletion.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.takedown.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.withdrawal.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sheets.store': { paramsTuple?: []; params?: {} }
    'admin.photos.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photo_uploads.store': { paramsTuple?: []; params?: {} }
    'admin.periods.store': { paramsTuple?: []; params?: {} }
    'admin.period_activations.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_line_ups.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_reveals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_pauses.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_resumptions.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_closures.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_deletions.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scoring_removals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.judges.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.judge_links.store': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.part_openings.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.titles.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.season_moves.store': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'list': ParamValue,'row': ParamValue} }
    'admin.season_deletions.store': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'id': ParamValue,'list': ParamValue,'row': ParamValue} }
    'admin.corrections.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.score_imports.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.ban.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.anonymisation.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_verdicts.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_dismissals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.fraud_scans.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.ledger_checks.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.untimely_voidings.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.certifications.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_steps.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_links.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.events.store': { paramsTuple?: []; params?: {} }
    'admin.events.parts.store': { paramsTuple: [ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue} }
    'admin.events.listings.store': { paramsTuple: [ParamValue]; params: {'table': ParamValue} }
    'admin.events.files.store': { paramsTuple?: []; params?: {} }
    'admin.kit_lists.store': { paramsTuple?: []; params?: {} }
    'admin.kit_links.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.kit_revocations.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sponsors.store': { paramsTuple?: []; params?: {} }
    'admin.announcements.store': { paramsTuple?: []; params?: {} }
    'admin.pages.store': { paramsTuple?: []; params?: {} }
    'admin.custom_fields.store': { paramsTuple?: []; params?: {} }
    'admin.questions.store': { paramsTuple?: []; params?: {} }
    'admin.usual_questions.store': { paramsTuple?: []; params?: {} }
    'admin.content_deletions.store': { paramsTuple: [ParamValue,ParamValue]; params: {'list': ParamValue,'id': ParamValue} }
    'admin.content_moves.store': { paramsTuple: [ParamValue,ParamValue]; params: {'list': ParamValue,'id': ParamValue} }
    'admin.logout': { paramsTuple?: []; params?: {} }
    'admin.staff_removals.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.staff_resets.store': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.invitations.store': { paramsTuple?: []; params?: {} }
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
  DELETE: {
    'events.unwish': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.packages.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.takedown.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photo_uploads.destroy': { paramsTuple: [ParamValue]; params: {'upload': ParamValue} }
    'admin.entries.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.withdrawal.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_activations.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.judge_links.destroy': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.part_openings.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.ban.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.voters.nickname.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_steps.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_links.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.events.destroy': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.parts.destroy': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue,'partKey': ParamValue} }
    'admin.events.listings.destroy': { paramsTuple: [ParamValue,ParamValue]; params: {'table': ParamValue,'key': ParamValue} }
    'admin.branding_images.destroy': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.invitations.destroy': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
  PUT: {
    'admin.packages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.package_positions.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.package_sales.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.candidates.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sheets.update': { paramsTuple: [ParamValue]; params: {'sheet': ParamValue} }
    'admin.sheets.answers': { paramsTuple: [ParamValue]; params: {'sheet': ParamValue} }
    'admin.photo_uploads.update': { paramsTuple: [ParamValue]; params: {'upload': ParamValue} }
    'admin.entries.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.entries.position': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.position': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.photos.file.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.periods.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.period_displays.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.scorings.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.division_members.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.divisions.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.judges.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.recusals.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.titles.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'row': ParamValue} }
    'admin.score_imports.update': { paramsTuple: [ParamValue,ParamValue]; params: {'id': ParamValue,'sheet': ParamValue} }
    'admin.stages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.stage_orders.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.events.update': { paramsTuple: [ParamValue]; params: {'key': ParamValue} }
    'admin.events.parts.update': { paramsTuple: [ParamValue,ParamValue,ParamValue]; params: {'key': ParamValue,'list': ParamValue,'partKey': ParamValue} }
    'admin.events.listings.update': { paramsTuple: [ParamValue,ParamValue]; params: {'table': ParamValue,'key': ParamValue} }
    'admin.sharing_settings.update': { paramsTuple?: []; params?: {} }
    'admin.branding_images.update': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.sponsors.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.settings.update': { paramsTuple: [ParamValue]; params: {'part': ParamValue} }
    'admin.framings.update': { paramsTuple: [ParamValue]; params: {'kind': ParamValue} }
    'admin.announcements.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.pages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.custom_fields.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.questions.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.own_accounts.update': { paramsTuple: [ParamValue]; params: {'part': ParamValue} }
    'admin.staff_members.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
  PATCH: {
    'admin.packages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.periods.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.sponsors.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.announcements.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.pages.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.custom_fields.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'admin.questions.update': { paramsTuple: [ParamValue]; params: {'id': ParamValue} }
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
  OPTIONS: {
    'api.fallback': { paramsTuple: [...ParamValue[]]; params: {'*': ParamValue[]} }
  }
}
declare module '@adonisjs/core/types/http' {
  export interface RoutesList extends ScannedRoutes {}
}