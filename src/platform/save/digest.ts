// A text's SHA-256, in hexadecimal. The browser's own digest is missing from a page served over plain HTTP.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const digestOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
