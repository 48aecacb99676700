import type {
  Attachment,
  FileItem,
  Item,
  Json,
  MessagePhase,
  Metadata,
  PlanStep,
  ToolContent,
  TurnError,
} from '../../model/index.js';
import { compact, type Fields } from '../../model/json.js';
import { joinWords, unwrapCommand } from './shell.js';
import { asFields, asString } from './untrusted.js';

export const OUTPUT_LIMIT: TurnError = { message: 'The model reached its output limit.', code: 'output_limit' };
export const CONTENT_FILTER: TurnError = { message: 'A content filter stopped the answer.', code: 'content_filter' };

/** Only a phase that the source states. */
export const phaseOf = (label: unknown): MessagePhase | undefined =>
  label === 'commentary' || label === 'partial_answer' || label === 'final_answer' ? label : undefined;

export const stepStatus = (status: string | undefined): PlanStep['status'] =>
  status === 'completed' ? status : status === 'in_progress' ? 'running' : 'pending';

export const isRunningTool = (item: Item | undefined): boolean => item?.kind === 'tool' && item.status === 'running';

export const nonEmpty = <T>(entries: readonly T[] | undefined): readonly T[] | undefined =>
  entries?.length ? entries : undefined;

export const dataUrl = (mediaType: string, base64: string): string => `data:${mediaType};base64,${base64}`;

export const attachmentType = (mediaType: string): Attachment['type'] =>
  mediaType.startsWith('image') ? 'image' : mediaType.startsWith('audio') ? 'audio' : 'file';

/** An ISO 8601 time in Unix milliseconds. */
export const parseTime = (iso: string | undefined): number | undefined => (iso && Date.parse(iso)) || undefined;

/** A tool's arguments. A model can write ones that are not JSON: those stay text. */
export function parseArguments(text: string | undefined): Json | undefined {
  if (!text) return undefined;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

export function toolOutput(value: unknown): ToolContent[] | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  return [typeof value === 'string' ? { type: 'text', text: value } : { type: 'json', value: value as Json }];
}

export const textOf = (output: readonly ToolContent[]): string =>
  output.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');

/** The fields that have a value, or undefined if none has. */
export function metadataOf(fields: Fields): Metadata | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  return entries.length ? (Object.fromEntries(entries) as Metadata) : undefined;
}

/** A file that the model made: an image to show, or anything else to download. */
export const generatedFile = (id: string, file: Pick<FileItem, 'url' | 'mediaType' | 'name'>): Item =>
  attachmentType(file.mediaType ?? '') === 'image'
    ? compact({ kind: 'image', id, origin: 'generated', url: file.url, alt: file.name })
    : compact({ kind: 'file', id, url: file.url, mediaType: file.mediaType, name: file.name });

/** A command given as its words, as a person would type it: without the shell that only wraps it. */
export const commandLine = (words: readonly string[]): string => unwrapCommand(joinWords(words));

/** What a host caught, as a turn's error. An abort is none. */
export function turnErrorOf(caught: unknown): TurnError | undefined {
  if (caught === undefined || caught === null) return undefined;
  if (typeof caught !== 'object') return { message: String(caught) };
  const { name, message, code } = asFields(caught);
  // Some SDKs give their abort errors a class and no name.
  if (/Abort/.test(`${asString(name)} ${caught.constructor?.name}`)) return undefined;
  return compact({ message: asString(message) ?? 'The request failed.', code: asString(code) });
}
