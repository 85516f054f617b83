import { expect, test } from 'vitest';
import { redactBody, redactValue } from './redact-json';
import { Redactor } from './redactor';

const redactor = (options = {}) => new Redactor({ redact: true, words: [], ...options });

/** What stands between « and » must go, and nothing else. */
function expectRemoved(sample, options = {}) {
  const masked = sample.replace(/«([^»]*)»/g, (_, secret) => '█'.repeat(secret.length));
  expect(redactor(options).text(sample.replace(/[«»]/g, ''))).toBe(masked);
}

test.each([
  'Write to «amina.diallo+id@mail.example.org».',
  "Or '«o'brien@example.ie»', or **«josé@exemple.fr»**",
  '请写信给«li.wei@example.cn»谢谢',
  '邮箱：«张三@例子.中国»',
  '«amina＠example.org»',
  'It was cut off at «amina@exam»',
  'Markdown wrote «amina\\_d@example.org»',
  'https://gov.example/?to=«amina%40example.org»&page=2',
  'https://gov.example/?next=«amina%2540example.org»',
  '<p>«amina&#64;example.org»</p>',
  'Call «+1 (202) 555-0143», or «(202) 555-0144» at home («202.555.0145»).',
  'Call «06 12 34 56 78» or «06.12.34.56.78» or «612 345 678» or «555-0143».',
  'Call «202\u00a0555\u20110143»',
  'اتصل على «٠١٢\u200f ٣٤٥ ٦٧٨٩» اليوم',
  'ফোন «০১৭১২৩৪৫৬৭৮», โทร«๐๘๑๒๓๔๕๖๗๘»ค่ะ, «𞥑𞥒𞥓𞥔𞥕𞥖𞥗»',
  '电话«１３８００１３８０００»或«一三八零零一三八〇〇〇»',
  'Passport «AB1234567», card «11010519491231002X», DNI «12.345.678», «19900112-1234»',
  'IBAN «DE89370400440532013000»',
  'On 2026-12-18 «0712345678» paid $300',
  'Pay 300 USD «0712345678» and «712345678» USD 300',
  `Python printed «${'\\xd9\\xa1'.repeat(8)}»`,
  `JSON quoted twice: «${'\\\\u0661'.repeat(8)}»`,
  'Sent «eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln-_A» twice',
  'Authorization: Bearer «a1b2c3d4e5f6»',
  'Key «sk-abcdefghijklmnopqrstu», password: «sunshine», my password is «hunter2»',
  'https://«amina:hunter2»@gov.example/',
  'https://s3.example/a.pdf?X-Amz-Credential=«AK%2F2026»&X-Amz-Expires=900&X-Amz-Signature=«9f2c»',
  '[guide](https://blob.example/a.pdf?sv=2024-11-04&sig=«ab%2Bc%3D»)',
  'https://id.example/auth/realms/genie#«f81d4fae-7dec-11d0-a765-00a0c91e6bf6» asked',
  'user id: «amina77». See /api/users/«48»/queries?userId=«u-9»&limit=5',
  'Call **«0712»**« 345 678» or `«0712»`« 345 678» or _«0712»_« 345 678» or «0712_345_678».',
  'Mail **«amina.diallo»**«@example.org», `«amina»`«@example.org» or «amina@»\n«example.org»',
  'Your number is «1985»**«0412»**, or <b>«1985»</b>«0412», or [«1985»](https://a.example)«0412».',
  'Please ring «0712»\n«345 678» today, or\n> «+254 712»\n> «345 678».',
  'It ends in «1985»\n«0412» as you said.',
  '| Amina | «0712» | «345 678» |\n| Phone | «712» | «345» | «678» |',
  'Cards «QQ 12 34 56 C», «QQ123456C», «qq 12 34 56 c», «ABCDE1234F», «abcde1234f», «ABCDE 1234 F».',
  '«GOMC850412HDFRRL09», «RSSMRA85D12H501Z», «L01X00T47», «A123456(7)», «131052-308T», «K123456».',
  'My passport is «k48213», and my ID number: «482139».',
  'I was born on «12/04/1985», and apply by 18/12/2026.',
  'Date of birth: **«12 April 1985»**. DOB «1985-04-12». Born «April 12th, 1985».',
  'Je suis née le «12 février 1985». Nací el «12 de abril de 1985». 出生日期：«1985年4月12日»',
  '«12.04.1985» is my date of birth.',
  '| Name | Date of birth | Due |\n|---|---|---|\n| A | «12/04/1985» | 18/12/2026 |',
  'Send the form «0712345678» a text.',
])('removes %s', (sample) => expectRemoved(sample));

test.each([
  'The fee is 300, or 1,500,000, or 1 500 000, or 2500000.00 UGX, or Rp 1.250.500.',
  'Pay 1250500 shillings, €1 250 500, ١٢٥٠٥٠٠ دينار or 1250500元.',
  'Between 1000-5000, or 1250 - 4750 USD.',
  'From 2026-12-18 14:02 to 18/12/2026, 12/18/2026, 18.12.2026-20.12.2026 or ٢٠٢٦/١٢/١٨.',
  'At 2026-12-25T17:16:46.002123+00:00, open 08.00-16.30 or 0800-1630.',
  'In 2023-2026, and in 2024 2025 2026 (2026-01-31).',
  'Scores 0.9149213 0.72 0.55, or 0,9149213; it took 1234.567 ms.',
  '1. Pay 300. 2. Wait 10. 3. Bring 2 photos.\n100\n200\n300',
  'Trace 0af7651916cd43dd8448eb211c80319c, span 1234567890abcdef.',
  'File 12345678-1234-4234-8234-123456789012 at http://41.79.200.113:8888/ or 192.168.100.200.',
  'Buy 5@300 each. Basic information for the bearer certificate. Your password is required.',
  '{"user_id": null, "max_tokens": 1024}',
  'Fill in Form 1234567 or form AB1234C56, under Act No. 20190012; see ticket #4821397.',
  'Ticket INC0012345, ticket number 4821397, and Legal Notice 2024/0117.',
  '| Card | 1500 | 3000 | 4500 |\n| 01 | 1500 | 3000 |\n| Hours | 0800 | 1630 |',
  'Pay KES **1500**\n3000 people did. Pay 300000\n2. Wait. Pay KES150000 or 150000UGX.',
  'Dial *144*1*2*1500# now. Use IMM5257, DS-11, ISO 9001, COVID-19, FY2024-2025 or ID-2026-A.',
  'It ran llama3-70b-8192 at commit f81d4fae. The fee for a passport is 45000.',
  'Those born before 1 January 2005, or born on or after 01/01/2005, apply by 18/12/2026.',
])('keeps %s', (sample) => expectRemoved(sample));

test('marked words go whole, whatever their case, accents and spacing', () => {
  const words = ['Ali', 'José  Núñez', 'أمينة', '张三', 'a.b (c)', ' '];
  expectRemoved(
    '«ALI» has a valid alias. «jose nunez», «Jose\u0301_Núñez», و«أمِينة», «张三»一直在, «a.b (c)»',
    { words },
  );
  expectRemoved('?name=«Jos%C3%A9+N%C3%BA%C3%B1ez» "\\n«Ali»"', { words });
});

test('a marked name goes wherever a reader sees it, and so do its parts', () => {
  expectRemoved(
    '**«Amina»**« Diallo», `«Amina»`« Diallo», «Amina»\n«Diallo», | «Amina» | «Diallo» |, «Ami»*«na»*, Ms «DIALLO», Aminata',
    { words: ['Amina Diallo'] },
  );
});

test('the parts of a name leave everyday words, particles, months and addresses alone', () => {
  expectRemoved('«Will» will pay de facto by 1 May, says «May» «Cruz» at the market.', {
    words: ['Will de la Cruz', 'May Otieno', '12 Market Street'],
  });
});

test('a number that was found elsewhere goes in any spacing', () => {
  expectRemoved('«4 8 2 1,3 9» and «12-04-1985», not 148213', {
    known: { number: ['482139'], 'birth-date': ['12/04/1985'] },
  });
});

test('an id that an engineer needs stays, though it looks like an identity number', () => {
  expectRemoved('/files/1734567890123_ab for query 48213977, not «48213978»', {
    keptIds: ['1734567890123_ab', '48213977'],
  });
});

test('with redaction off, only credentials go', () => {
  expectRemoved('Ali, a@example.org, 0712345678, /a?sig=«abc»', { redact: false, words: ['Ali'] });
});

test('JSON is read by its keys, and keeps its shape and its figures', () => {
  const value = {
    'enduser.id': 'amina',
    user: { name: 'Amina', number: 42, active: true },
    phone: 5550143,
    access_token: 'abc',
    'amina@example.org': ['Call 0712345678'],
    startedAt: 1798218985123,
    'query.id': '48213977',
    role: 'user',
  };
  expect(redactValue(value, redactor({ words: ['user', 'role'] }))).toEqual({
    'enduser.id': '█████',
    user: { name: '█████', number: '██', active: true },
    phone: '███████',
    access_token: '███',
    '█████████████████': ['Call ██████████'],
    startedAt: 1798218985123,
    'query.id': '48213977',
    role: 'user',
  });
});

test('a body keeps its spelling, and one that is no JSON is read as text', () => {
  expect(redactBody('{"a":  "\\u00e9 a\\u0040b.org\\n"}', redactor())).toBe(
    '{"a":  "\\u00e9 ███████\\n"}',
  );
  expect(redactBody('text=a%40b.org', redactor())).toBe('text=█████████');
});

// A pattern that is not linear would need minutes for these, and pass the test's time limit.
test.each([
  'a',
  '1',
  '1 ',
  '1.',
  '(1',
  '@',
  'a@',
  'a.',
  'eyJ',
  '?key',
  'token:',
  'user id:.',
  'bearer ',
  '\\',
  '%c3',
  '://a:',
  '١',
  '*1',
  '1\n',
  '1|',
  '_',
  '](',
  '<a ',
  'born ',
  'A1',
  'A1-',
  ' ',
])(
  'gets through a long run of “%s”',
  (unit) => {
    const text = unit.repeat(200_000 / unit.length);
    expect(redactor({ words: ['a b'] }).text(text)).toHaveLength(text.length);
  },
  20_000,
);
