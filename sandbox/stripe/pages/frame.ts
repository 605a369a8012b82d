import type { Context, MiddlewareHandler } from 'hono'
import { html, raw } from 'hono/html'
import { DateTime } from 'luxon'
import { WORDS, type Language } from '#sandbox/stripe/pages/words'
import type { Payment } from '#sandbox/stripe/payment'

export type Html = ReturnType<typeof html>

/** Cool and plain on purpose: nobody should take these pages for the contest's own. */
const STYLE = `
*{box-sizing:border-box}
body{margin:0;background:#f3f5f9;color:#1c2333;font:1rem/1.65 system-ui,'Hiragino Sans','Noto Sans CJK JP',sans-serif;overflow-wrap:anywhere}
h1,h2,p,ul,dl,dd{margin:0;padding:0}h1{font-size:1.3rem}h2{font-size:1rem}ul{list-style:none}p:empty,ul:not(:has(li)){display:none}
a{color:#2946b8;text-underline-offset:.2em}nav a{display:inline-block;padding:.3rem 0}
aside{padding:.6rem 1rem;background:#ffe9a8;color:#493500;font-size:.85rem;font-weight:600;text-align:center}
main{display:grid;gap:1rem;max-width:30rem;margin:auto;padding:1.5rem 1rem 3rem}main.wide{max-width:46rem}
.card{display:grid;gap:.8rem;padding:1.25rem;border:1px solid #dde2ec;border-radius:.75rem;background:#fff;box-shadow:0 6px 20px -14px #1c233366}
.row{display:flex;flex-wrap:wrap;gap:.5rem 1rem;align-items:center;justify-content:space-between}
.buttons{display:flex;flex-wrap:wrap;gap:.5rem;align-items:end}.stack{display:grid;gap:.6rem}
.total{font-size:2.2rem;font-weight:700;line-height:1.2}.sum{font-size:1.4rem;font-weight:700}
.quiet,label,dt{color:#556078;font-size:.85rem}label{display:grid;gap:.15rem}.grow{flex:1}code{font-size:.75rem}
button,input{min-height:2.75rem;padding:.4rem 1rem;border:1px solid #8490a8;border-radius:.5rem;background:#fff;color:#1c2333;font:inherit;font-size:1rem}
input{width:100%}input[type=number]{width:8rem}button{font-size:.9rem;font-weight:600;cursor:pointer}button:hover{filter:brightness(.95)}
.main{border-color:#2946b8;background:#2946b8;color:#fff}.stack .main{min-height:3.25rem;font-size:1.05rem}.plain{border:0;color:#2946b8}
.badge{padding:.1rem .7rem;border-radius:1rem;background:#e8ebf2;font-size:.8rem;font-weight:600}
.note{padding:.7rem 1rem;border-radius:.5rem;background:#e8ebf2}
.paid{background:#dff3e7;color:#14573a}.waiting{background:#fff1c9;color:#5c4200}.bad{background:#fde7e5;color:#961c1c}
li.row{padding:.4rem 0;border-top:1px solid #e8ebf2;font-size:.9rem}
`

/** The language asked for in the URL, else the shop's choice, else the browser's. */
export function languageOf(c: Context, locale?: string): Language {
  const wishes = [c.req.query('lang'), locale, c.req.header('accept-language')]
  return wishes.find((it) => it && it !== 'auto')?.startsWith('en') ? 'en' : 'ja'
}

export function frame(
  language: Language,
  title: 'checkout' | 'voucher' | 'console',
  body: Html
): Html {
  const words = WORDS[language]
  const other = language === 'ja' ? 'en' : 'ja'
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${words[title]}</title>
        <style>
          ${raw(STYLE)}
        </style>
      </head>
      <body>
        <aside>${words.simulation}</aside>
        <main class="${title === 'console' ? 'wide' : ''}">
          <nav class="row">
            <h1>${words[title]}</h1>
            <a href="?lang=${other}" lang="${other}">${words.otherLanguage}</a>
          </nav>
          ${body}
        </main>
      </body>
    </html>`
}

/** Keeps a page of another site from pressing the sandbox's buttons. */
export const sameOrigin: MiddlewareHandler = async (c, next) => {
  const origin = c.req.header('origin')
  if (origin && origin !== new URL(c.req.url).origin) return c.text('Forbidden', 403)
  await next()
}

export function yen(amount: number): string {
  return `${amount < 0 ? '−' : ''}¥${Math.abs(amount).toLocaleString('en')}`
}

export function japanTime(seconds: number): string {
  return DateTime.fromSeconds(seconds, { zone: 'Asia/Tokyo' }).toFormat("yyyy-MM-dd HH:mm 'JST'")
}

export function productOf({ order }: Payment): string {
  return order.parameters.line_items.map((item) => item.price_data.product_data.name).join(', ')
}
