import { isInField } from '../ui/scrolling/following.js';
import { scrolls } from '../ui/scrolling/geometry.js';
import type { ThreadNavigator } from './navigator.js';
import type { ThreadFocus } from './thread-focus.js';

type ThreadKey = 'previousPrompt' | 'nextPrompt' | 'start' | 'end';

const WITH_ALT: Record<string, ThreadKey> = { ArrowUp: 'previousPrompt', ArrowDown: 'nextPrompt' };
const WITH_META: Record<string, ThreadKey> = { ArrowUp: 'start', ArrowDown: 'end' };
const PLAIN: Record<string, ThreadKey> = { Home: 'start', End: 'end' };

/** What a key pressed in the thread asks for. Fields, and boxes that scroll by themselves, keep their own keys. */
function threadKeyOf(event: KeyboardEvent): ThreadKey | undefined {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.shiftKey || isInField(event) || !(target instanceof HTMLElement))
    return undefined;
  if (event.altKey) return WITH_ALT[event.key];
  if (target !== event.currentTarget && (scrolls(target) || scrolls(target, 'x'))) return undefined;
  return (event.metaKey ? WITH_META : PLAIN)[event.key];
}

interface Moves {
  readonly navigator: ThreadNavigator;
  readonly focus: ThreadFocus;
  /** Goes to the end, with the focus. */
  jump(): void;
  onScrollUp(): void;
}

/** Acts on a key that is pressed in a thread with turns, if it is one of the thread's. */
export function moveByKey(event: KeyboardEvent, { navigator, focus, jump, onScrollUp }: Moves): void {
  const key = threadKeyOf(event);
  if (!key) return;
  event.preventDefault();
  if (key === 'start') {
    navigator.goToStart();
    focus.moveTo('scroller');
  } else if (key === 'end') jump();
  else {
    const fromEnd = (event.target as Element).matches('.scroller > .end');
    if (!navigator.stepToPrompt(key === 'nextPrompt' ? 1 : -1, fromEnd) && key === 'nextPrompt') jump();
  }
  if (key === 'start' || key === 'previousPrompt') onScrollUp();
}
