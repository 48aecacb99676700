import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Account } from 'turnfold/marks';
import type { Session, ThreadEntry } from '../server/demo.js';
import { LISTS } from './list-page.js';
import { SCRATCH } from './scratch.js';
import { accountOf, client, currentPlace, hrefOf, readSession, signIn } from './session.js';
import './thread-page.js';
import { words } from './words.js';

let session: Session | undefined;
let threads: readonly ThreadEntry[] = [];
let place = currentPlace();
let hasFailed = false;

async function enter(as?: string): Promise<void> {
  try {
    if (as) await signIn(as);
    const next = await readSession();
    const account = accountOf(next);
    if (account && place.link) return location.replace(`/s/${encodeURIComponent(place.link)}`);
    const held = account ? await client.request<ThreadEntry[]>(account, 'GET', '/demo/threads') : [];
    [session, threads, hasFailed] = [next, [...held, { ...SCRATCH, title: words.scratch }], false];
  } catch {
    hasFailed = true;
  }
  draw();
}

const failure = () => (hasFailed ? html`<p class="failed" role="alert">${words.failed}</p>` : nothing);

const renderSignIn = () =>
  html`<main class="notice">
    <h1>Turnfold · ${words.product}</h1>
    <p>${words.demoOnly}</p>
    <p class="choices">
      ${session?.choices.map(({ id, name }) => html`<button @click=${() => enter(id)}>${words.signInAs(name)}</button>`)}
    </p>
    ${failure()}
  </main>`;

function renderApp({ choices }: Session, account: Account) {
  const list = LISTS.find((name) => name === place.list);
  const { source = threads[0]!.source, thread = threads[0]!.thread } = place;
  const link = (href: string, label: string, isCurrent: boolean) =>
    html`<a href=${href} aria-current=${isCurrent ? 'page' : nothing}>${label}</a>`;
  return html`<aside>
      <p class="brand"><b>Turnfold</b> ${words.product}</p>
      <div class="accounts" role="group" aria-label=${words.account}>
        ${choices.map(
          ({ id, name }) =>
            html`<button aria-pressed=${id === account.account} @click=${() => enter(id)}>${name}</button>`,
        )}
      </div>
      ${failure()}
      <nav>
        <p>${words.threads}</p>
        ${threads.map(({ title, ...scope }) =>
          link(
            hrefOf(scope),
            title ?? words.revokedThread,
            !list && scope.source === source && scope.thread === thread,
          ),
        )}
        <p>${words.yours}</p>
        ${LISTS.map((name) => link(hrefOf({ list: name }), words[name], name === list))}
      </nav>
      <p class="demo-only">${words.demoOnly}</p>
    </aside>
    <main>
      ${
        list
          ? keyed(`${account.account} ${list}`, html`<list-page .account=${account} list=${list}></list-page>`)
          : html`<thread-page
              .scope=${{ ...account, source, thread }}
              .place=${place}
              @session-changed=${() => enter()}
            ></thread-page>`
      }
    </main>`;
}

function draw(): void {
  const account = session && accountOf(session);
  render(account ? renderApp(session!, account) : renderSignIn(), document.body);
  document.querySelector('nav [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

addEventListener('hashchange', () => {
  place = currentPlace();
  draw();
});
document.title = `Turnfold · ${words.product}`;
void enter();
