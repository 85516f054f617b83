/**
 * English words that name no subject, in lower case. The single letters are what an apostrophe
 * leaves. Negations are not among them, since they change what a sentence says.
 */
export const smallWords: ReadonlySet<string> = new Set(
  `a about after all also always am an and any are as at be because been before being both but by can
  could d did do does each either else for from had has have he her here him his how i if in into is
  it its just less ll m many may me might more most much must my of off on once only onto or other our
  out over own per plus re s shall she should so some such t than that the their them then there these
  they this those through thus to under unless until up upon us ve very via was we were what when where
  whether which while who whom whose why will with within would yes yet you your`.split(/\s+/),
);
