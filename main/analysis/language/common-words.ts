import { groupBy } from 'es-toolkit';

/**
 * The commonest small words of the languages in Latin letters. They settle most sentences without
 * the detector, and keep it from naming a language on the strength of a few names. Sesotho and
 * Mandinka are here so that their sentences are taken for no other language's.
 */
const lists = {
  EN: `the of and to in a an is are was were be been for on with at by from that this these those it its
    you your we our they their he she his her i my me not no or as if but can will would should must may
    have has had do does which what when where who how there here any all more also than then about
    into please so each other only some after before within need i'm i'd i'll it's here's don't`,
  FR: `le la les un une des du de et ou à au aux en dans sur pour par avec sans est sont être a ont été
    que qui ne pas ce cette ces se sa son ses vous votre vos nous notre il elle ils je mon ma me on y
    plus mais si tout tous leur leurs comme peut pouvez devez où très aussi l' d' qu' n' s' c' j'`,
  ES: `el la los las un una unos de del y o a al en con sin por para es son ser está están ha han que
    no se su sus lo le les este esta estos usted tu tus me mi como más pero si también puede debe
    cuando donde hay muy entre sobre cada desde hasta ya qué cómo`,
  PT: `o a os as um uma de do da dos das e ou em no na nos nas ao à com sem por para pelo pela é são ser
    está estão foi tem que não se seu sua seus suas este esta isso você eu me como mais mas também
    pode deve quando onde há muito entre sobre cada até já`,
  DE: `der die das den dem des ein eine einen einem einer und oder in im an am auf mit ohne für von vom
    zu zum zur bei aus nach ist sind war wird werden hat haben kann können müssen sie ihr ihre ihren
    wir ich es er nicht dass sich auch als wie wenn aber so was um über nur noch diese bitte also`,
  ID: `yang dan atau di ke dari untuk dengan pada dalam ini itu adalah akan tidak dapat bisa harus anda
    saya kami kita mereka ada juga oleh sebagai karena jika lebih sudah telah bahwa secara seperti
    setelah saat apa bagaimana para tersebut lalu`,
  SW: `na ya wa za la cha vya kwa katika ni kama au lakini ili hii hiyo huo hizi yako wako chako zako
    yake kwenye kutoka baada kabla pia sana kila unaweza lazima tafadhali ambayo kuwa hadi ndani kisha
    yoyote zaidi`,
  IT: `il lo la i gli le un una di del della dei delle e o a al alla in nel nella con per da è sono che
    non si suo sua questo questa come più ma se anche può puoi deve`,
  NL: `de het een en of in op aan met voor van te bij uit naar is zijn was wordt worden heeft kan kunt
    moet u uw je we ik niet dat die dit ook als maar om er`,
  ST: `ho le la ka ke o a e ba ha sa se ya ea wa oa tsa tse ena hao bakeng kapa mme empa hore bona na
    re u di li ne tla lokela haeba moo eo`,
  MAN: `ka ye la le be a i ì n niŋ ning aniŋ aning to mu te si meŋ meng ko fo wo ñiŋ nying bee kaŋ kang
    kono doo ma maŋ mang ti na ke noo waraŋ bari`,
};

export type ListedLanguage = keyof typeof lists;

export const isListed = (language: string): language is ListedLanguage => language in lists;

const listings = Object.entries(lists).flatMap(([language, words]) =>
  words.split(/\s+/).map((word) => ({ word, language })),
);

// The end-to-end specs load this under Node 20, which has no Map.groupBy.
const languagesOf = new Map(Object.entries(groupBy(listings, ({ word }) => word)));

export const isCommonWord = (word: string) => languagesOf.has(word);

/** For each language, how many different ones of these lower-case words are among its commonest. */
export function votesOf(words: readonly string[]): Map<string, number> {
  const votes = new Map<string, number>();
  for (const word of new Set(words)) {
    for (const { language } of languagesOf.get(word) ?? []) {
      votes.set(language, (votes.get(language) ?? 0) + 1);
    }
  }
  return votes;
}
