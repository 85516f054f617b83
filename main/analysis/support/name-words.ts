import { once } from 'es-toolkit';

// English writes many words with a capital that name no person, place or body.

const setOf = (words: string) => new Set(words.trim().split(/\s+/));

/** Never part of a name that is checked. */
export const notNames = setOf(`
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec
  monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun
  mondays tuesdays wednesdays thursdays fridays saturdays sundays
  mr mrs ms miss dr prof sir madam jr sr i ok yes please note
  id ids pdf sms pin otp url faq faqs atm tv ussd qr sim vat am pm gmt utc eat wat cat cet est ist ai genie ceo
  internet web email online
`);

/** A run of capitals that ends in one of these is a thing, such as a Birth Certificate. */
export const thingWords = setOf(`
  account address application card certificate code copy date details document documents fee fees
  form forms guide information letter licence license name number option page passport permit
  photo photos receipt report requirements section step tab button menu
`);

/** These make a name with "of", even where they open a sentence. */
export const bodyWords = setOf(`
  bank board bureau city commission council court department directorate institute ministry office
  registrar republic university
`);

/** A name is not reported for lack of one of these: Kisumu County is Kisumu. */
export const generalWords = setOf(`
  branch center centre city county customer desk district government help local main national office
  officer offices portal province region regional service services support team town
`);

const openers = setOf(`
  above according across after against along although among apply around ask attach because before
  between beyond book both bring call check choose click collect complete consult contact current dear
  despite dial download email enter even every except fill find follow former get give go hello here
  however inside instead join just keep later let like local log look make many meanwhile most much
  near nearest new next notify now obtain once only open other another outside over pay phone present
  reach read register renew report request see select send several show sign since some all start submit
  take tap tell thank thanks therefore through today try under unlike until upon use via visit welcome
  whether while why within write yet
`);

/** Whether a sentence's first word is an ordinary one, so that its capital says nothing. */
export const isOpener = (word: string) => openers.has(word) || /...(?:ly|ing|ed)$/.test(word);

const twoLetterCodes = once(() => {
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  return letters.flatMap((first) => letters.map((second) => first + second));
});

function namesOf(type: 'language' | 'region'): string[] {
  const names = new Intl.DisplayNames('en', { type, fallback: 'none' });
  const codes = twoLetterCodes().map((code) => (type === 'region' ? code.toUpperCase() : code));
  return codes.flatMap((code) => names.of(code)?.toLowerCase() ?? []);
}

const languages = once(() => new Set(namesOf('language')));
const countries = once(() => namesOf('region'));

/** A language or a nationality, such as French or Kenyan, is no person, place or body. */
export function isNationality(word: string): boolean {
  if (countries().includes(word)) return false;
  const root = /^(.{4,}?)(?:ian|ean|an|ese|ish)s?$/.exec(word)?.[1];
  const isOfCountry =
    root !== undefined && countries().some((name) => ` ${name}`.includes(` ${root}`));
  return isOfCountry || languages().has(word) || word === 'british';
}
