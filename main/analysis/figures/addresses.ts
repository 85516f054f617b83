import { findAll, type Reader } from './figure';

const email = /(?<![\w.+-])[a-z\d][\w.+-]{0,63}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}/gi;

export const readEmails: Reader = (text) =>
  text.includes('@') ? findAll(text, email, 'email', ([written]) => [written.toLowerCase()]) : [];

const inPath = String.raw`[^\s<>"'\`()[\]|*“”。，、]`;
const rest = String.raw`(?:${inPath}|\(${inPath}{0,100}\)){0,2000}(?<![.,;:!?_،])`;
const bareHost = String.raw`(?:[a-z\d-]{1,63}\.){1,6}(?:(?:com|org|net|gov|edu|int|info)(?:\.[a-z]{2})?|(?:go|gob|gouv|co|or|ac)\.[a-z]{2}|io)\b`;
const link = new RegExp(
  String.raw`\b(?:[Hh]ttps?:\/\/|HTTPS?:\/\/|[Ww]ww\.|WWW\.)\w${rest}|(?<![\w.-])${bareHost}(?:\/${rest})?`,
  'g',
);

/** The scheme, `www.`, a fragment, a last slash and the host's letter case make no difference. */
export const readLinks: Reader = (text) =>
  findAll(text, link, 'link', ([written]) => [
    written
      .replace(/^(?:https?:\/\/)?(?:www\.)?/i, '')
      .replace(/#(?!\/).*/, '')
      .replace(/\/$/, '')
      .replace(/^[^/?]+/, (host) => host.toLowerCase()),
  ]);
