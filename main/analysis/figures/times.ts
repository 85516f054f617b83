import { findAll, type Reader } from './figure';

const space = String.raw`[ \u00a0]?`;
const meridiem = String.raw`${space}([ap])(?:\. ?m\b\.?|m\b)`;
const hour = String.raw`([01]?\d|2[0-4])`;
const minute = String.raw`([0-5]\d)`;
const untilClock = String.raw`${space}(?:[-–—]|to|and|until)${space}(?:1[0-2]|\d)(?:[:.][0-5]\d)?${space}[ap]\.? ?m\b`;

const clock = new RegExp(
  String.raw`(?<!\d[.,:]?)(?:` +
    [
      String.raw`${hour}(?:[:.]${minute}(?::[0-5]\d)?)?${meridiem}`,
      String.raw`${hour}(?::|${space}h${space})${minute}(?::[0-5]\d)?(?!\d)`,
      String.raw`${hour}(?:\.${minute})?(?=${untilClock}|${space}(?:o'clock|uhr)\b)`,
      String.raw`([01]\d|2[0-3])\.?([0-5][05])(?=${space}hrs\b|(?<=0\d\.?\d\d) hours\b)`,
    ].join('|') +
    String.raw`)|\b(?:12(?::00)? ?)?(noon|midday|midnight)\b`,
  'gi',
);

const time = (hours: number, minutes: string) =>
  `${String(hours % 24).padStart(2, '0')}:${minutes}`;

/** "4:30" may be in the morning or the afternoon; "04:30" may not. */
export const readTimes: Reader = (text) =>
  findAll(text, clock, 'time', (match) => {
    const [half, named] = [match[3]?.toLowerCase(), match[10]?.toLowerCase()];
    if (named) return [named === 'midnight' ? '00:00' : '12:00'];
    const written = match[1] ?? match[4] ?? match[6] ?? match[8] ?? '';
    const minutes = match[2] ?? match[5] ?? match[7] ?? match[9] ?? '00';
    const hours = Number(written);
    if (half && hours <= 12) return [time((hours % 12) + (half === 'p' ? 12 : 0), minutes)];
    const isOpen = hours < 12 && !written.startsWith('0') && !/h/i.test(match[0]);
    return isOpen ? [time(hours, minutes), time(hours + 12, minutes)] : [time(hours, minutes)];
  });
