import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Scope } from '../model/scope.js';
import { KEY_FIELDS, liveMarks, newRecord, recordKey, threadKey, tombstone, type MarkRecord } from './mark-record.js';
import type { Account, Mark, MarkRef, MarkStore, NewMark } from './mark-store.js';

interface Schema extends DBSchema {
  marks: { key: string[]; value: MarkRecord; indexes: { bySync: string[] } };
  /** What sync remembers beside the marks, such as cursors. Each key starts with the environment and account. */
  syncState: { key: string[]; value: unknown };
}

/** Every key that starts with these strings: in IndexedDB an array sorts after any string. */
const startingWith = (prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

/** Keeps marks in this browser, and shares changes live between tabs. */
export class IndexedDbMarkStore implements MarkStore {
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(
    /** The name of the database. */
    readonly name = 'turnfold-marks',
  ) {}

  async list(scope: Scope, turnIds?: readonly string[]): Promise<Mark[]> {
    const { store } = (await this.#open()).transaction('marks');
    const prefixes = turnIds?.map((turnId) => [...threadKey(scope), turnId]) ?? [threadKey(scope)];
    return liveMarks((await Promise.all(prefixes.map((prefix) => store.getAll(startingWith(prefix))))).flat());
  }

  add(scope: Scope, mark: NewMark, operationId: string): Promise<void> {
    return this.#edit(scope, mark, (known) => known ?? newRecord(scope, mark, operationId));
  }

  remove(scope: Scope, mark: MarkRef, operationId: string): Promise<void> {
    return this.#edit(scope, mark, (known) =>
      known?.anchor === null ? known : tombstone(scope, mark, operationId, known),
    );
  }

  subscribe(scope: Scope, listener: () => void): () => void {
    const key = threadKey(scope);
    const channel = new BroadcastChannel(this.name);
    channel.onmessage = ({ data: prefix }: MessageEvent<string[]>) => {
      if (prefix.every((part, index) => part === key[index])) listener();
    };
    return () => channel.close();
  }

  /** Erases everything of an account from this browser, tombstones included. */
  async eraseAccount({ environment, account }: Account): Promise<void> {
    const transaction = (await this.#open()).transaction(['marks', 'syncState'], 'readwrite');
    const range = startingWith([environment, account]);
    const erasures = [...transaction.objectStoreNames].map((name) => transaction.objectStore(name).delete(range));
    await Promise.all([...erasures, transaction.done]);
    this.#announce([environment, account]);
  }

  async #edit(scope: Scope, mark: MarkRef, edit: (known: MarkRecord | undefined) => MarkRecord): Promise<void> {
    const { store, done } = (await this.#open()).transaction('marks', 'readwrite');
    await Promise.all([store.get(recordKey(scope, mark)).then((known) => store.put(edit(known))), done]);
    this.#announce(threadKey(scope));
  }

  /** A channel hears every other channel of its name, in this tab too. */
  #announce(prefix: string[]): void {
    const channel = new BroadcastChannel(this.name);
    channel.postMessage(prefix);
    channel.close();
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    if (this.#opening) return this.#opening;
    const forget = () => (this.#opening = undefined);
    this.#opening = openDB<Schema>(this.name, 1, {
      upgrade(database) {
        const marks = database.createObjectStore('marks', { keyPath: [...KEY_FIELDS] });
        marks.createIndex('bySync', ['environment', 'account', 'sync']);
        database.createObjectStore('syncState');
      },
      // Another tab wants to upgrade or delete the database.
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.#opening.catch(forget);
    return this.#opening;
  }
}
