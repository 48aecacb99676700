import type { Fields } from '../../model/json.js';
import { asFields, asList } from '../kit/untrusted.js';

interface Node {
  readonly line: Fields;
  /** The line before it in the file, which stands in for a parent that the file has lost. */
  readonly previous: Node | undefined;
  /** The node of its parent, or its uuid, or nothing for a root. */
  readonly parent: Node | string | undefined;
  live: boolean;
}

const isToolResult = ({ type, message }: Fields) =>
  type === 'user' && asList(asFields(message).content).some((block) => asFields(block).type === 'tool_result');

/** Whether the conversation moved on with this line. The others may be written late, into a branch that was left. */
const advances = (line: Fields) =>
  line.type === 'system'
    ? line.subtype !== 'turn_duration'
    : line.type === 'assistant' || (line.type === 'user' && !isToolResult(line));

const messageIdOf = ({ type, message }: Fields) => (type === 'assistant' ? asFields(message).id : undefined);

/** Whether a line beside the chain was taken back, although its parent was not. */
function startsBranch(line: Fields, liveMessages: ReadonlySet<unknown>): boolean {
  // Parallel calls are lines of one message, each with its result as a branch.
  if (line.type === 'assistant') return !liveMessages.has(messageIdOf(line));
  if (line.type === 'user') return !isToolResult(line) && !line.isCompactSummary;
  if (line.subtype !== 'compact_boundary') return line.subtype === 'local_command';
  // After a compaction that keeps the last messages, the chain goes on from those.
  const { preservedMessages, preservedSegment } = asFields(line.compactMetadata);
  return !preservedMessages && !preservedSegment;
}

/**
 * The lines of a saved session form a tree by `parentUuid`, which branches wherever the user went back. The
 * conversation is the chain that ends in the newest line, as for the SDK's `getSessionMessages`. Unlike that, it goes
 * on back past a compaction, past a lost line, and into an earlier session of the same file.
 */
export class SessionTree {
  readonly #lines: Fields[] = [];
  /** Of those lines that are in the tree. */
  readonly #nodes: Node[] = [];
  readonly #byUuid = new Map<unknown, Node>();
  #leaf: Node | undefined;

  add(line: Fields): void {
    const inTree = 'parentUuid' in line && typeof line.uuid === 'string' && !line.isSidechain;
    if (inTree && this.#byUuid.has(line.uuid)) return;
    this.#lines.push(line);
    if (!inTree) return;
    const node = { line, previous: this.#nodes.at(-1), parent: this.#parentOf(line), live: false };
    this.#byUuid.set(line.uuid, node);
    this.#nodes.push(node);
    if (advances(line)) this.#leaf = node;
  }

  /** The lines that were not taken back, in the order of the file. */
  *selected(): Generator<Fields> {
    const liveMessages = new Set<unknown>();
    for (let node = this.#leaf; node && !node.live; node = this.#above(node)) {
      node.live = true;
      liveMessages.add(messageIdOf(node.line));
    }
    liveMessages.delete(undefined);
    let next = 0;
    for (const line of this.#lines) {
      const node = this.#nodes[next]?.line === line ? this.#nodes[next++] : undefined;
      if (node) node.live ||= (this.#above(node)?.live ?? !node.parent) && !startsBranch(line, liveMessages);
      if (!node || node.live) yield line;
    }
  }

  #above({ parent, previous }: Node): Node | undefined {
    return typeof parent === 'string' ? (this.#byUuid.get(parent) ?? previous) : parent;
  }

  #parentOf(line: Fields): Node['parent'] {
    const last = this.#nodes.at(-1);
    if (line.subtype === 'compact_boundary') return this.#byUuid.get(line.parentUuid ?? line.logicalParentUuid) ?? last;
    // Nobody goes back to a failed request: one that names an earlier line was only written late.
    if (line.subtype === 'api_error') return last;
    if (typeof line.parentUuid === 'string') return line.parentUuid === last?.line.uuid ? last : line.parentUuid;
    return line.sessionId === last?.line.sessionId && line.type !== 'assistant' ? undefined : last;
  }
}
