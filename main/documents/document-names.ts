import { extname } from 'node:path';
import { unlikeDevice } from '../runtime/device-names';

/** Formats that a viewer shows without running anything: no web page, macro format or CSV. */
const viewableExtensions = new Set(
  'pdf txt md docx xlsx pptx odt ods odp png jpg jpeg gif webp'.split(' '),
);
const longestStem = 50;
const longestExtension = 12;

export const isViewable = (name: string) =>
  viewableExtensions.has(extname(name).slice(1).toLowerCase());

/** A name from a server as one that is valid on every system and cannot leave its folder. */
export function safeFileName(name: string) {
  const plain = (name.slice(-1000).split(/[/\\]/).at(-1) ?? '')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}<>:"|?*]/gu, '_')
    .replace(/^[. ]+|[. ]+$/g, '');
  const extension = extname(plain).length <= longestExtension ? extname(plain) : '';
  const stem = Array.from(plain.slice(0, plain.length - extension.length))
    .slice(0, longestStem)
    .join('')
    .replace(/[. ]+$/, '');
  return unlikeDevice(`${stem || 'document'}${extension}`);
}
