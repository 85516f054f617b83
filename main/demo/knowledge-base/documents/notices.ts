import type { Document } from './document';

const notice = (
  name: string,
  [category, service]: [string, string],
  title: string,
  text: string,
  rest: Partial<Document> = {},
): Document => ({ name, category, service, title, text, ...rest });

/** The rest of the knowledge base, in which the stories' figures stand for other things. */
export const notices: Document[] = [
  notice(
    'Dog tags.pdf',
    ['Health', 'Animals'],
    'Tagging a dog',
    'Every **dog** must wear a tag. The fee for a dog tag is 350 a year.',
  ),
  notice(
    'Cattle dipping.txt',
    ['Health', 'Animals'],
    'Dipping cattle',
    'The public dip treats up to 300 head of cattle a day, from 7:00 to 12:00.',
  ),
  notice(
    'Blood donation.html',
    ['Health', 'Blood donation'],
    'Giving blood',
    'A donor gives 350 ml of **blood** at one sitting, and should then rest for 45 minutes.',
  ),
  notice(
    'Ambulance charges.xlsx',
    ['Health', 'Ambulance'],
    'Ambulance charges',
    '| Journey | Charge |\n| --- | --- |\n| Emergency | 0 |\n| Between hospitals | 350 |\n| Home after treatment | 300 |',
  ),
  notice(
    'Mosquito nets.md',
    ['Health', 'Malaria'],
    'Mosquito nets',
    'Clinics hand out 4500 **mosquito nets** before each rainy season.',
  ),
  notice(
    'Ferry fares.xlsx',
    ['Transport', 'Ferry'],
    'Ferry fares',
    'These **ferry** fares are for one crossing.\n\n| Passenger | Single | Return |\n| --- | --- | --- |\n| On foot | 28 | 45 |\n| With a bicycle | 45 | 80 |\n| With a lorry | 350 | 650 |',
  ),
  notice(
    'Bus routes.html',
    ['Transport', 'Buses'],
    'Bus routes',
    'Route 350 runs from the harbour to the uplands every 45 minutes. Route 300 runs at night.',
  ),
  notice(
    'Bridge limits.txt',
    ['Transport', 'Roads'],
    'Weight limits on bridges',
    'The Mill Lane bridge is 350 metres long, and carries at most 4500 kg.',
  ),
  notice(
    'Number plates.docx',
    ['Transport', 'Vehicles'],
    'Lost number plates',
    'Report a lost **number plate** to the police. The fee for a new plate is 350.',
  ),
  notice(
    'Market stalls.docx',
    ['Business', 'Markets'],
    'Renting a market stall',
    '| Stall | Monthly rent |\n| --- | --- |\n| Covered | 350 |\n| Uncovered | 300 |',
  ),
  notice(
    'Weights and measures.pdf',
    ['Business', 'Inspections'],
    'Testing a trader’s scales',
    'An inspector tests a trader’s **scales** once a year. The fee is 300 for each pair.',
  ),
  notice(
    'Public tenders.md',
    ['Business', 'Tenders'],
    'Bidding for a public tender',
    'A **tender** is advertised for 28 days. A bidder lodges a deposit of 4500.',
  ),
  notice(
    'Food hygiene – kitchens.docx',
    ['Business', 'Inspections'],
    'Hygiene in restaurant kitchens',
    'An inspector visits each restaurant **kitchen** twice a year. Faults must be put right within 45 days.',
  ),
  notice(
    'Public libraries.html',
    ['Education', 'Libraries'],
    'Borrowing books',
    'You may borrow six **books** for 28 days. Replacing a lost book is charged at 350.',
  ),
  notice(
    'Adult evening classes.pdf',
    ['Education', 'Adult learning'],
    'Evening classes for adults',
    'A term of **evening classes** is 350. Each lesson lasts 45 minutes.',
  ),
  notice(
    'Refuse collection.md',
    ['Housing', 'Refuse'],
    'Refuse collection',
    '**Refuse** is collected on Tuesdays. A bin holds 350 litres, and a second bin is 300 a year.',
  ),
  notice(
    'Tenants’ rights.pdf',
    ['Housing', 'Renting'],
    'The rights of tenants',
    'A **tenant** must be told of a rise in rent 45 days ahead. The deposit is returned within 28 days.',
  ),
  notice(
    'Community halls.xlsx',
    ['Housing', 'Halls'],
    'Hiring a community hall',
    '| Hall | Seats | Daily hire |\n| --- | --- | --- |\n| Harbour | 350 | 900 |\n| Uplands | 120 | 350 |',
  ),
  notice(
    'Tree felling.docx',
    ['Environment', 'Forests'],
    'Felling a tree',
    'Ask the forester before you fell a **tree**. The fine for felling without consent is 4500.',
  ),
  notice(
    'Wells and boreholes.pdf',
    ['Environment', 'Wells'],
    'Digging a well',
    'A **well** must be at least 45 metres from a latrine. Testing its water is charged at 350.',
  ),
  notice(
    'دليل الزائر.txt',
    ['Environment', 'National parks'],
    'Visiting the national park',
    'Entry to the **national park** is 350 for a visitor from abroad, and 45 for a resident.',
  ),
  notice(
    'Funeral assistance.pdf',
    ['Benefits', 'Funerals'],
    'Help with a funeral',
    'A family in need receives 4500 towards a **funeral**. Ask within 28 days of the burial.',
  ),
  notice(
    'Flood relief.docx',
    ['Benefits', 'Emergency relief'],
    'Relief after a flood',
    'A household whose home was **flooded** receives 350 a week for eight weeks.',
    { status: 'Pending', uploadedDaysAgo: 20 },
  ),
  notice(
    'Seed vouchers.pdf',
    ['Benefits', 'Farming'],
    'Seed vouchers for farmers',
    'A **farmer** receives a seed voucher worth 300 before the planting season.',
    { status: 'Retracted' },
  ),
  notice(
    'Museum visits.txt',
    ['Misc', 'Other'],
    'Visiting the museum',
    'The **museum** shows 350 objects. A guided tour takes 45 minutes.',
  ),
];
