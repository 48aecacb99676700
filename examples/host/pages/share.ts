import { html, nothing, render } from 'lit';
import 'turnfold/define/snapshots';
import type { ProblemCode, Share } from 'turnfold/host';
import type { SharePageData } from '../server/pages.js';
import { formatTime, words } from './words.js';

function renderShare({ messages, sharedBy, audience, expiresAt }: Share) {
  const [first] = messages;
  // A title that only a device claimed does not get to name the page.
  const title = first?.provenance === 'verified' ? [first.threadTitle, first.sourceName] : [];
  document.title = [...title, words.sharedBy(sharedBy)].join(' · ');
  return html`<header>
      <h1>${words.sharedBy(sharedBy)}</h1>
      ${audience === 'team' ? html`<span>${words.forTeam}</span>` : nothing}
    </header>
    <main><tf-snapshots .messages=${messages}></tf-snapshots></main>
    <footer><span>${words.frozen}</span><span>${words.expires(formatTime(expiresAt))}</span></footer>`;
}

function renderProblem(problem: ProblemCode) {
  const [heading, advice] = words[problem as 'not_found'];
  document.title = heading!;
  const signInHref = `/#link=${location.pathname.split('/').at(-1)}`;
  return html`<main class="notice">
    <h1>${heading}</h1>
    <p>${advice}</p>
    ${problem === 'unauthenticated' ? html`<a class="button" href=${signInHref}>${words.signIn}</a>` : nothing}
  </main>`;
}

const data = JSON.parse(document.querySelector('#data')!.textContent) as SharePageData;
render('share' in data ? renderShare(data.share) : renderProblem(data.problem), document.body);
