// What the words before a number say about it. These read folded text.

const numberWord = String.raw`(?:number|numero|nombor|nambari|no\.?|nr\.?|n°|#)`;
const copula = String.raw`(?: is| est| es| ni)?[\s:=#]{0,3}`;

const publicThing =
  /\b(?:forms?|formulaire|formulario|fomu|acts?|law|loi|ley|decree|decret|decreto|notice|gazette|regulations?|circular|tickets?|incident)/
    .source;
const asPublic = new RegExp(`${publicThing}(?: ${numberWord}| id| code)?${copula}$`, 'i');

const paper = String.raw`(?:id|identity|identification|passport|passeport|pasaporte|licen[cs]e|insurance|security|voter|tax)(?: card)?`;
const scheme = String.raw`(?:nino?|nid|pan|ssn|tin|dni|nie|cni|curp|nik|nric)`;
const asIdentity = new RegExp(
  String.raw`\b(?:${paper} ${numberWord}|(?:my|mon|mi)(?: national)? ${paper}|national id|${scheme}(?: ${numberWord})?)${copula}$`,
  'i',
);
const asContact =
  /\b(?:call|phone|tel|telephone|mobile|cell|whatsapp|simu|number|id)\b[^.\d]{0,20}$/i;

export const looksLikePhone = (number: string) =>
  /^\(?(?:\+|0[1-9])/.test(number) && number.replace(/\D+/g, '').length >= 9;

/** A form, an act or a ticket, which the engineer needs and which names nobody. */
export const isPublicReference = (before: string, number: string) =>
  asPublic.test(before) && !looksLikePhone(number);

export const isIntroducedAsIdentity = (before: string) => asIdentity.test(before);

export const isIntroducedAsPersonal = (before: string) =>
  asContact.test(before) || asIdentity.test(before);
