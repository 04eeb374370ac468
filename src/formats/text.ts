import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Text that programs write: UTF-8, or the UTF-16 that a byte order mark declares. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
