import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Text as every search compares it; app/support/language/search.ts has its twin. Which letters
  -- lower() knows depends on the database's locale, so accented capitals are listed.
  create function search_form(typed text) returns text language sql immutable parallel safe
  return case when octet_length(typed) = length(typed)
    then translate(lower(typed), E' \\t\\n\\r', '')
    else lower(translate(
      normalize(typed, nfkc),
      'ァアィイゥウェエォオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂッツヅテデトドナニヌネノハバパヒビピフブプヘベペホボポマミムメモャヤュユョヨラリルレロヮワヰヱヲンヴヵヶヽヾ'
        'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝĀĒĪŌŪ' || E'・ \\t\\n\\r',
      'ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをんゔゕゖゝゞ'
        'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýāēīōū'
    ))
  end;

  -- The bar keeps a word from matching across two fields.
  alter table users drop search_text;
  alter table users add search_text text generated always as (search_form(
    coalesce(name, '') || '|' || coalesce(email, '') || '|' || coalesce(nickname, '')
  )) stored;
  drop function voter_search_text;

  alter table events drop search_text;
  alter table events add search_text text not null
    generated always as (search_form(title || '|' || coalesce(subtitle, ''))) stored;
`)
