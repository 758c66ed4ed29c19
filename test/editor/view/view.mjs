// Loads the built results view into a simulated page.
import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';

const asSent = (message) => JSON.parse(JSON.stringify(message));

/** `onSent` is given each message from the view. */
export function openView(onSent, bundle = 'webview') {
  const { window } = new JSDOM('<body></body>', { runScripts: 'outside-only' });
  const { document } = window;
  const sent = [];
  const post = (data) => window.dispatchEvent(new window.MessageEvent('message', { data: asSent(data) }));
  window.acquireVsCodeApi = () => ({
    postMessage(message) {
      // The view asks this of every page, whatever the user does.
      if (message.question !== 'duplicates') sent.push(asSent(message));
      onSent?.(asSent(message));
    },
  });
  // jsdom lays nothing out, so it cannot scroll.
  window.Element.prototype.scrollTo = window.Element.prototype.scrollIntoView = () => {};
  window.eval(readFileSync(new URL(`../../../dist/${bundle}.js`, import.meta.url), 'utf8'));

  return {
    window,
    sent,
    find: (selector) => document.querySelector(selector),
    texts: (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent),
    focusedText: () => document.activeElement.textContent,
    post,
    show: (results) =>
      post({ type: 'results', results, choice: { options: {}, revision: 0 }, file: { uri: 'file:///q.bq', name: 'q.bq' } }),
    press: (key) => document.activeElement.dispatchEvent(new window.KeyboardEvent('keydown', { key, bubbles: true })),
  };
}

export function passage(text, marks = [], field = 'text') {
  return { field, text, marks, place: { value: 0, start: marks[0]?.[0] ?? 0, end: marks[0]?.[1] ?? 0 } };
}

export function hit(title, ...passages) {
  return { id: `${title}.txt`, title, score: 1, passages };
}

export function page(hits, overrides = {}) {
  const statement = { number: 3, query: 'host /s liab!', lines: [0, 0] };
  const counts = { total: hits.length, documents: 120_000, skipped: 0, offset: 0 };
  const ranking = { model: 'bm25', parameters: {}, text: 'bm25', inFile: 'bm25' };
  const listing = {
    listed: overrides.total ?? hits.length,
    hidden: 0,
    ranking,
    marked: { relevant: 0, irrelevant: 0 },
    concepts: [],
  };
  return { kind: 'page', statement, complete: true, caveats: [], hits, ...listing, ...counts, ...overrides };
}
