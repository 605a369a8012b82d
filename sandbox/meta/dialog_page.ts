import { html } from 'hono/html'
import { APPS, type Person, type Provider } from '#sandbox/meta/apps'

type Html = ReturnType<typeof html>

export function dialogPage(provider: Provider, person: Person, problem?: string): Html {
  return frame(
    provider,
    html`<form method="post">
      <p>
        架空の人物としてログインします。IDを変えると、別の人になれます。
        <span lang="en">Sign in as a fictional person. Change the id to be someone else.</span>
      </p>
      ${problem && html`<p class="problem" role="alert" lang="en">${problem}</p>`}
      <label>ID <input name="id" value="${person.id}" required autocomplete="off" /></label>
      <label>名前 / Name <input name="name" value="${person.name}" autocomplete="off" /></label>
      <label>
        メール / Email
        <input name="email" value="${person.email}" autocomplete="off" />
        <small>
          ${
            provider === 'instagram'
              ? 'Instagramはメールを渡しません / Instagram never passes it on'
              : '空欄でも構いません / May be left empty'
          }
        </small>
      </label>
      <button name="decision" value="allow">続ける / Continue</button>
      <button name="decision" value="cancel" formnovalidate>キャンセル / Cancel</button>
    </form>`
  )
}

export function refusalPage(provider: Provider, problem: string): Html {
  return frame(provider, html`<p class="problem" lang="en">${problem}</p>`)
}

function frame(provider: Provider, content: Html): Html {
  const { title } = APPS[provider]
  return html`<!doctype html>
    <html lang="ja">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title} (simulation)</title>
        <style>
          * {
            box-sizing: border-box;
          }
          body {
            margin: 0;
            padding: 6vh 1rem;
            background: #eceef4;
            color: #1d2130;
            font:
              1rem/1.6 system-ui,
              'Noto Sans CJK JP',
              sans-serif;
          }
          main {
            max-width: 26rem;
            margin: auto;
            overflow: hidden;
            border-radius: 1rem;
            background: #fff;
            box-shadow: 0 16px 40px -20px #1d213066;
          }
          .facebook {
            --brand: #0a5bd8;
            --wash: linear-gradient(135deg, #0a5bd8, #083f99);
          }
          .instagram {
            --brand: #b0206b;
            --wash: linear-gradient(135deg, #5b34b5, #b0206b);
          }
          header {
            padding: 1.75rem 1.5rem;
            background: var(--wash);
            color: #fff;
          }
          h1 {
            margin: 0;
            font-size: 1.35rem;
            line-height: 1.3;
          }
          p {
            margin: 0;
            font-size: 0.88rem;
          }
          p span {
            display: block;
          }
          .simulation {
            padding: 0.75rem 1.5rem;
            background: #fdf3d9;
            color: #6b4900;
            font-size: 0.8rem;
          }
          form {
            display: grid;
            gap: 0.9rem;
            padding: 1.5rem;
          }
          label {
            display: grid;
            gap: 0.2rem;
            font-size: 0.82rem;
            font-weight: 600;
          }
          small {
            color: #5a6072;
            font-weight: 400;
          }
          input,
          button {
            width: 100%;
            min-height: 2.9rem;
            padding: 0 0.8rem;
            border: 1px solid #858b9c;
            border-radius: 0.5rem;
            background: #fff;
            color: inherit;
            font: inherit;
            font-size: 1rem;
            font-weight: 400;
          }
          button {
            font-weight: 600;
            cursor: pointer;
          }
          button[value='allow'] {
            border-color: var(--brand);
            background: var(--brand);
            color: #fff;
          }
          .problem {
            padding: 1rem 1.5rem;
            background: #fcecea;
            color: #ab2323;
          }
        </style>
      </head>
      <body>
        <main class="${provider}">
          <header>
            <p lang="en">Tiara sandbox</p>
            <h1>${title} 模擬ログイン</h1>
          </header>
          <p class="simulation">
            これは模擬画面です。${title}には何も送られません。
            <span lang="en">This is a simulation. Nothing is sent to ${title}.</span>
          </p>
          ${content}
        </main>
      </body>
    </html>`
}
