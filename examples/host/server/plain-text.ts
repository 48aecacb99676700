import type { Forward, SharedMessage } from 'turnfold/host';

const oneLine = (parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ').replace(/\s+/g, ' ');
const inUtc = (time: number) => new Date(time).toISOString().replace(/T(.{5}).*/, ' $1 UTC');

/** Every line of a message is quoted, so that its text cannot pass for another message's heading. */
const quote = (text: string) =>
  text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => `> ${line}`)
    .join('\n');

function entryOf({ sourceName, threadTitle, author, role, time, provenance, text, cutOff }: SharedMessage): string {
  const heading = oneLine([
    provenance !== 'verified' && '[Unverified copy]',
    `${author} (${role})`,
    time !== undefined && inUtc(time),
    sourceName,
    threadTitle,
    cutOff && 'cut off',
  ]);
  return `${heading}\n${quote(text)}`;
}

/** A forward for clients that show only text. */
export const plainTextOf = ({ from, comment, messages }: Pick<Forward, 'from' | 'comment' | 'messages'>): string =>
  [`Forwarded by ${from}${comment && `:\n${quote(comment)}`}`, ...messages.map(entryOf)].join('\n\n');
