import { ItemChecker } from '../../model/check.js';
import { entriesOf } from '../../model/entries.js';
import type { FileChange, Item, RequestItem, Turn } from '../../model/index.js';
import { itemTexts } from '../../turn/items/describe.js';
import type { ItemText } from '../../turn/items/item-kind.js';
import { toolName } from '../../turn/items/short-text.js';
import { diffTexts, fieldTexts } from '../../turn/items/texts.js';
import { messageKey, threadMessage, type ThreadMessage } from '../passages/thread-messages.js';

/** A text that is no message: part of a row of work, of a turn's error or of its changed files. */
export interface WorkText {
  readonly key: string;
  readonly turnId: string;
  /** The item whose row shows it, or a part of the turn. */
  readonly owner: { readonly itemId: string } | 'error' | 'changes';
  readonly type: Exclude<ItemText['type'], 'message'> | 'name' | 'path';
  readonly text: string;
  /** The file that a diff or a path belongs to. */
  readonly change?: FileChange;
  /** Its place among its owner's texts, and among those of them that read the same. */
  readonly order: number;
  readonly repeat: number;
}

export type Source = ThreadMessage | WorkText;
type Text = ItemText | { type: 'name' | 'path'; field: string; text: string; change?: FileChange };

export const isMessage = (source: Source): source is ThreadMessage => 'message' in source;
export const isWork = (source: Source): source is WorkText => !isMessage(source);

/** The key of a row's first text, which every row has. */
export const rowKey = (turnId: string, itemId: string): string => `name.0/${messageKey(turnId, itemId)}`;

/** What a row's line says in the source's own words, and its detail does not. */
function namesOf(item: Item): (string | undefined)[] {
  if (item.kind === 'tool') return item.title ? [item.title, toolName(item)] : [toolName(item)];
  if (item.kind === 'web-search') return [item.query];
  return [item.kind === 'agent' ? item.name : item.kind === 'request' ? item.tool?.name : ''];
}

function withPath(text: Text): Text[] {
  if (text.type !== 'diff') return [text];
  const { change } = text;
  const paths = [change.path, change.movedTo].filter(Boolean).join('→');
  return [{ type: 'path', field: 'path', text: paths, change }, text];
}

function sourcesFrom(texts: readonly Text[], turnId: string, owner: WorkText['owner']): Source[] {
  const ownerKey = typeof owner === 'string' ? `${owner}/${turnId}` : messageKey(turnId, owner.itemId);
  const [fields, repeats] = [new Map<string, number>(), new Map<string, number>()];
  const next = (counts: Map<string, number>, name: string) => counts.set(name, (counts.get(name) ?? -1) + 1).get(name)!;
  return texts.flatMap(withPath).map((text, order) => {
    if (text.type === 'message') return threadMessage(turnId, text.message);
    const key = `${text.field}.${next(fields, text.field)}/${ownerKey}`;
    const repeat = text.type === 'prose' || text.type === 'exact' ? next(repeats, text.text) : 0;
    return { ...text, key, turnId, owner, order, repeat };
  });
}

function textsOfRow(item: Item, approval?: RequestItem): Text[] {
  try {
    const names = item.kind === 'message' ? [] : namesOf(item);
    return [
      ...names.map((name): Text => ({ type: 'name', field: 'name', text: name ?? '' })),
      ...fieldTexts('prose', { approval: approval?.text }),
      // A file's row shows one name.
      ...itemTexts(item).filter(({ field }) => !(item.kind === 'file' && item.name && field === 'path')),
    ];
  } catch {
    // Its row says that it cannot be read.
    return [];
  }
}

function sourcesOfWork(items: readonly Item[], turnId: string, nested: boolean): Source[] {
  const ofItem = (item: Item, approval?: RequestItem) => [
    ...sourcesFrom(textsOfRow(item, approval), turnId, { itemId: item.id }),
    ...(item.kind === 'agent' ? sourcesOfWork(item.items, turnId, true) : []),
  ];
  return entriesOf(items, { nested }).flatMap((entry) =>
    entry.type === 'item' ? ofItem(entry.item, entry.approval) : entry.items.flatMap((item) => ofItem(item)),
  );
}

const sourcesByTurn = new WeakMap<Turn, readonly Source[]>();

/** All that a turn shows or could unfold, in order. */
export function sourcesOf(given: Turn): readonly Source[] {
  if (!sourcesByTurn.has(given)) {
    // The turn's own element reports what is faulty.
    const { id, items, error, changes = [], status } = new ItemChecker(() => {}).turn(given);
    const work = sourcesOfWork(items, id, false);
    // The changed files mostly repeat the edits, which are found in their own rows.
    const edited = new Set(work.filter(isWork).map(({ change }) => change?.path));
    const others = status === 'running' ? [] : changes.filter(({ path }) => !edited.has(path));
    sourcesByTurn.set(given, [
      ...work,
      ...sourcesFrom(fieldTexts('prose', { message: error?.message, detail: error?.detail }), id, 'error'),
      ...sourcesFrom(diffTexts(others), id, 'changes'),
    ]);
  }
  return sourcesByTurn.get(given)!;
}
