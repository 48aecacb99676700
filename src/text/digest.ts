import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Part of stored formats and of the host contract. */
export const textDigest = (text: string, format: string): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify([text, format]))));

/** The digest of a message's projection, as an anchor holds it. */
export const sourceDigest = (projection: string): string => textDigest(projection, 'plain');
