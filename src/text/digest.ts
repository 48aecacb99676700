import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The digest of a message's projection. Part of the stored anchor format. */
export const sourceDigest = (projection: string): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify([projection, 'plain']))));
