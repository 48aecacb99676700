import type { Item, Turn } from '../../model/index.js';
import { compact, overlaid, patched } from '../../model/json.js';
import { isInProgress, isPrompt, isSpeech } from '../../model/predicates.js';
import { settleItem } from '../../model/settle.js';
import { mapItems, walkItems } from '../../model/tree.js';

const promptOf = ({ items }: Turn) => items.find(isPrompt)?.text;
const speechOf = ({ items }: Turn) => items.flatMap((item) => (isSpeech(item) ? item.text.trim() : [])).join('');
const tokensOf = ({ usage }: Turn) => (usage?.inputTokens ?? 0) + (usage?.outputTokens ?? 0);
const stepsOf = ({ items }: Turn) =>
  items.filter((item) => 'status' in item && item.kind !== 'notice' && item.kind !== 'request').length;

/** Finds each stored turn's live copy: the one with its id and prompt, or else the next one with its prompt. */
function liveCopies(stored: readonly Turn[], live: readonly Turn[]): (Turn | undefined)[] {
  if (!live.length) return [];
  const byId = new Map(live.map((turn) => [turn.id, turn]));
  const copies = stored.map((turn) => {
    const copy = byId.get(turn.id);
    return copy && promptOf(copy) === promptOf(turn) && byId.delete(turn.id) ? copy : undefined;
  });
  const byPrompt = new Map<string | undefined, Turn[]>();
  for (const turn of [...byId.values()].reverse())
    if (!byPrompt.get(promptOf(turn))?.push(turn)) byPrompt.set(promptOf(turn), [turn]);
  byPrompt.delete(undefined);
  return stored.map((turn, index) => copies[index] ?? byPrompt.get(promptOf(turn))?.pop());
}

function keepItem(item: Item, seen: Item | undefined): Item {
  if (seen?.kind !== item.kind) return item;
  const [stored, live] = [item, seen] as Partial<Record<'citations' | 'cutOff' | 'text', unknown>>[];
  const sameText = stored!.text === live!.text;
  return patched(item, {
    startedAt: item.startedAt ?? seen.startedAt,
    completedAt: item.completedAt ?? (isInProgress(item) ? undefined : seen.completedAt),
    metadata: overlaid(seen.metadata, item.metadata),
    ...(sameText && { citations: stored!.citations ?? live!.citations }),
    ...(sameText && !isInProgress(item) && { cutOff: stored!.cutOff ?? live!.cutOff }),
  });
}

/** Some agents store a turn's error as if the model had said it. */
function withoutEcho(stored: Turn, { error }: Turn): Turn {
  const last = stored.items.at(-1);
  return isSpeech(last) && last.text === error?.message ? { ...stored, items: stored.items.slice(0, -1) } : stored;
}

function keepTurn(stored: Turn, live: Turn, stillRunning: boolean, now: number | undefined): Turn {
  const [saved, said] = [speechOf(stored), speechOf(live)];
  // Comparing a slice is many times faster than startsWith.
  const [allWasSaid, allIsSaved] = [said.slice(0, saved.length) === saved, saved.slice(0, said.length) === said];
  const nothingNew = allWasSaid && stepsOf(live) >= stepsOf(stored);
  const nothingLost = allIsSaved && stepsOf(stored) >= stepsOf(live);
  const stopped = live.status === 'failed' || live.status === 'interrupted';
  const triedAgain = stillRunning && live.status !== 'running' && (!nothingLost || stored.items.every(isPrompt));
  const anotherAnswer = !allWasSaid && !allIsSaved;
  if (triedAgain || anotherAnswer) return stored;

  // Stored messages seldom say that their turn failed or was stopped.
  const { status, error } = stopped && nothingNew && !stillRunning && !stored.error ? live : stored;
  const seen = new Map(Array.from(walkItems(live.items), (item) => [item.id, item]));
  const items = mapItems(stored.items, (item) =>
    keepItem(status === 'running' ? item : settleItem(item, status), seen.get(item.id)),
  );
  const end = live.status === 'running' ? live.startedAt && now : nothingNew || !stopped ? live.completedAt : undefined;
  return compact({
    ...live,
    ...stored,
    status,
    error,
    items,
    startedAt: stored.startedAt ?? live.startedAt,
    completedAt: status === 'running' ? undefined : (stored.completedAt ?? end),
    usage: tokensOf(stored) > tokensOf(live) ? overlaid(live.usage, stored.usage) : overlaid(stored.usage, live.usage),
    metadata: overlaid(live.metadata, stored.metadata),
  });
}

/**
 * Stored turns with what only the live stream told: times, how a turn ended, sources, usage and metadata.
 * `running` is the host's word that the last turn goes on. `followsSeen` says that earlier turns were left out of both lists.
 */
export function keepLive(
  stored: readonly Turn[],
  live: readonly Turn[],
  { running = false, now, followsSeen = false }: { running?: boolean; now?: number; followsSeen?: boolean },
): Turn[] {
  const copies = liveCopies(stored, live);
  return stored.map((given, index) => {
    const stillRunning = running && given.status === 'running' && index === stored.length - 1;
    const turn = copies[index] ? keepTurn(withoutEcho(given, copies[index]), copies[index], stillRunning, now) : given;
    // A host that calls `history` on every change shows each turn's start this way.
    const starts =
      stillRunning && turn === given && (turn.items.every(isPrompt) || (index ? !!copies[index - 1] : followsSeen));
    return starts ? patched(turn, { startedAt: turn.startedAt ?? now }) : turn;
  });
}
