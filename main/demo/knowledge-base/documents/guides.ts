import type { Document } from './document';

/** The guides of an invented country. */
export const guides: Document[] = [
  {
    name: 'Identity card guide.pdf',
    category: 'Identity',
    service: 'Identity card',
    title: 'Renewing or replacing an identity card',
    feeRow: 'Identity card renewal',
    text: `You can renew your **identity card** at any district office or online.

1. Fill in form \`ID-2\`.
2. Bring your old card and two recent photographs.
3. Pay the fee.

The new card is ready in ten working days.`,
  },
  {
    name: 'Passport guide.pdf',
    category: 'Identity',
    service: 'Passport',
    title: 'Applying for or renewing a passport',
    feeRow: 'Passport',
    text: `Apply for a **passport** in person at the Central office.

1. Fill in form \`P-1\`.
2. Bring proof of citizenship and two recent photographs.
3. Pay the fee.

A passport is ready in three weeks and is valid for ten years.`,
  },
  {
    name: 'Birth registration.pdf',
    category: 'Family',
    service: 'Birth registration',
    title: 'Registering a birth',
    text: `Register a **birth** at the civil registry within 30 days. It is free of charge.

- Bring the notice from the clinic or the midwife.
- One parent must come in person.

You receive the birth certificate on the same day.`,
  },
  {
    name: 'Marriage.md',
    category: 'Family',
    service: 'Marriage',
    title: 'Getting married: the marriage certificate',
    text: `Give notice of a **marriage** at the civil registry at least 21 days before the wedding.

- Both partners must come in person.
- Bring two adult witnesses to the ceremony.

The certificate is handed over after the ceremony.`,
  },
  {
    name: 'Land tax.pdf',
    category: 'Taxes',
    service: 'Land tax',
    title: 'Paying land tax',
    text: `You can pay **land tax** at any district office or by bank transfer. Quote your plot number.

| Kind of land | Yearly rate per hectare | Due by |
| --- | --- | --- |
| Farmland | 40 | 31 March |
| Housing | 120 | 31 March |
| Commercial | 450 | 30 June |

A late payment adds **2%** for each month.`,
  },
  {
    name: 'Business permits.pdf',
    category: 'Business',
    service: 'Business permit',
    title: 'Starting a business: the business permit',
    feeRow: 'Business permit',
    text: `You need a **business permit** before you start trading.

1. Reserve a name with the trade registry.
2. Fill in form \`B-7\`, giving the address of your premises.
3. Pay the fee.

The permit arrives within five working days and lasts one year.`,
  },
  {
    name: 'Driving licence.pdf',
    category: 'Transport',
    service: 'Driving licence',
    title: 'Getting or renewing a driving licence',
    feeRow: 'Driving licence',
    text: `You can apply for a **driving licence** from the age of 18.

1. Have your eyesight checked at a clinic.
2. Pass the theory test, then the road test.
3. Pay the fee.

Renew the licence every five years; no new test is needed.`,
  },
  {
    name: 'School enrolment.md',
    category: 'Family',
    service: 'School enrolment',
    title: 'Enrolling a child in school',
    text: `Enrol your child at the nearest **primary school** between 1 June and 31 July.

- The child must be six years old by September.
- Bring the birth certificate and the vaccination record.

Tuition and textbooks are free of charge.`,
  },
  {
    name: 'Vaccinations.html',
    category: 'Health',
    service: 'Vaccination',
    title: 'Vaccinations for a child or baby',
    url: 'https://services.example.org/vaccinations',
    text: `Every public clinic gives **vaccinations** free of charge, with no appointment.

| Age | Vaccine |
| --- | --- |
| First week | Tuberculosis, polio |
| Six weeks | Diphtheria, tetanus |
| Nine months | Measles |

Bring the child's health booklet to each visit.`,
  },
  {
    name: 'State pension.txt',
    category: 'Benefits',
    service: 'Pension',
    title: 'Claiming the state pension when you retire',
    text: `You can claim the **state pension** from the age of 62, after 15 years of contributions.

- Apply up to three months before you retire.
- Bring your employment record and your bank details.

The pension is sent on the first working day of each month.`,
  },
  {
    name: 'Offices.html',
    category: 'Identity',
    service: 'District offices',
    title: 'District offices: addresses and opening hours',
    url: 'https://services.example.org/offices',
    text: `Every **district office** handles identity cards and land tax, and houses the civil registry.

| Office | Address | Open |
| --- | --- | --- |
| Central | 1 Market Square | Monday to Friday, 8:00 to 16:00 |
| Harbour | 14 Ferry Road | Monday to Friday, 8:00 to 14:00 |
| Uplands | 3 Mill Lane | Tuesday and Thursday, 9:00 to 15:00 |

All are closed on public holidays.`,
  },
];
