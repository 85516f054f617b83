const openingBytes = 16;

/**
 * Overwrites a request's token with `*` where the reply repeats it, as some error pages do. No
 * byte is held back, since that would falsify arrival times; so a token that is split over reads
 * may keep its first few bytes.
 */
export function tokenMask(token: string): (read: Uint8Array) => Uint8Array {
  const secret = Buffer.from(token);
  const opening = secret.subarray(0, openingBytes);
  let earlier = Buffer.alloc(0);

  return (read) => {
    // The copy also frees the network's buffer, which may be far larger than the read.
    const masked = new Uint8Array(read);
    // A token as short as a word would be found in answers.
    if (secret.length < openingBytes) return masked;
    const seen = Buffer.concat([earlier, read]);
    const inRead = (offset: number) => Math.max(0, offset - earlier.length);
    for (let at = seen.indexOf(opening); at >= 0; at = seen.indexOf(opening, at + 1)) {
      const found = seen.subarray(at, at + secret.length);
      if (found.equals(secret.subarray(0, found.length))) {
        masked.fill('*'.charCodeAt(0), inRead(at), inRead(at + found.length));
      }
    }
    earlier = seen.subarray(-secret.length);
    return masked;
  };
}
