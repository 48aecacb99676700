import type { Turn } from '../../model/index.js';
import { snapshotOf } from '../../model/json-snapshot.js';
import type { MessageView } from '../../thread/message-view.js';
import type { Thread } from '../../thread/thread.js';
import { threadMessage, viewKey } from '../passages/thread-messages.js';
import { sourcesOf, type Source } from './sources.js';

interface ListedTurn {
  readonly given: Turn;
  readonly snapshot: unknown;
  readonly sources: readonly Source[];
}

/** The messages that are drawn, by their turn's id and their key. */
function drawnMessages(views: Iterable<MessageView>): Map<string, Map<string, Source>> {
  const byTurn = new Map<string, Map<string, Source>>();
  for (const view of views) {
    const { message, turnId, shownText } = view;
    if (!message) continue;
    // Text that a reveal has not reached cannot be shown as a hit.
    const shown = shownText === message.text ? message : { ...message, text: shownText, streaming: true };
    byTurn.set(turnId, (byTurn.get(turnId) ?? new Map()).set(viewKey(view), threadMessage(turnId, shown)));
  }
  return byTurn;
}

/** Lists the texts of a thread, time after time. Only the turns that have changed are looked into again. */
export class SourceList {
  #listed = new Map<string, ListedTurn>();

  /** Takes a step for each turn that is another object than before, and returns the texts in order. */
  *read(thread: Thread): Generator<void, Source[]> {
    const listed = new Map<string, ListedTurn>();
    for (const turn of thread.turns) {
      const id = `${turn.id}`;
      const before = this.#listed.get(id);
      const isSame = turn === before?.given;
      listed.set(id, isSame ? before : listTurn(turn, before));
      if (!isSame) yield;
    }
    this.#listed = listed;

    const drawn = drawnMessages(thread.views);
    const all: Source[] = [];
    listed.forEach(({ sources }, id) => {
      const inTurn = drawn.get(id);
      for (const source of sources) {
        all.push(inTurn?.get(source.key) ?? source);
        inTurn?.delete(source.key);
      }
    });
    // A message may also be drawn outside any turn.
    return all.concat([...drawn.values()].flatMap((inTurn) => [...inTurn.values()]));
  }
}

/** A host that polls gives fresh copies of turns, which are cheaper to compare than to list again. */
function listTurn(given: Turn, before: ListedTurn | undefined): ListedTurn {
  const snapshot = snapshotOf(given, before?.snapshot);
  return { given, snapshot, sources: before && snapshot === before.snapshot ? before.sources : sourcesOf(given) };
}
