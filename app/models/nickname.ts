import Refusal from '#exceptions/refusal'
import { searchForm } from '#support/language/search'

const LONGEST = 20

const characters = new Intl.Segmenter()

/** A fan must not pass for the organiser, or for the label of those who have no nickname. */
const RESERVED = new RegExp(
  searchForm(
    '運営|事務局|主催|実行委員|審査員|管理者|管理人|匿名の?サポーター|anonymoussupporter|' +
      '^(公式|official)|(?<!非|un)(公式|official)$|' +
      '^(the)?(匿名|スタッフ|staff|admin|administrator|organi[sz]ers?|anonymous)$'
  )
)

/** What is wrong with a public nickname, if anything. */
export function refusalOfNickname(nickname: string): Refusal | undefined {
  if ([...characters.segment(nickname)].length > LONGEST) return nicknameTooLong()
  const letters = searchForm(nickname).replace(
    /[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu,
    ''
  )
  if (RESERVED.test(letters))
    return new Refusal('accounts.refusals.nickname_reserved').at('nickname')
}

export function nicknameTooLong(): Refusal {
  return new Refusal('accounts.refusals.nickname_length', { max: LONGEST }).at('nickname')
}
