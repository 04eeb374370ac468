/** What a byte adds when 0, 1, 2 and 3 more follow it, so that four are taken at a step. */
const TABLE = new Int32Array(1024);
for (let at = 0; at < TABLE.length; at++) {
  let crc = at < 256 ? at : TABLE[at - 256];
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  TABLE[at] = crc;
}

/** The checksum of PNG, gzip and zip files, as a signed 32-bit number. */
export function crc32(bytes: Uint8Array): number {
  let [crc, at] = [-1, 0];
  for (; at + 4 <= bytes.length; at += 4) {
    crc =
      TABLE[768 + ((crc ^ bytes[at]) & 255)] ^
      TABLE[512 + (((crc >>> 8) ^ bytes[at + 1]) & 255)] ^
      TABLE[256 + (((crc >>> 16) ^ bytes[at + 2]) & 255)] ^
      TABLE[(crc >>> 24) ^ bytes[at + 3]];
  }
  for (; at < bytes.length; at++) crc = (crc >>> 8) ^ TABLE[(crc ^ bytes[at]) & 255];
  return ~crc;
}
