// The English of public services, as far as is needed to tell what a sentence is about.

const words = (list: string) => list.trim().split(/\s+/);

/** Each key stands for the words beside it, since citizens and documents choose differently. */
export const synonyms: Record<string, string[]> = {
  fee: words('cost price charge pay paid payable payment tariff amount rate levy expensive'),
  identity: words('identification'),
  licence: words('license licensing'),
  drive: words('driver driving'),
  vehicle: words('car motor automobile'),
  motorcycle: words('motorbike'),
  business: words('trade trading trader company corporate corporation enterprise shop'),
  register: words('registration registry enrol enroll enrolment incorporate notify notification'),
  renew: words('renewal expired extend extension'),
  replace: words('replacement lost lose loss stolen damaged duplicate reissue'),
  correct: words('correction amend amendment alter alteration'),
  cancel: words('cancellation deregister close closure'),
  express: words('urgent expedited fast emergency priority'),
  late: words('penalty overdue fine surcharge'),
  child: words('children minor kid baby infant newborn son daughter'),
  marriage: words('marry married wedding'),
  birth: words('born'),
  death: words('died dead deceased'),
  photo: words('photograph picture'),
  pension: words('retire retirement pensioner'),
  phone: words('telephone call hotline helpline'),
  electricity: words('power'),
  waste: words('rubbish garbage refuse trash'),
  build: words('building construction'),
  apply: words('application applicant'),
  free: words('waived'),
  foreign: words('foreigner overseas abroad'),
  convert: words('conversion exchange'),
  elderly: words('elder senior'),
  disability: words('disabled'),
  allowance: words('benefit grant stipend'),
  entry: words('entrance enter admission'),
  domestic: words('home household residential house'),
  submit: words('submission lodge furnish filing'),
  employee: words('worker staff'),
  annual: words('yearly annum'),
  doctor: words('physician practitioner'),
  truck: words('lorry'),
  buy: words('purchase'),
  sell: words('sale'),
  alcohol: words('liquor'),
  exam: words('examination'),
  inspect: words('inspection'),
  reconnect: words('restore'),
  study: words('student'),
  wage: words('salary'),
  baggage: words('luggage'),
};

/** Short forms that stand for several words. */
export const shortForms: [RegExp, string][] = [
  [/\b(?:i\.d\.?|ids?)(?: cards?)?(?![\w-])/gi, 'identity card'],
  [/\bvat\b/gi, 'value added tax'],
  [/\bmotor[ -](?:cycle|bike)/gi, 'motorcycle'],
  [/\bwork (?=permit|pass|visa)/gi, 'employment '],
  [/\b(?:e-?mail address|e-mail)/gi, 'email'],
  [/\bltd\b/gi, 'limited'],
  [/\bp(?:vt|ty)\b/gi, 'private'],
  [/\bhow much\b/gi, 'fee'],
];

export const negations = new Set(words('no not never without cannot neither nor'));

/** They fit any service, so they say nothing of which one is meant. */
export const generalWords = words(`fee apply service new get got obtain need require want like know
  tell ask help please hello hi thank thanks dear good morning take make give go come bring use put
  find say see long time day week month year hour minute date deadline due last next today now
  current currently latest total standard ordinary normal regular usual adult national government
  public official ministry department authority office citizen person people description item type
  category name detail note remark number schedule table sheet page guide notice list information
  document pdf docx xlsx txt md html csv effective effect start begin force rise increase reduce
  revise change update set become follow process processing issue ready work valid period first
  money hundred thousand million lakh crore percent january february march april june july august september
  october november december include able possible right exactly actually still already usually
  sum non refundable prescribed applicable flat fixed full attract taken took given made soon often quickly
  early instead rather same another way thing anyone someone kindly wish matter respect specified
  column provided thereof said old age aged email website contact`);

/** What is done to a paper. A passage about one of these is not about another. */
export const actions = words('renew replace correct cancel transfer');

/** Special cases, with values of their own. */
export const specialCases = words('express late child replace');

/** They name a kind of thing, and need another word to say which. */
export const kindWords = words('card licence permit certificate register tax form pass test');
