// eslint-disable-next-line no-control-regex
const COLOURS = /\x1b\[[\d;]*m/g;
const CONTEXT_TAG = /<(system-reminder|local-command-caveat|user-prompt-submit-hook|ide_\w+)>/g;
const HOOK_OPENING = /^(Operation stopped by hook|\w+ hook feedback):/;
const PEER_OPENING =
  /^\s*(Another Claude session sent a message[^\n]*\s*)?<((teammate|cross-session|agent)-message)[\s>]/;

/**
 * A text block without what Claude Code or an editor put beside the user's words. Those elements start a line or end
 * the block; one within a sentence is a mention.
 */
export function typedText(text: string): string {
  if (!text.includes('<')) return text;
  const unclosed = new Set<string>();
  const lastChar = text.trimEnd().length;
  let [typed, from, searched] = ['', 0, 0];
  for (const { 1: name, index: start } of text.matchAll(CONTEXT_TAG)) {
    if (start < searched || unclosed.has(name!)) continue;
    const close = text.indexOf(`</${name}>`, start);
    if (close < 0) unclosed.add(name!);
    else searched = close + name!.length + 3;
    const before = text.slice(from, start);
    if (close < 0 || (before.trim() && !before.endsWith('\n') && searched < lastChar)) continue;
    typed += before;
    from = searched;
  }
  return from ? (typed + text.slice(from)).trim() : text;
}

/** What a message in the user's role really is. Claude Code records commands and their output in that role, in tags. */
export type UserText =
  | { readonly type: 'prompt' | 'shell' | 'shell-output' | 'output' | 'hook' | 'peer'; readonly text: string }
  | { readonly type: 'interrupt' | 'caveat' }
  | { readonly type: 'task'; readonly text: string; readonly callId?: string; readonly status?: string };

/** Messages from other agents, each after its sender's name. */
function peerText(text: string, tag: string): string {
  const messages = text.split(`<${tag}`).slice(1);
  const lines = messages.map((message) => {
    const [head = ''] = /^(?:[^">]|"[^"]*")*>/.exec(message) ?? [];
    const sender = /\b(?:teammate_id|from-name|from)="([^"]*)"/.exec(head)?.[1];
    const body = message.slice(head.length).split(`</${tag}>`)[0]!.trim();
    return sender ? `${sender}: ${body}` : body;
  });
  return lines.join('\n\n');
}

export function classify(text: string): UserText {
  const inTag = (name: string) => {
    const [start, end] = [text.indexOf(`<${name}>`), text.lastIndexOf(`</${name}>`)];
    return start >= 0 && end > start ? text.slice(start + name.length + 2, end) : undefined;
  };
  const joined = (separator: string, ...names: string[]) => names.map(inTag).filter(Boolean).join(separator);
  if (/^\[Request interrupted[^\]\n]*\]\s*$/.test(text)) return { type: 'interrupt' };
  if (text.startsWith('Caveat: The messages below were generated')) return { type: 'caveat' };
  if (HOOK_OPENING.test(text)) return { type: 'hook', text };
  const peerTag = PEER_OPENING.exec(text)?.[2];
  if (peerTag) return { type: 'peer', text: peerText(text, peerTag) };
  const opening = /^\s*<([a-z-]+)>/.exec(text)?.[1];
  switch (opening && inTag(opening) !== undefined && opening) {
    case 'command-name':
    case 'command-message':
      return { type: 'prompt', text: joined(' ', 'command-name', 'command-args') || joined('', 'command-message') };
    case 'local-command-stdout':
    case 'local-command-stderr':
      return {
        type: 'output',
        text: joined('\n', 'local-command-stdout', 'local-command-stderr').replace(COLOURS, ''),
      };
    case 'bash-input':
      return { type: 'shell', text: joined('', 'bash-input') };
    case 'bash-stdout':
    case 'bash-stderr':
      return { type: 'shell-output', text: joined('\n', 'bash-stdout', 'bash-stderr') };
    case 'task-notification': {
      const summary = joined('\n', 'summary', 'event') || joined(' ', 'task-id', 'status') || inTag(opening!)!.trim();
      return { type: 'task', text: summary, callId: inTag('tool-use-id'), status: inTag('status') };
    }
    default:
      return { type: 'prompt', text };
  }
}

/** Whether Claude Code wrote this text, as its record of a command, an interrupt or the like. */
export function isRecord(text: string): boolean {
  const said = classify(text);
  return said.type !== 'prompt' || said.text !== text;
}
